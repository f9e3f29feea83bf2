import type { Bot } from '../../../engine/game.ts';
import type { Content } from '../content/content.ts';
import type { AtomicBonds } from '../rules/game.ts';
import { rerollAdvice } from '../rules/odds.ts';
import { DONE } from '../rules/options.ts';
import { currentRoll } from '../rules/roll.ts';
import { randomBot } from './random.ts';

/** Rerolls as well as can be, and takes any quest that is at hand. */
export function normalBot(content: Content): Bot<AtomicBonds> {
  return (state, prompt, random) => {
    const world = { state, content };
    const roll = prompt.about.topic === 'roll' && currentRoll(world);
    if (!roll) return prompt.options.find((option) => option.do === 'quest') ?? randomBot(state, prompt, random);
    const dice = rerollAdvice(world, roll, prompt.seat);
    return dice.length > 0 ? { do: 'reroll', dice } : DONE;
  };
}
