import type { Stand } from '../../../../battlefield/measure.ts';
import type { Bot, Game } from '../../../../engine/game.ts';
import { at, best, sum } from '../../../../engine/lists.ts';
import { optionsTo } from '../../../../engine/prompt.ts';
import type { Random } from '../../../../engine/random.ts';
import { guessesAt, playOn, rankByHalving } from '../../../../engine/search.ts';
import { AIM } from '../../rules/fields.ts';
import type { World } from '../../rules/flow.ts';
import type { Decision, WastelandWarfare } from '../../rules/game.ts';
import { modelAt } from '../../rules/models.ts';
import { DONE, type Option, type OptionOf } from '../../rules/options.ts';
import { terrainOf } from '../../rules/space/bodies.ts';
import { misplacement } from '../../rules/space/check.ts';
import { freeChoice } from '../normal/actions.ts';
import { Appraisal } from '../normal/appraisal.ts';
import { exitOf, walkerOf } from '../walking.ts';
import { type Scene, surveyed } from '../what-if.ts';
import { type Outlook, worthOf } from './evaluation.ts';
import type { Deed } from './prospects.ts';
import { sketchOf } from './sketch.ts';

/** An answer, what it is thought to be worth, and how the activation is meant to go on. */
export interface Candidate {
  option: Option;
  value: number;
  deed?: Deed;
  onward?: Stand;
}

export interface Laboratory {
  game: Game<WastelandWarfare>;
  /** Answers the small questions that arise on the way. */
  habits: Bot<WastelandWarfare>;
  /** How many worlds are played for one decision, among ten models. */
  trials: number;
}

/** What a battle that is over counts as, and one that is drawn. */
const WON = 8;
const DRAWN = -1;
/** Trials that agree may have missed a rare outcome, so one such squared difference is counted in. */
const RARE_SWING = 0.15;
const USUAL_MODELS = 10;

/** An action that costs no search: what the plan says, or else the best attack from here. */
function reflex(scene: Scene, prompt: Decision, { deed, onward }: Partial<Candidate>): Option {
  const { world, model } = scene;
  const free = freeChoice(scene, prompt.options);
  if (free) return free;
  const move = optionsTo(prompt.options, 'move').find(({ quick }) => !quick);
  if (move && onward) {
    const isExit = onward.y % terrainOf(world).height === 0;
    const path = (isExit ? exitOf(scene, false) : undefined) ?? walkerOf(scene, false).advanceToward(onward);
    if (path.length > 0 && !misplacement(world, model.id, { ...move, path })) return { ...move, path };
  }
  const [test] = optionsTo(prompt.options, 'expertise');
  if (test) return test;
  const appraisal = new Appraisal();
  const worth = (order: OptionOf<'attack'>) =>
    order.target === AIM ? 0 : appraisal.attack(scene, order) * (order.target === deed?.subject ? 3 : 1);
  const attack = best(optionsTo(prompt.options, 'attack'), worth);
  return attack && worth(attack) > 0 ? attack : (optionsTo(prompt.options, 'prepare')[0] ?? DONE);
}

/**
 * Plays each candidate by the real rules, in the same sampled worlds, to the end of the activation or, with `briefly`,
 * of the action. That brings in what the sketch leaves out: reactions, scatter, effects, luck and what markers hide.
 * A value moves toward what the trials show as far as their noise allows, given that it may be off by `doubt`.
 */
export function tried<Each extends Candidate>(
  { game, habits, trials }: Laboratory,
  world: World,
  prompt: Decision,
  candidates: readonly Each[],
  { outlook, random, doubt, briefly }: { outlook: Outlook; random: Random; doubt: number; briefly: boolean },
): Each[] {
  const budget = Math.floor(trials * Math.min(1, USUAL_MODELS / world.state.models.length) ** 2);
  if (candidates.length < 2 || budget < 4 * candidates.length) return [...candidates];
  const { content, state: view } = world;
  const guess = guessesAt<WastelandWarfare>(game, view, random);
  const actor = view.acts[0]?.model;

  function trial(candidate: Each, number: number): number {
    const played = guess(number);
    const { state } = played;
    game.advance(state, { prompt: prompt.id, answer: candidate.option });
    const policy: Bot<WastelandWarfare> = (seen, asked, whims) => {
      if (asked.about.topic !== 'act' || asked.about.model === undefined) return habits(seen, asked, whims);
      const there = surveyed({ state: seen, content });
      return reflex(
        { world: there, model: modelAt(there, asked.about.model) },
        asked,
        asked.about.model === actor ? candidate : {},
      );
    };
    const isOver = ({ about }: Decision) =>
      state.acts[0]?.model !== actor ||
      state.turns !== view.turns ||
      (briefly && about.topic === 'act' && state.acts.length === 1);
    playOn(game, played, policy, isOver);
    if (state.outcome)
      return state.outcome.winner === null ? DRAWN : state.outcome.winner === outlook.side ? WON : -WON;
    return worthOf(sketchOf({ state: game.view(state, outlook.side), content }), outlook);
  }

  const ranked = rankByHalving(candidates, budget, trial, ({ value }) => 2 * value);
  const favourite = at(
    ranked.filter(({ move }) => move === candidates[0]),
    0,
  );
  return ranked
    .map(({ move, values }) => {
      const leads = values
        .slice(0, favourite.values.length)
        .map((value, number) => value - at(favourite.values, number));
      const mean = sum(leads) / leads.length;
      const noise = (RARE_SWING + sum(leads.map((lead) => (lead - mean) ** 2))) / leads.length ** 2;
      const trust = doubt ** 2 / (doubt ** 2 + noise);
      return { ...move, value: move.value + trust * (mean - (move.value - favourite.move.value)) };
    })
    .sort((a, b) => b.value - a.value);
}
