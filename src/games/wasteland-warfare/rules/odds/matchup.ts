import { at } from '../../../../engine/lists.ts';
import type { Card, Unit, Weapon } from '../../content/cards.ts';
import type { Content } from '../../content/content.ts';
import type { Force, Squad } from '../../content/force.ts';
import type { EditionId, PriceList } from '../../content/terms.ts';
import { healthOf } from '../abilities.ts';
import { type ArmourSheet, armourAgainst } from '../armour.ts';
import type { World } from '../flow.ts';
import { unitOf } from '../models.ts';
import { newState } from '../setup.ts';
import { type AttackOrder, type AttackSheet, attackSheet } from '../sheets.ts';
import type { Fact } from '../space/fact.ts';
import type { Held, Model } from '../state.ts';
import { whyNotWield } from '../targets.ts';
import { isArmourCovered } from './attack-odds.ts';

export const DISTANCES = ['close', 'short', 'long'] as const;
export const MOST_COVER = 4;

/** An attack that is asked about by naming cards. */
export interface Matchup {
  edition: EditionId;
  prices: PriceList;
  attacker: string;
  weapon: string;
  /** The attacker's other cards. A mod goes on the weapon, if it fits. */
  attackerCards: readonly string[];
  /** A melee weapon is always used in close combat. */
  distance: (typeof DISTANCES)[number];
  cover: number;
  quick: boolean;
  critical: boolean;
  target: string;
  targetCards: readonly string[];
  regular: number;
  radiation: number;
  /** Tokens on the target's power armour. Its capacity or more make it degraded. */
  suitDamage: number;
}

export type Obstacle = 'noSkill' | 'tooWeak' | 'notTheirs' | 'outOfRange' | 'noCritical' | 'down';

/** A table with just the two models, so that the rules themselves work out the figures. */
export interface Staged {
  world: World;
  model: Model;
  order: AttackOrder;
  sheet: AttackSheet;
  target: Model;
  armour: ArmourSheet;
  health: number;
  /** Why this attack cannot be made. */
  obstacle: Obstacle | null;
}

/** A mine is not attacked with. */
export function weaponsIn({ cards }: Content): Weapon[] {
  return cards.all.flatMap((card) => (card.kind === 'weapon' && !card.mine ? [card] : []));
}

function mayCarry({ id, type, faction }: Unit, { onlyFor }: Card): boolean {
  return !onlyFor || [id, type, faction].includes(onlyFor);
}

function forceOf(prices: PriceList, unit: string, cards: Squad['cards']): Force {
  return { name: '', limit: 1, prices, units: [{ unit, count: 1, cards }] };
}

function attackersKit(content: Content, weapon: Weapon, ids: readonly string[]): Squad['cards'] {
  const cards = ids.map((id) => content.cards.get(id));
  const mod = cards.find((card) => card.kind === 'mod' && card.fits.includes(weapon.skill));
  const others = cards.filter(({ kind }) => kind !== 'mod').map(({ id }) => ({ card: id }));
  return [{ card: weapon.id, mod: mod?.id }, ...others];
}

function obstacleTo(staged: Omit<Staged, 'obstacle'>, held: Held): Obstacle | null {
  const { world, model, order, sheet, target, health } = staged;
  const { long, critical } = sheet.weapon;
  const unwieldy = whyNotWield(world, model, held);
  if (!mayCarry(unitOf(world, model), sheet.weapon)) return 'notTheirs';
  if (unwieldy === 'noSkill' || unwieldy === 'tooWeak') return unwieldy;
  if (unwieldy || (order.band === 'long' && !long)) return 'outOfRange';
  if (order.critical && (!critical || (critical.onlyAt ?? order.band) !== order.band)) return 'noCritical';
  return target.regular + target.radiation >= health ? 'down' : null;
}

export function stage(content: Content, matchup: Matchup): Staged {
  const { edition, prices, distance, cover, quick, critical, regular, radiation, suitDamage } = matchup;
  const weapon = at(
    weaponsIn(content).filter(({ id }) => id === matchup.weapon),
    0,
  );
  const worn = matchup.targetCards.map((card) => ({ card }));
  const forces: [Force, Force] = [
    forceOf(prices, matchup.attacker, attackersKit(content, weapon, matchup.attackerCards)),
    forceOf(prices, matchup.target, worn),
  ];
  const state = newState(content, {
    edition,
    scenario: at(content.scenarios.all, 0).id,
    field: null,
    forces,
    solo: null,
  });
  const world = { state, content, suppose: ({ kind }: Fact) => (kind === 'cover' ? cover : 0) };
  const [model, target] = [at(state.models, 0), at(state.models, 1)];
  const close = distance === 'close' || weapon.skill === 'melee';
  if (close) state.contacts = [[model.id, target.id]];
  Object.assign(target, { regular, radiation });
  if (target.suit)
    Object.assign(target.suit, suitDamage < target.suit.capacity ? { damage: suitDamage } : { degraded: true });
  const held = at(
    model.items.filter(({ card }) => card === weapon.id),
    0,
  );
  held.charge = weapon.primed?.tokens ?? 0;
  const order = { item: held.serial, target: target.id, band: close ? 'short' : distance, critical, quick } as const;
  const sheet = attackSheet(world, model, order);
  const armour = armourAgainst(world, target, weapon, isArmourCovered(sheet));
  const staged = { world, model, order, sheet, target, armour, health: healthOf(world, target) };
  return { ...staged, obstacle: obstacleTo(staged, held) };
}
