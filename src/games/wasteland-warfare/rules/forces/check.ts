import { distinct, sum } from '../../../../engine/lists.ts';
import type { Card, Unit } from '../../content/cards.ts';
import type { Content } from '../../content/content.ts';
import type { Force } from '../../content/force.ts';
import { kitOf, modelCost } from '../kit.ts';
import { type Breach, breach } from './breaches.ts';
import { checkSquad } from './squad.ts';

interface Holding {
  index: number;
  unit: Unit;
  card: Card;
}

/** WW-FRC-1 */
export function forceCost(content: Content, { units, prices }: Force): number {
  return sum(units.map((squad) => squad.count * modelCost(content, squad, prices)));
}

export function modelCount({ units }: Force): number {
  return sum(units.map(({ count }) => count));
}

function holdings(content: Content, { units }: Force): Holding[] {
  return units.flatMap((squad, index) =>
    kitOf(content, squad).map(({ card }) => ({
      index,
      unit: content.units.get(squad.unit),
      card: content.cards.get(card),
    })),
  );
}

/** WW-FRC-2, and the creatures of WW-FRC-5. */
function checkLeader(content: Content, force: Force): Breach[] {
  const [leader, ...others] = holdings(content, force).filter(({ card }) => card.kind === 'leader');
  if (!leader) return [breach('noLeader', null)];
  const wild = force.units.flatMap((squad, index) => {
    const unit = content.units.get(squad.unit);
    const strays = unit.type === 'creature' && unit.faction !== leader.unit.faction;
    return strays ? [breach('wildCreature', index, { unit, leader: leader.unit })] : [];
  });
  return [...others.map(({ index, unit, card }) => breach('extraLeader', index, { unit, card })), ...wild];
}

/** WW-FRC-4 */
function checkUniques(content: Content, force: Force): Breach[] {
  const groups = force.units.map(({ unit }) => content.units.get(unit).uniqueGroup);
  const units = force.units.flatMap(({ unit: id, count }, index) => {
    const unit = content.units.get(id);
    const repeated = unit.uniqueGroup !== null && (count > 1 || groups.indexOf(unit.uniqueGroup) < index);
    return repeated ? [breach('uniqueUnit', index, { unit })] : [];
  });
  const unique = holdings(content, force).filter(({ card }) => card.unique);
  const firsts = distinct(unique, ({ card }) => card);
  const repeats = unique.filter((holding) => !firsts.includes(holding));
  return [...units, ...repeats.map(({ index, card }) => breach('uniqueCard', index, { card }))];
}

export function checkLimit(cost: number, limit: number): Breach[] {
  return cost > limit ? [breach('overLimit', null, { cost, limit, over: cost - limit })] : [];
}

/** Every limit that a force breaks (WW-FRC-1 to WW-FRC-9). Its ids must be in the content. */
export function checkForce(content: Content, force: Force): Breach[] {
  const breaches = [
    ...checkLimit(forceCost(content, force), force.limit),
    ...checkLeader(content, force),
    ...checkUniques(content, force),
    ...force.units.flatMap((squad, index) => checkSquad(content, squad, force.prices, index)),
  ];
  return distinct(breaches, ({ squad, explain }) => `${squad} ${explain('en')}`);
}

/** The first id in a force that the content lacks. */
export function unknownId(content: Content, { units }: Force): string | undefined {
  const cards = units.flatMap((squad) => squad.cards.flatMap(({ card, mod }) => (mod ? [card, mod] : [card])));
  return units.find(({ unit }) => !content.units.find(unit))?.unit ?? cards.find((id) => !content.cards.find(id));
}
