import { expect, test } from 'vitest';
import { battle, spot } from '../../testing/table.ts';
import { declared } from '../declaration.ts';
import { AIM } from '../fields.ts';
import { sightFault } from '../targets.ts';

const GUNNER = { at: [5, 5], weapons: ['combat-rifle'] };
const MARK = { at: [15, 5], health: 3 };
const TOUCHING = { at: [6.2, 5], health: 3 };

const stocked = (chems, crew = [GUNNER], foes = [MARK], more = {}) =>
  battle(crew, foes, { sides: [{ chems }], ...more });
const against = (chems, crew, foes, more = {}) => battle(crew, foes, { sides: [{}, { chems }], ...more });
const dose = (...chems) => ({ boosts: chems.map((chem) => ({ source: `chems/${chem}`, model: 0 })) });
const order = (table, more) => ({ ...table.offered({ do: 'attack' })[0], ...more });
const uses = (table) => table.offered({ do: 'use' }).map(({ source }) => source.slice('chems/'.length));
const ordering = (table, ...orders) => ({ ...table.offered({ do: 'move' })[0], path: [], orders });

test('FF-CHEM-1 a dose is the crew’s, is spent on use, and is no Action', () => {
  const table = stocked(
    ['stimpak', 'stimpak'],
    [
      { ...GUNNER, harm: 3 },
      { at: [5, 15], harm: 1 },
    ],
  );
  table.activate(0).use('chems/stimpak');
  expect(table.model(0)).toMatchObject({ harm: 1, fatigue: 0 });
  table.refuses({ do: 'use', source: 'chems/stimpak', model: 0 }, 'illegal').refuses({ do: 'done' }, 'illegal');
  table.move([6, 5]).done().pass().activate(1).use('chems/stimpak');
  expect([table.model(1).harm, table.party(0).chems]).toEqual([0, []]);
});

test('FF-CHEM-1 one dose of a kind goes into an attack, though kinds add up, and the next attack may have another', () => {
  const table = stocked(['psycho', 'psycho', 'psycho-jet'], [{ at: [5, 5], weapons: ['lever-action-rifle'] }]).activate(
    0,
  );
  table.refuses(order(table, dose('psycho', 'psycho')), 'boosts');
  expect(table.attack(1, dose('psycho', 'psycho-jet')).dice).toBe(4 + 4);
  expect(table.hits(0).attack(1, dose('psycho')).dice).toBe(4 + 2);
});

test('FF-CHEM-1 the other crew’s doses are of no use', () => {
  const table = against(['psycho', 'stimpak', 'med-x'], [{ ...GUNNER, harm: 1 }], [MARK]).activate(0);
  expect(uses(table.refuses(order(table, dose('psycho')), 'boosts'))).toEqual([]);
});

test('FF-CHEM-2 Rad-X spares a model that ends its player’s Turn near radiation, for that Round', () => {
  const crew = [{ ...GUNNER, health: 3 }, { at: [5, 15] }];
  const table = stocked(['rad-x', 'rad-x'], crew, [MARK], {
    tokens: [
      ['radiation', 3, 5],
      ['radiation', 5, 3],
    ],
  });
  table.activate(1).move([6, 15]).done();
  expect(table.offered({ do: 'use' })).toEqual([{ do: 'use', source: 'chems/rad-x', model: 0 }]);
  table.use('chems/rad-x').activate(2).attack(0).hits(1).done().pass().done();
  table.pass().activate(2).attack(0).hits(1);
  expect(table.told('blow').map(({ endurance }) => endurance.value)).toEqual([4, 2]);
});

test('FF-CHEM-2 Psycho gives 2 dice to one attack, a Brawl too', () => {
  const table = stocked(['psycho'], [{ at: [5, 5], weapons: ['ripper'] }], [TOUCHING]).activate(0);
  expect(table.attack(1, dose('psycho')).dice).toBe(7);
  expect(table.hits(0).attack(1).dice).toBe(5);
});

test.each(['nuka-cola', 'nuka-cola-dark'])(
  'FF-CHEM-2 FF-CHEM-3 %s widens the Control Area by 3" for the Turn',
  (chem) => {
    const table = stocked([chem], [GUNNER, { at: [5, 13.2] }, { at: [13.3, 5] }], [{ at: [30, 20] }]).activate(0);
    table.refuses(ordering(table, 1), 'orders').use(`chems/${chem}`).refuses(ordering(table, 2), 'orders');
    table.answer(ordering(table, 1)).choose({ do: 'move' }, { path: [] }).done().pass().activate(0);
    table.refuses(ordering(table, 1), 'orders');
  },
);

