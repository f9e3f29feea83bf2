import { distinct } from '../../../engine/lists.ts';
import type { Weapon } from '../content/cards.ts';
import type { Band } from '../content/terms.ts';
import { attributeOf, has } from './abilities.ts';
import { AIM } from './fields.ts';
import type { World } from './flow.ts';
import { actOf, enemiesOf, engagedWith, isEngaged, unitOf } from './models.ts';
import type { OptionOf } from './options.ts';
import { inchesOf } from './ranges.ts';
import { attackAttribute, weaponOf } from './sheets.ts';
import { type Fact, fact } from './space/fact.ts';
import { mayHold } from './space/facts.ts';
import type { Held, Model } from './state.ts';

/** Why a weapon cannot be used now, with the rule that says so. */
export const WEAPON_OBSTACLES = {
  noSkill: 'WW-TST-1',
  tooWeak: 'WW-SHT-1',
  notTheirs: 'WW-FRC-5',
  empty: 'WW-SHT-10',
  heavyFired: 'WW-SHT-1',
  notPrimed: 'WW-FRC-10',
  notEngaged: 'WW-CC-2',
  minRange: 'WW-CC-4',
  midClimb: 'WW-MOV-3',
  mine: 'WW-SHT-11',
} as const;
export type WeaponObstacle = keyof typeof WEAPON_OBSTACLES;

/** One of each set of weapons that it makes no difference to choose between. */
export function weaponsOf({ content }: World, model: Model): Held[] {
  const weapons = model.items.filter((held) => content.cards.get(held.card).kind === 'weapon');
  return distinct(weapons, ({ card, mod, charge, empty }) => `${card} ${mod} ${charge} ${empty}`);
}

/** Dogs, creatures and robots can carry a weapon that they find, but not use it (WW-FRC-5). */
export function canHandle(world: World, model: Model, held: Held): boolean {
  return !held.found || unitOf(world, model).type === null;
}

export function whyNotWield(world: World, model: Model, held: Held): WeaponObstacle | null {
  const weapon = weaponOf(world, held.card);
  const close = isEngaged(world, model);
  if (weapon.mine) return 'mine';
  if (!attackAttribute(world, model, weapon, close)) return 'noSkill';
  if (!canHandle(world, model, held)) return 'notTheirs';
  if (weapon.minStr && attributeOf(world, model, 'str') < weapon.minStr) return 'tooWeak';
  if (model.midClimb) return 'midClimb';
  if (held.empty) return 'empty';
  if (weapon.skill === 'heavy' && actOf(world, model)?.heavyFired) return 'heavyFired';
  if (weapon.primed && held.charge < weapon.primed.tokens) return 'notPrimed';
  if (weapon.skill === 'melee' && !close) return 'notEngaged';
  return close && weapon.minRange ? 'minRange' : null;
}

/** Where each band ends, in inches: the long ruler starts where the short one ends (WW-SHT-2, WW-SHT-7). */
export function bandsOf(world: World, model: Model, { short, long, skill }: Weapon): [Band, number][] {
  const colour = skill === 'throw' ? unitOf(world, model).skillRange.throw : short.range;
  if (!colour) return [];
  const near = inchesOf(colour);
  return long
    ? [
        ['short', near],
        ['long', near + inchesOf(long.range)],
      ]
    : [['short', near]];
}

/** What must hold for a shot in this band (WW-SHT-1, WW-SHT-2). Close combat needs nothing but contact. */
export function shotFacts(world: World, model: Model, weapon: Weapon, target: number, band: Band): Fact[] {
  if (isEngaged(world, model)) return [];
  const ends = new Map(bandsOf(world, model, weapon));
  const from = band === 'long' ? ends.get('short') : weapon.minRange && inchesOf(weapon.minRange);
  return [
    fact('within', model.id, target, ends.get(band)),
    ...(from ? [fact('beyond', model.id, target, from)] : []),
    fact('sight', model.id, target),
  ];
}

/** WW-CRT-2, WW-SHT-7 */
function mayGoCritical(world: World, model: Model, held: Held, { critical, skill }: Weapon, band: Band): boolean {
  return (
    !!critical &&
    skill !== 'throw' &&
    held.charge >= critical.rating &&
    (critical.onlyAt ?? band) === band &&
    has(world, model, 'critical')
  );
}

/** The attacks that one weapon could make, for all that is known. Close combat uses the short band (WW-CC-8). */
export function attacksWith(world: World, model: Model, held: Held, quick: boolean): OptionOf<'attack'>[] {
  const weapon = weaponOf(world, held.card);
  const close = isEngaged(world, model);
  const targets = (close ? engagedWith(world, model) : enemiesOf(world, model))
    .filter(({ dying }) => !dying)
    .map(({ id }) => id);
  const bands: Band[] = close ? ['short'] : bandsOf(world, model, weapon).map(([band]) => band);
  return [...targets, ...(weapon.area && !close ? [AIM] : [])].flatMap((target) =>
    bands
      // A point is not known until it is named.
      .filter(
        (band) =>
          (target === AIM && world.state.field !== null) ||
          mayHold(world, shotFacts(world, model, weapon, target, band)),
      )
      .flatMap((band) =>
        (mayGoCritical(world, model, held, weapon, band) ? [false, true] : [false]).map((critical) => ({
          do: 'attack' as const,
          item: held.serial,
          target,
          band,
          critical,
          quick,
        })),
      ),
  );
}

export function attackOptions(world: World, model: Model, quick: boolean): OptionOf<'attack'>[] {
  return weaponsOf(world, model).flatMap((held) =>
    whyNotWield(world, model, held) ? [] : attacksWith(world, model, held, quick),
  );
}
