import { remove } from '../../../../engine/lists.ts';
import type { Card } from '../../content/cards.ts';
import type { Content } from '../../content/content.ts';
import { type Force, MODEL_LIMIT, type Squad } from '../../content/force.ts';
import { kitOf } from '../kit.ts';
import { type Breach, breach } from './breaches.ts';
import { checkForce, modelCount } from './check.ts';

/** What a model of the AI's may add one of. Armour and clothing share a slot. */
const AI_SLOTS: Partial<Record<Card['kind'], string>> = {
  armour: 'apparel',
  clothing: 'apparel',
  mod: 'mod',
  chem: 'chem',
  food: 'food',
};

/** WW-AI-1. Its force needs a Leader card like any other (WW-FRC-2). */
function checkAiSquad(content: Content, squad: Squad, index: number): Breach[] {
  const unit = content.units.get(squad.unit);
  const aiCard = content.aiCards.find(unit.id);
  if (!aiCard) return [breach('noAiCard', index, { unit })];
  const owed = [...aiCard.equipment];
  const free = [...new Set(Object.values(AI_SLOTS))];
  const extras = kitOf(content, squad)
    .flatMap(({ card, mod, compulsory }) => [
      ...(remove(owed, card) || compulsory ? [] : [card]),
      ...(mod ? [mod] : []),
    ])
    .map((id) => content.cards.get(id))
    .filter(({ kind }) => kind !== 'boost' && kind !== 'leader' && !remove(free, AI_SLOTS[kind]));
  return [
    ...owed.map((id) => breach('aiLacks', index, { unit, card: content.cards.get(id) })),
    ...extras.map((card) => breach('aiExtra', index, { unit, card })),
  ];
}

/** All that keeps one side's force out of a battle. `solo` is for a side that its AI cards play. */
export function checkSide(content: Content, force: Force, solo: boolean): Breach[] {
  const models = modelCount(force);
  return [
    ...checkForce(content, force),
    ...(models > MODEL_LIMIT ? [breach('tooManyModels', null, { models, most: MODEL_LIMIT })] : []),
    ...(solo ? force.units.flatMap((squad, index) => checkAiSquad(content, squad, index)) : []),
  ];
}

/** What the two sides must agree on (WW-FRC-1, WW-FRC-9, WW-AI-1). */
export function checkPairing([one, other]: readonly [Force, Force]): Breach[] {
  return [
    ...(one.limit === other.limit ? [] : [breach('unequalLimits', null, { one: one.limit, other: other.limit })]),
    ...(one.prices === other.prices ? [] : [breach('mixedPrices', null)]),
  ];
}
