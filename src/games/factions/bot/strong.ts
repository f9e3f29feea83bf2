import type { Bot } from '../../../engine/game.ts';
import { accepts } from '../../../engine/prompt.ts';
import type { Random } from '../../../engine/random.ts';
import type { Content } from '../content/content.ts';
import { grantOf } from '../rules/act.ts';
import { Side } from '../rules/fields.ts';
import type { World } from '../rules/flow.ts';
import { type Decision, type Factions, factions, problemWith } from '../rules/game.ts';
import type { Option } from '../rules/options.ts';
import type { State } from '../rules/state.ts';
import { because } from './normal/reasons.ts';
import { bestUse, offers } from './normal/turns.ts';
import { normalBot } from './normal.ts';
import { deploy } from './strong/deployment.ts';
import { type Rehearsal, settled, type Trial } from './strong/endgame.ts';
import type { Features } from './strong/evaluation.ts';
import { nextStage, type Saving, savingOf, squanders } from './strong/ploys.ts';
import { Position } from './strong/position.ts';
import { type Prepared, prepare } from './strong/preparation.ts';
import { lockIn } from './strong/retreat.ts';
import { actionChoices, type Choice, turnChoices } from './strong/turns.ts';
import { WEIGHTS } from './strong/weights.ts';

/** A choice with all that went into it, for a hint to tell. */
export interface Verdict extends Choice {
  position?: Position;
  /** For a choice of its own in preparing to play. */
  aim?: Prepared['aim'];
  /** If it declines a Ploy, what it keeps its last Token for. */
  saving?: Saving | undefined;
  /** For a Ploy that it has tried out: what that gained, and had to. */
  profit?: { gain: number; price: number };
  /** If it was played to the game's end: in how many sampled worlds it won. */
  trial?: Trial;
}

export type Judge = (state: State, prompt: Decision, random: Random) => Verdict;

/** Searches its Turns, and leaves the small choices, and all of a battle with no positions, to `normal`. */
export function strongJudge(content: Content, weights: Features = WEIGHTS): Judge {
  const [game, normal] = [factions(content), normalBot(content)];

  function takeTurn(position: Position, prompt: Decision, rehearsal: Rehearsal): Verdict | undefined {
    const { world, side, mission, roundsLeft } = position.appraisal;
    // A Retreat from its own Home Turf would cost the crew that.
    const isHome = world.state.turf && world.state.attacker !== side;
    const mayRetreat = offers(prompt, 'retreat').length > 0 && !isHome;
    if (mayRetreat && mission.isLost && roundsLeft > 0) return { option: because({ do: 'retreat' }, 'retreat') };
    const staged = nextStage(rehearsal, position, prompt);
    if (staged) return staged;
    const use = bestUse(position.appraisal, prompt);
    const choice = use ? { option: use } : settled(rehearsal, position, prompt, turnChoices(position, prompt));
    const trial = mayRetreat && lockIn(rehearsal, position, prompt, choice?.option.do === 'pass');
    return trial ? { option: because({ do: 'retreat' }, 'lockIn'), trial } : choice;
  }

  function act(position: Position, prompt: Decision, rehearsal: Rehearsal): Verdict | undefined {
    const use = bestUse(position.appraisal, prompt);
    return use ? { option: use } : settled(rehearsal, position, prompt, actionChoices(position, prompt));
  }

  function searched(world: World, prompt: Decision, random: Random): Verdict | undefined {
    const { state } = world;
    const { topic } = prompt.about;
    const rehearsal = { game, policy: normal, random };
    if (state.layout === null) return undefined;
    if (topic === 'deploy') return deploy(rehearsal, world, prompt, weights);
    if (state.round === 0) return prepare(world, prompt, random);
    if (
      topic !== 'turn' &&
      (topic !== 'act' || grantOf(state) || prompt.options.every(({ do: verb }) => verb === 'done'))
    )
      return undefined;
    const position = new Position(world, Side.parse(prompt.seat), weights);
    const choice = (topic === 'turn' ? takeTurn : act)(position, prompt, rehearsal);
    return choice && { position, ...choice };
  }

  return (state, asked, random) => {
    const world = { state, content };
    const isSpendthrift = (option: Option) =>
      option.do === 'use' && squanders(world, Side.parse(asked.seat), option.source);
    const options = asked.options.filter((option) => !isSpendthrift(option));
    const prompt = options.length > 0 ? { ...asked, options } : asked;
    const verdict = searched(world, prompt, random);
    const isLegal = verdict && accepts(prompt, verdict.option) && !problemWith(world, prompt, verdict.option);
    if (isLegal) return verdict;
    const option = normal(state, prompt, random);
    const isSaving = prompt.about.topic === 'window' && option.do === 'done' && options.length < asked.options.length;
    return isSaving ? { option, saving: savingOf(world, Side.parse(asked.seat)) } : { option };
  };
}

export function strongBot(content: Content, weights?: Features): Bot<Factions> {
  const judge = strongJudge(content, weights);
  return (state, prompt, random) => judge(state, prompt, random).option;
}
