import { factsProcedure, runAskingFacts } from '../../../engine/facts.ts';
import { stepsOf } from '../../../engine/procedures.ts';
import { act } from './act.ts';
import { activation, upkeep } from './activation.ts';
import { attack } from './attack.ts';
import { battle, turn } from './battle.ts';
import { blast } from './blast.ts';
import { charge } from './charge.ts';
import { addiction } from './consumables.ts';
import { deal } from './extras/boosts.ts';
import { event } from './extras/happenings.ts';
import type { Next, Play, Procedure } from './flow.ts';
import type { Frame } from './frames.ts';
import { afflict, harm, removal } from './harm.ts';
import { mine } from './mines.ts';
import { contacts, extinguish, fall, move, push } from './movement.ts';
import { reactions } from './reactions.ts';
import { danger, expertise, look, salvage, search } from './searching.ts';
import { luck, test } from './skill-roll.ts';
import type { State } from './state.ts';
import { strike } from './strike.ts';

/** The side that is acting measures. */
const facts = factsProcedure(({ models, acts, side }: State) => models[acts.at(-1)?.model ?? -1]?.side ?? side);

const PROCEDURES: { [Kind in Frame['kind']]: Procedure<Kind> } = {
  ...{ battle, turn, activation, upkeep, addiction, act, reactions, test, luck, facts },
  ...{ move, contacts, extinguish, fall, push, charge, attack, blast, mine, strike, harm, afflict, removal },
  ...{ look, search, expertise, salvage, danger, deal, event },
};

const { hasStep, runStep: step } = stepsOf<Play, Frame, Next>(PROCEDURES);

export { hasStep };

export function runStep(play: Play, running: Frame, reply: unknown): Next {
  return play.state.field === null ? runAskingFacts(step, play, running, reply) : step(play, running, reply);
}
