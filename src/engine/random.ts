import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import { at, sum } from './lists.ts';
import type { Chance } from './prompt.ts';

/** A whole number from 0 to `below - 1`. Rules never have one: hosts and bots do. */
export type Random = (below: number) => number;

/** FNV-1a, then MurmurHash3's last mix, because the generator does not mix like seeds apart by itself. */
function hash(text: string, lane: number): number {
  let value = 0x811c9dc5 ^ Math.imul(lane, 0x9e3779b9);
  for (let index = 0; index < text.length; index++) value = Math.imul(value ^ text.charCodeAt(index), 0x01000193);
  value = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  value = Math.imul(value ^ (value >>> 13), 0xc2b2ae35);
  return value ^ (value >>> 16);
}

export function seeded(...seed: (string | number)[]): Random {
  const text = seed.join('/');
  const generator = xoroshiro128plusFromState([1, 2, 3, 4].map((lane) => hash(text, lane)));
  return (below) => uniformInt(generator, 0, below - 1);
}

export function pick<Entry>(list: readonly Entry[], random: Random): Entry {
  return at(list, random(list.length));
}

/** Weights are whole numbers. */
export function pickWeighted<Entry>(list: readonly Entry[], weights: readonly number[], random: Random): Entry {
  let ticket = random(sum(weights));
  const index = weights.findIndex((weight) => {
    ticket -= weight;
    return ticket < 0;
  });
  return at(list, index);
}

export function answerChance(chance: Chance, random: Random): number[] | string {
  return chance.type === 'dice' ? chance.sides.map(random) : pickWeighted(chance.cards, chance.weights, random);
}
