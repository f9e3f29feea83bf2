import { sum } from '../../../../engine/lists.ts';
import type { Stat } from '../../content/abilities.ts';
import type { Card, Unit } from '../../content/cards.ts';
import type { Content } from '../../content/content.ts';
import type { Squad } from '../../content/force.ts';
import type { PriceList } from '../../content/terms.ts';
import { MOST_BOOSTS } from '../armour.ts';
import { kitOf } from '../kit.ts';
import { traitsOfUnit } from '../sources.ts';
import { type Breach, breach } from './breaches.ts';

const FORBIDDEN_BY: Partial<Record<Card['kind'], 'noPowerArmour' | 'noChems' | 'noFood'>> = {
  powerArmour: 'noPowerArmour',
  chem: 'noChems',
  food: 'noFood',
  alcohol: 'noFood',
};
const NOT_FOR_DOGS: readonly Card['kind'][] = ['weapon', 'armour', 'clothing', 'gear'];

/** Whether an item can carry this mod (WW-FRC-4). */
export function fits(mod: Card, item: Card): boolean {
  const slot = item.kind === 'weapon' ? item.skill : item.kind;
  return mod.kind === 'mod' && !(item.kind === 'weapon' && item.unique) && mod.fits.some((each) => each === slot);
}

/** What a unit, its traits and its cards give it before any battle. */
function printed(content: Content, unit: Unit, cards: readonly Card[], wanted: Stat): number {
  const traits = traitsOfUnit(content, unit).map((id) => content.traits.get(id));
  const modifiers = [unit, ...traits, ...cards].flatMap((each) => each.modifiers);
  return sum(modifiers.filter(({ stat, aura }) => stat === wanted && !aura).map(({ amount }) => amount));
}

function isForOneModel(card: Card): boolean {
  if (card.kind === 'weapon') return !!(card.slowFiring || card.unique);
  return card.kind === 'heroic' || card.kind === 'perk' || card.kind === 'powerArmour';
}

function clash(card: Card, other: Card): boolean {
  if (card.kind === 'clothing') return other.kind === 'clothing';
  if (card.kind === 'powerArmour') return other.kind === 'powerArmour' || other.kind === 'armour';
  return card.kind === 'armour' && other.kind === 'powerArmour';
}

function whyNotFor(content: Content, unit: Unit, card: Card, index: number): Breach | null {
  const { onlyFor } = card;
  if (onlyFor) {
    const owner = content.factions.find(onlyFor) ?? content.units.find(onlyFor) ?? content.traits.find(onlyFor);
    const theirs = [unit.id, unit.type, unit.faction].includes(onlyFor);
    if (!theirs) return breach('notTheirs', index, { unit, card, owner: owner ?? onlyFor });
  }
  const ban = FORBIDDEN_BY[card.kind];
  if (ban && printed(content, unit, [], ban) > 0) return breach(ban, index, { unit, card });
  const forDogs = onlyFor === unit.id || onlyFor === unit.type;
  if (unit.type !== 'dog' || forDogs || !NOT_FOR_DOGS.includes(card.kind)) return null;
  return breach('notForDogs', index, { unit, card });
}

/** The limits that one unit can break by itself (WW-FRC-3 to WW-FRC-6, WW-FRC-9). */
export function checkSquad(content: Content, squad: Squad, prices: PriceList, index: number): Breach[] {
  const unit = content.units.get(squad.unit);
  const kit = kitOf(content, squad);
  const cards = kit.map(({ card }) => content.cards.get(card));
  const models = squad.count;
  const boosts = printed(content, unit, cards, 'boosts');
  const ofCards = kit.flatMap(({ card: id, mod: modId, compulsory }, place) => {
    const card = content.cards.get(id);
    const mod = modId ? content.cards.get(modId) : null;
    const bought = [...(compulsory ? [] : [card]), ...(mod ? [mod] : [])];
    const earlier = cards.slice(0, place);
    const other = earlier.find((each) => clash(card, each));
    const once = card.kind === 'heroic' || card.kind === 'perk' || other === card;
    return [
      models > 1 && card.kind === 'leader' && breach('leaderInGroup', index, { unit, card, models }),
      models > 1 && isForOneModel(card) && breach('singleOnly', index, { unit, card, models }),
      once && earlier.includes(card)
        ? breach('twice', index, { unit, card })
        : other && breach('notBoth', index, { unit, card, other }),
      card.kind === 'mod' && breach('looseMod', index, { unit, card }),
      mod && !fits(mod, card) && breach('misfit', index, { mod, card }),
      ...bought.map((each) => whyNotFor(content, unit, each, index)),
      ...bought.map((each) => each.caps[prices] === null && breach('unpriced', index, { card: each })),
    ];
  });
  return [
    unit.caps[prices] === null && breach('unpriced', index, { card: unit }),
    ...ofCards,
    boosts > MOST_BOOSTS && breach('tooManyBoosts', index, { unit, boosts, most: MOST_BOOSTS }),
  ].filter((each) => !!each);
}