test('FF-CHEM-2 the Chems of an activation cannot be taken after an Action, nor a Stimpak without Harm', () => {
  const chems = ['nuka-cola', 'stimpak', 'nuka-cola-dark', 'daddy-o'];
  expect(uses(stocked([...chems]).activate(0))).toEqual(['nuka-cola', 'nuka-cola-dark', 'daddy-o']);
  expect(
    uses(
      stocked(chems, [{ ...GUNNER, harm: 1 }])
        .activate(0)
        .move([6, 5]),
    ),
  ).toEqual([]);
});

test('FF-CHEM-2 Steady adds 1 to Perception for one Ranged Attack, and is not for a Brawl', () => {
  const table = stocked(['steady'], [{ at: [5, 5], weapons: ['lever-action-rifle'] }]).activate(0);
  table.attack(1, dose('steady')).roll(6, 6, 5, 6).attack(1).roll(6, 6, 5, 6, 6);
  expect(table.told('test').map(({ amount }) => amount)).toEqual([1, 0]);
  const brawl = stocked(['steady'], [GUNNER], [TOUCHING]).activate(0);
  brawl.refuses(order(brawl, dose('steady')), 'boosts');
});

test('FF-CHEM-2 Steady does not extend sight in Low Visibility', () => {
  const rifleman = { at: [5, 5], weapons: ['lever-action-rifle'] };
  const table = stocked(['steady'], [rifleman], [{ at: [5, 12] }, MARK], { hazard: 'low-visibility' }).activate(0);
  const steadied = declared(table, order(table, dose('steady')), null);
  expect([1, 2].map((target) => sightFault(steadied, steadied.state.models[0], target)?.source)).toEqual([
    undefined,
    'hazards/low-visibility',
  ]);
});

test('FF-CHEM-2 Jet takes 1 Fatigue off any friend before the Active model is chosen, and not after', () => {
  const crew = [{ ...GUNNER, fatigue: 2 }, { at: [5, 15], fatigue: 1 }, { at: [5, 20] }];
  const table = stocked(['jet', 'jet'], crew, [{ ...MARK, fatigue: 1 }]);
  expect(table.offered({ do: 'use' }).map(({ model }) => model)).toEqual([0, 1]);
  expect(uses(table.use('chems/jet', { model: 0 }))).toEqual([]);
  expect(table.activate(0).model(0).fatigue).toBe(1);
  expect(uses(stocked(['jet'], crew).activate(1))).toEqual([]);
});

test('FF-CHEM-3 Psycho Jet gives 2 dice, and the Fatigue that it then takes off keeps the Turn going', () => {
  const table = stocked(['psycho-jet'], [{ ...GUNNER, fatigue: 1 }])
    .activate(0)
    .attack(1, dose('psycho-jet'));
  expect([table.dice, table.model(0).fatigue]).toEqual([7, 2]);
  expect(table.hits(0).model(0).fatigue).toBe(1);
  expect(table.move([6, 5]).model(0).fatigue).toBe(2);
});

test('FF-CHEM-3 Whiskey adds 2 to one Test of Strength, and is not for one of Perception', () => {
  const table = stocked(['whiskey'], [{ at: [5, 5], weapons: ['hand-weapon'] }], [TOUCHING]).activate(0);
  table.attack(1, dose('whiskey')).roll(7, 7, 6).attack(1).roll(7, 7, 6, 5);
  expect(table.told('test').map(({ amount }) => amount)).toEqual([1, 0]);
  const shot = stocked(['whiskey']).activate(0);
  shot.refuses(order(shot, dose('whiskey')), 'boosts');
});

test('FF-CHEM-3 Whiskey helps a Test of Endurance, but not against Damage', () => {
  const table = against(['whiskey'], [{ at: [5, 5], weapons: ['plasma-rifle'] }], [MARK]);
  table.activate(0).attack(1).roll(1, 10, 10, 10, 10).roll(10).use('chems/whiskey').roll(6, 7).roll(7);
  expect(table.told('blow')).toMatchObject([{ endurance: { value: 4 } }]);
  expect(table.model(1).injuries).toBe(0);
});

test('FF-CHEM-3 FF-TRAIT-20 the Strength that Whiskey gives a Test counts against Unwieldy', () => {
  const table = stocked(['whiskey'], [{ at: [5, 5], weapons: ['super-sledge'] }], [{ ...TOUCHING, harm: 2 }]);
  expect(table.activate(0).attack(1, dose('whiskey')).dice).toBe(6 + 2);
});

