import { expect, test } from 'vitest';
import { NameIndex } from '../../../../text/name-index.ts';
import { builtInContent as content } from '../../content/built-in.ts';
import { readyForce } from '../../content/ready-forces.ts';
import { Roster, readRoster, writeRoster } from './roster.ts';

const read = (data) => readRoster(content, Roster.parse({ game: 'wasteland-warfare', ...data }));
const kitOf = (...cards) => read({ units: [{ unit: 'Knight', cards }] }).force.units[0].cards;

test('every name and id leads to its own entry', () => {
  for (const entries of [content.units.all, content.cards.all]) {
    const index = new NameIndex(entries);
    for (const entry of entries)
      for (const name of [entry.id, entry.name.en, entry.name.de]) expect(index.find(name)).toBe(entry);
  }
});

test.each([
  ['  RIFLE,  hunting', 'hunting-rifle'],
  ['huntingrifle', 'hunting-rifle'],
  ['Kampfruestung', 'combat-armor'],
  ['Combat Armour', 'combat-armor'],
  ['10 mm pistol', '10mm-pistol'],
  ['3 / 2 Armor', 'armor-3-2'],
  ['Armor 2/3', undefined],
  ['constructor', undefined],
])('"%s" is %s', (typed, id) => {
  expect(new NameIndex(content.cards.all).find(typed)?.id).toBe(id);
});

test('a mod goes on the item before it, or else on one that it fits', () => {
  expect(kitOf('Laser Pistol', 'Laser Rifle', 'Comfort Grip')).toEqual([
    { card: 'laser-pistol' },
    { card: 'laser-rifle', mod: 'comfort-grip' },
  ]);
  expect(kitOf('Dissipating', 'Machete', 'Combat Armor')).toEqual([
    { card: 'machete' },
    { card: 'combat-armor', mod: 'dissipating' },
  ]);
  expect(kitOf('Laser Rifle', 'Comfort Grip', 'Hardened Receiver').at(-1)).toEqual({ card: 'hardened-receiver' });
});

test('an unknown unit costs nothing, but its cards do', () => {
  const { cost, breaches } = read({ units: [{ unit: 'Setler', cards: ['Hunter'] }] });
  expect(cost).toBe(10);
  expect(breaches.map(({ explain }) => explain('en'))).toEqual(['There is no unit "Setler". Did you mean "Settler"?']);
});

test.each(['en', 'de'])('what is written in %s reads back the same', (language) => {
  for (const { id } of content.forces.all) {
    const force = readyForce(content, id, language);
    expect(read(writeRoster(content, force, language)).force).toEqual(force);
  }
});
