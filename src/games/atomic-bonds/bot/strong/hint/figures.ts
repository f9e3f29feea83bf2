import Fraction from 'fraction.js';
import { sum } from '../../../../../engine/lists.ts';
import { percent, tenths } from '../../../../../text/figures.ts';
import { type Language, translator } from '../../../../../text/phrases.ts';
import type { Option } from '../../../rules/options.ts';
import { healthOf } from '../../../rules/vitals.ts';
import type { Mind } from '../../mind.ts';
import { type Blow, chanceOf, deathChance } from '../blows.ts';
import { type Speaker, served } from './causes.ts';
import { REASONS } from './phrases.ts';

/** Sums of chances are rounded to this many parts, so that a certainty reads as one. */
const PARTS = 1e6;

export function inPercent(chance: number, language: Language): string {
  return percent(new Fraction(Math.round(chance * PARTS), PARTS), language);
}

export function fightOdds({ me, language }: Speaker, blows: readonly Blow[]): string {
  return translator(REASONS, language)('toKill', {
    chance: inPercent(chanceOf(blows), language),
    wounds: tenths(sum(blows.map(({ chance, wounds }) => chance * wounds)), language),
    death: inPercent(deathChance(blows, healthOf(me)), language),
  });
}

/** What a choice is worth in caps, and what it serves. */
export function priced(
  speaker: Speaker,
  phrase: 'worth' | 'best' | 'least' | 'better' | 'hidden',
  worthTo: (mind: Mind) => number,
  told?: Option,
): string[] {
  const caps = tenths(worthTo(speaker), speaker.language);
  const causes = phrase === 'least' || phrase === 'hidden' ? [] : served(speaker, worthTo, told);
  return [...causes, translator(REASONS, speaker.language)(phrase, { caps })];
}
