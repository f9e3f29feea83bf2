import { factsProcedure, runAskingFacts } from '../../../engine/facts.ts';
import { stepsOf } from '../../../engine/procedures.ts';
import { act } from './act.ts';
import { attack } from './attack.ts';
import { battle } from './battle.ts';
import { confusion, settle } from './confusion.ts';
import { ending } from './ending.ts';
import type { Next, Play, Procedure } from './flow.ts';
import type { Frame } from './frames.ts';
import { getMoving } from './get-moving.ts';
import { blast, harm, out } from './harm.ts';
import { contacts, move, shift } from './movement.ts';
import { deploy, place, scatter } from './placement.ts';
import { choice, rollOff, scouting } from './preparation/choice.ts';
import { prepare } from './preparation/prepare.ts';
import { reposition } from './preparation/reposition.ts';
import { resources } from './preparation/resources.ts';
import { leader, sitOut } from './preparation/roster.ts';
import { buy } from './preparation/supplies.ts';
import { terrain } from './preparation/terrain.ts';
import { rummage } from './rummage.ts';
import type { State } from './state.ts';
import { rareChem, spoils } from './stock.ts';
import { strike } from './strike.ts';
import { test } from './test.ts';
import { turn } from './turn.ts';
import { hasAbilityStep, runAbility } from './using.ts';
import { volley } from './volley.ts';
import { window } from './window.ts';

/** Whoever's Turn it is measures. */
const facts = factsProcedure(({ turn, initiative }: State) => turn?.side ?? initiative);

const PROCEDURES: { [Kind in Exclude<Frame['kind'], 'ability'>]: Procedure<Kind> } = {
  ...{ battle, prepare, leader, rollOff, choice, scouting, terrain, sitOut, buy, resources, reposition, ending },
  ...{ turn, act, window, test, getMoving, move, shift, contacts, place, deploy, scatter, rummage, rareChem, spoils },
  ...{ attack, volley, strike, harm, blast, out, settle, confusion, facts },
};

const steps = stepsOf<Play, Exclude<Frame, { kind: 'ability' }>, Next>(PROCEDURES);

export function hasStep(running: Frame): boolean {
  return running.kind === 'ability' ? hasAbilityStep(running) : steps.hasStep(running);
}

function step(play: Play, running: Frame, reply: unknown): Next {
  if (running.kind !== 'ability') return steps.runStep(play, running, reply);
  if (!hasAbilityStep(running)) throw new Error(`The ability "${running.use.source}" has no step "${running.step}".`);
  return runAbility(play, running, reply);
}

export function runStep(play: Play, running: Frame, reply: unknown): Next {
  return play.state.layout === null ? runAskingFacts(step, play, running, reply) : step(play, running, reply);
}
