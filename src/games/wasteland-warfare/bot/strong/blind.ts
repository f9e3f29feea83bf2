import { best } from '../../../../engine/lists.ts';
import { optionsTo } from '../../../../engine/prompt.ts';
import type { Random } from '../../../../engine/random.ts';
import { healthLeft } from '../../rules/abilities.ts';
import { AIM } from '../../rules/fields.ts';
import type { World } from '../../rules/flow.ts';
import type { Decision } from '../../rules/game.ts';
import { modelAt } from '../../rules/models.ts';
import type { Option } from '../../rules/options.ts';
import { answerIn } from '../../rules/space/facts.ts';
import { randomBot } from '../random.ts';
import type { Attack } from '../shots.ts';
import { blowOf } from './kits.ts';

/** What it always does, if it has no attack to make. */
const GLADLY = ['expertise', 'buy', 'react', 'yes'] as const;

/** With no positions there is nothing to search. It makes the attack that takes most of what health a target has left. */
export function blindChoice({ state, content }: World, prompt: Decision, random: Random): Option {
  // What has not been told is taken not to be so: there is no cover, and no aura.
  const world: World = { state, content, suppose: (asked) => answerIn(state.told, asked) ?? 0 };
  const shareOf = (order: Attack) =>
    blowOf({ world, model: modelAt(world, prompt.about.model ?? 0) }, order).mean /
    Math.max(1, healthLeft(world, modelAt(world, order.target)));
  const attacks = optionsTo(prompt.options, 'attack').filter(({ target }) => target !== AIM);
  return (
    best(attacks, shareOf) ??
    GLADLY.flatMap((verb) => optionsTo(prompt.options, verb))[0] ??
    optionsTo(prompt.options, 'ready').find(({ go }) => go) ??
    randomBot(content)(state, prompt, random)
  );
}