test('FF-CHEM-3 Med-X gives the Active model 1 Health for the game, at any point of its Turn', () => {
  const table = stocked(['med-x'], [{ ...GUNNER, special: { E: 2 } }])
    .activate(0)
    .move([6, 5])
    .use('chems/med-x');
  table.done().pass().done().activate(1).attack(0).hits(2);
  expect(table.state.round).toBe(2);
  expect(table.model(0)).toMatchObject({ status: 'in-play', injuries: 1 });
});

test('FF-CHEM-3 Nuka-Cola Dark adds 1 Luck for the Turn, and Day Tripper 2 for one Test', () => {
  const table = stocked(['nuka-cola-dark', 'day-tripper'], [{ at: [5, 5], weapons: ['ripper'] }], [TOUCHING]);
  table.activate(0).use('chems/nuka-cola-dark').attack(1, dose('day-tripper')).hits(0).attack(1).hits(0);
  table.pass().pass().activate(0).attack(1).hits(0);
  expect(table.told('test').map((told) => told.throw.luck.length)).toEqual([5, 3, 2]);
});

const SHAKEN = [
  { at: [15, 5], special: { E: 1 } },
  { at: [15, 8], special: { L: 1 } },
];

test('FF-CHEM-3 Day Tripper serves a Test other than an attack too', () => {
  const table = against(['day-tripper'], [GUNNER], SHAKEN).activate(0).attack(1).hits(2);
  expect(table.use('chems/day-tripper').hits(0).told('test')[1].throw.luck).toHaveLength(2);
});

test('FF-CHEM-3 Buffout is taken before the dice, and adds 2 Endurance against that attack and its Poison', () => {
  const table = against(['buffout'], [{ at: [5, 5], weapons: ['syringer'] }], [MARK])
    .activate(0)
    .attack(1);
  expect(table.prompt.seat).toBe(1);
  table.use('chems/buffout').roll(1, 10, 10).roll(10).roll(6, 6, 5);
  expect(table.model(1).harm).toBe(1);
  table.done().pass().activate(0).attack(1).hits(1);
  expect(table.told('blow').map(({ endurance }) => endurance.value)).toEqual([6, 4]);
});

test('FF-CHEM-3 Buffout ends with an attack that misses', () => {
  const table = against(['buffout'], [{ at: [5, 5], weapons: ['lever-action-rifle'] }], [MARK]).activate(0);
  table.attack(1).use('chems/buffout').hits(0).attack(1).hits(1);
  expect(table.told('blow')).toMatchObject([{ endurance: { value: 4 } }]);
});

test('FF-CHEM-3 Buffout ends with the attack even if a Selfless friend has taken the blast', () => {
  const foes = [MARK, { at: [15, 7], perks: ['selfless'], health: 3 }];
  const table = against(['buffout'], [{ at: [5, 5], weapons: ['missile-launcher', 'pipe-rifle'] }], foes).activate(0);
  table
    .attack(AIM, { at: spot(14, 6) })
    .use('chems/buffout', { model: 1 })
    .use('perks/selfless')
    .hits(1);
  table.done().pass().activate(0).attack(1).hits(1);
  expect(table.told('blow')[1]).toMatchObject({ model: 1, endurance: { value: 4 } });
});

test('FF-CHEM-3 Mentats make a Failed Confusion Test Pass, and are not offered for one that has', () => {
  const testing = () => against(['mentats'], [GUNNER], SHAKEN).activate(0).attack(1).hits(2);
  const table = testing().hits(0).use('chems/mentats');
  expect([table.topic, table.model(2).status, table.model(2).fatigue]).toEqual(['act', 'in-play', 0]);
  expect(testing().hits(1).topic).toBe('act');
});

test('FF-CHEM-3 Hydra is never offered in a battle', () => {
  const table = battle([GUNNER], SHAKEN, { sides: [{ chems: ['hydra'] }, { chems: ['hydra'] }] });
  expect([uses(table), uses(table.activate(0))]).toEqual([[], []]);
  expect(table.attack(1).hits(2).hits(1).done().topic).toBe('turn');
});

test('FF-CHEM-3 Daddy-O doubles a model’s Control Area for the game, once', () => {
  const table = stocked(['daddy-o', 'daddy-o'], [GUNNER, { at: [5, 14.2] }, { at: [14.3, 5] }], [{ at: [30, 20] }]);
  table.activate(0).use('chems/daddy-o').choose({ do: 'move' }, { path: [] }).done().pass().done().pass().activate(0);
  expect([table.state.round, uses(table)]).toEqual([2, []]);
  table.refuses(ordering(table, 2), 'orders').answer(ordering(table, 1));
  expect(table.model(1).fatigue).toBe(1);
});
