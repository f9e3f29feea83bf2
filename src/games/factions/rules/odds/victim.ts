import { andThen, certainly, mapped, throwsOf, type Ways } from '../../../../dice/ways.ts';
import type { Critical, Criticals, Stat } from '../../content/terms.ts';
import { blowOf, type Consequence, CRITICALS, counts } from '../criticals.ts';
import { type Condition, conditionAfter, nonLethal } from '../damage.ts';
import type { Wound } from '../records.ts';
import { type Dice, FACES, resultsOf } from './test-odds.ts';

/** A Critical Effect, with what it rolls against one victim. */
export interface Threat {
  critical: Critical;
  dice?: number;
  value?: number;
  test?: Dice;
}

/** All that decides what an attack's Hits do to a model. */
export interface Victim {
  /** Against this attack's Damage. */
  endurance: number;
  health: number;
  harm: number;
  injuries: number;
  harmLimit: number;
  /** The weapon's Critical Effects, in the same order for every victim. */
  threats: Threat[];
  /** The attacker would rather spare it. */
  friendly?: boolean;
  nonLethal?: boolean;
  immuneToHarm?: boolean;
  /** The Tests of the two Perks that act unasked, if it has them to make. */
  toughness?: Dice | undefined;
  oddAnatomy?: Dice | undefined;
}

interface Figures {
  stat(of: 'target' | 'attacker', stat: Stat): number;
  test(dice: number, stat: Stat, critical: Critical): Dice;
}

export function threatsOf(criticals: Criticals, figures: Figures): Threat[] {
  return (Object.entries(criticals) as [Critical, number][]).map(([critical, dice]) => {
    const { against, test } = CRITICALS[critical];
    if (test) return { critical, test: figures.test(test.dice, test.stat, critical) };
    return against ? { critical, dice, value: figures.stat(against.of, against.stat) } : { critical };
  });
}

export interface Outcome extends Condition {
  /** Toughness has had its one Test. */
  fallen?: boolean;
}

function consequencesOf(threat: Threat | undefined, when: 'before' | 'after', harm: number): Ways<Consequence> {
  const rule = threat && CRITICALS[threat.critical];
  if (!threat || rule?.when !== when) return certainly({});
  if (threat.test) return mapped(resultsOf(threat.test), ({ hits }) => rule.effect(hits, harm));
  const counted = (face: number) => counts(rule, face, threat.value ?? 0);
  return mapped(throwsOf(threat.dice ?? 0, FACES, counted), (faces) => rule.effect(faces.filter(counted).length, harm));
}

function suffering(victim: Victim, before: Outcome, wound: Wound): Ways<Outcome> {
  const { health, harmLimit, toughness } = victim;
  const dealt = victim.nonLethal ? nonLethal(wound) : wound;
  const felt = victim.immuneToHarm ? { ...dealt, harm: 0 } : dealt;
  const after = { ...before, ...conditionAfter({ ...before, health }, harmLimit, felt) };
  if (!after.out || !toughness || before.fallen) return certainly(after);
  const spared = { harm: harmLimit, injuries: Math.min(after.injuries, health - 1), out: false, fallen: true };
  return mapped(resultsOf(toughness), ({ hits }) => (hits > 0 ? spared : after));
}

/** What Hits do to a model, in the order of FF-DMG-5. */
export function outcomesOf(victim: Victim, hits: number, luckHits: number, threat?: Threat): Ways<Outcome> {
  const { harm, injuries, endurance, oddAnatomy } = victim;
  const unhurt = { harm, injuries, out: false };
  if (hits === 0) return certainly(unhurt);
  const struckWith = (fired: Threat | undefined) => {
    const blows = andThen(consequencesOf(fired, 'before', harm), (before) =>
      suffering(victim, unhurt, blowOf(hits, endurance, before).wound),
    );
    return andThen(blows, (struck) =>
      andThen(consequencesOf(struck.out ? undefined : fired, 'after', struck.harm), ({ wound }) =>
        wound ? suffering(victim, struck, wound) : certainly(struck),
      ),
    );
  };
  if (!threat || !oddAnatomy) return struckWith(threat);
  return andThen(resultsOf(oddAnatomy), (test) => struckWith(test.hits < luckHits ? threat : undefined));
}
