import { expect, test } from 'vitest';
import { range } from '../../../engine/lists.ts';
import { builtInContent } from '../content/built-in.ts';
import { schedule } from './schedule.ts';

function factionsIn(flags) {
  const { fixture } = schedule(['random'], flags);
  return new Set(range(60).map((index) => fixture(index).config.crews[0].faction));
}

test('a simulation takes the first seven Factions in turn, or all that can be played, or one that is named', () => {
  expect([factionsIn({}).size, factionsIn({ factions: 'all' }).size]).toEqual([7, 29]);
  expect([...factionsIn({ factions: 'Khans' })]).toEqual(['the-khans']);
});

test('FF-EXP-6 a simulation refuses the Minutemen', () => {
  expect(() => factionsIn({ factions: 'Minutemen' })).toThrow(/Minutemen cannot be played/);
});

test.each(['Drifters', 'Khans,Drifters'])('--factions %s is refused if a pack’s Faction has no crew', (factions) => {
  const drifters = { ...builtInContent.factions.get('the-khans'), id: 'drifters', name: { en: 'Drifters' } };
  const packs = [{ name: 'drifters.yaml', data: { game: 'factions', factions: [drifters] } }];
  expect(() => schedule(['random'], { factions }, packs)).toThrow(/Drifters have no ready-made crew/);
});
