import type Fraction from 'fraction.js';
import { remembered } from '../../../../dice/remembered.ts';
import { andThen, mapped, merged, shareOf, type Ways } from '../../../../dice/ways.ts';
import { at, range } from '../../../../engine/lists.ts';
import type { Result } from '../dice.ts';
import { type Dice, resultsOf } from './test-odds.ts';
import { type Outcome, outcomesOf, type Victim } from './victim.ts';

/** Each includes the next: Harm or worse, an Injury or worse, Out. */
export type Fate<Chance> = Record<'harmed' | 'injured' | 'out', Chance>;

export interface VictimOdds extends Fate<Fraction> {
  /** For bots: the same in floating point. */
  rough: Fate<number>;
}

const [HARMED, INJURED, OUT] = [1, 2, 3];

function severityOf(victim: Victim, { out, injuries, harm }: Outcome): number {
  if (out) return OUT;
  return injuries > victim.injuries ? INJURED : Number(harm > victim.harm);
}

function severitiesOf(victim: Victim, { hits, luckHits }: Result, choice: number): Ways<number> {
  const outcomes = outcomesOf(victim, hits, luckHits, luckHits > 0 ? victim.threats[choice] : undefined);
  return merged(
    mapped(outcomes, (outcome) => severityOf(victim, outcome)),
    (severity) => severity,
  );
}

/** How many more Enemies than friends are expected to fare at least so badly. */
function tollOf(victims: readonly Victim[], fates: readonly Ways<number>[], least: number): Fraction {
  return fates
    .map((fate, index) => shareOf(fate, (severity) => severity >= least).mul(at(victims, index).friendly ? -1 : 1))
    .reduce((total, share) => total.add(share));
}

/** The attacker picks a Critical Effect once the Hits are known: for Out first, then for Injuries, then for Harm. */
function bestFates(victims: readonly Victim[], result: Result): Ways<number>[] {
  const choices = result.luckHits > 0 ? Math.max(1, at(victims, 0).threats.length) : 1;
  return range(choices)
    .map((choice) => victims.map((victim) => severitiesOf(victim, result, choice)))
    .reduce((best, fates) => {
      const leads = [OUT, INJURED, HARMED].map((least) =>
        tollOf(victims, fates, least).compare(tollOf(victims, best, least)),
      );
      return (leads.find((lead) => lead !== 0) ?? 0) > 0 ? fates : best;
    });
}

/** The exact odds of one Attack Test for each model that it strikes. */
export const strikeOdds = remembered(5000, (dice: Dice, victims: readonly Victim[]): VictimOdds[] => {
  if (victims.length === 0) return [];
  const countsLuck = victims.some(({ oddAnatomy }) => oddAnatomy);
  const results = merged(resultsOf(dice), ({ hits, luckHits }) => `${hits} ${countsLuck ? luckHits : luckHits > 0}`);
  const fates = mapped(results, (result) => bestFates(victims, result));
  return victims.map((_, index) => {
    const severities = andThen(fates, (each) => at(each, index));
    const atLeast = (least: number) => shareOf(severities, (severity) => severity >= least);
    const [harmed, injured, out] = [atLeast(HARMED), atLeast(INJURED), atLeast(OUT)];
    const rough = { harmed: harmed.valueOf(), injured: injured.valueOf(), out: out.valueOf() };
    return { harmed, injured, out, rough };
  });
});
