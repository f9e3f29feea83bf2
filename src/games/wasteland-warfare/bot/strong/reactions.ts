import { optionsTo } from '../../../../engine/prompt.ts';
import type { Random } from '../../../../engine/random.ts';
import { guessesAt, playOn } from '../../../../engine/search.ts';
import type { World } from '../../rules/flow.ts';
import type { Decision, WastelandWarfare } from '../../rules/game.ts';
import { modelAt } from '../../rules/models.ts';
import { DONE, type Option } from '../../rules/options.ts';
import { surveyed } from '../what-if.ts';
import { type Outlook, worthOf } from './evaluation.ts';
import { type Motive, motivesOf } from './motives.ts';
import { type Plan, plansFor } from './plans.ts';
import { Prospects } from './prospects.ts';
import { changed, sketchOf } from './sketch.ts';
import type { Laboratory } from './trials.ts';

/** A marker that is kept may never be used, so it counts this share of what the evaluation gives it. */
const KEPT = 0.8;

/** Plays on to each model's quick action, searches that, and reacts if it is worth more than keeping the marker. */
export function reaction(
  { game }: Laboratory,
  world: World,
  prompt: Decision,
  outlook: Outlook,
  random: Random,
): { option: Option; plan?: Plan; motives?: Motive[] } {
  const guess = guessesAt<WastelandWarfare>(game, world.state, random);
  for (const option of optionsTo(prompt.options, 'react')) {
    const played = guess(0);
    const { state } = played;
    game.advance(state, { prompt: prompt.id, answer: option });
    playOn(
      game,
      played,
      (_, { options }) => options.at(-1) ?? DONE,
      ({ about }) => about.topic === 'act',
    );
    const [asked] = state.prompts;
    if (asked?.type !== 'choice' || asked.about.model !== option.model) continue;
    const there = surveyed({ state: game.view(state, prompt.seat), content: world.content });
    const here = sketchOf(there);
    const prospects = new Prospects(here, option.model, outlook, false);
    const [plan] = plansFor({ world: there, model: modelAt(there, option.model) }, prospects, asked.options);
    const kept = worthOf(changed(here, prospects.index, { prepared: true }), outlook) - prospects.value;
    const isLastChance = modelAt(world, option.model).status !== 'used' && plan?.option.do === 'attack';
    if (
      plan &&
      plan.option.do !== 'prepare' &&
      plan.value - prospects.value > (isLastChance ? 0 : KEPT * Math.max(0, kept))
    )
      return { option, plan, motives: motivesOf(here, plan, option.model, outlook) };
  }
  return { option: DONE };
}
