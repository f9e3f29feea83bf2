import { expect, test } from 'vitest';
import {
  BYSTANDER,
  choices,
  diceAsked,
  endRound,
  FRAIL,
  lastEndurance,
  lastPool,
  miss,
} from '../../../testing/scenes.ts';
import { battle, spot } from '../../../testing/table.ts';

const THROWER = { at: [5, 5], weapons: ['plasma-grenades'] };
const blast = (table) => table.activate(0).choose({ do: 'attack' }, { at: spot(11, 5) });
const targets = (table) => choices(table, { do: 'attack' }, 'target');

test('FF-PERK-3 Selfless becomes the only Target of an Area, which gets 1 Bonus Die', () => {
  const start = () =>
    blast(
      battle(
        [THROWER],
        [
          { at: [12, 4], perks: ['selfless'] },
          { at: [12, 6], perks: ['selfless'] },
        ],
      ),
    );
  const table = start().use('perks/selfless', { model: 2 });
  expect(diceAsked(table)).toBe(5);
  table.hits(1);
  expect([table.model(1).harm, table.model(2).harm]).toEqual([0, 1]);
  expect(diceAsked(start().done())).toBe(4);
});

test('FF-PERK-3 Selfless does nothing from outside the blast, or against a shot at a friend', () => {
  const foes = [{ at: [12, 4] }, { at: [12, 6] }, { at: [12, 9], perks: ['selfless'] }];
  expect(blast(battle([THROWER], foes)).topic).toBe('dice');
  expect(
    battle([{ at: [5, 5] }], foes)
      .activate(0)
      .attack(2).topic,
  ).toBe('dice');
});

test('FF-PERK-3 Selfless leaves a spared friend no Endurance from dodging that attack', () => {
  const foes = [
    { at: [12, 4], perks: ['moving-target'] },
    { at: [12, 6], perks: ['selfless'] },
  ];
  const table = blast(battle([THROWER, { at: [12, 1] }], foes));
  table.use('perks/moving-target').use('perks/selfless').hits(1).done().pass();
  expect(lastEndurance(table.activate(1).attack(2).done().hits(1))).toBe(4);
});

test('FF-PERK-3 Stonewall keeps the Enemies that are Engaged with it from Backing Off, and nobody else', () => {
  const crew = [{ at: [5, 5] }, { at: [5, 12] }];
  const foes = [{ at: [6.2, 5], perks: ['stonewall'] }, { at: [6.2, 12] }];
  const backOffs = (id, initiative) =>
    battle(crew, foes, { initiative }).activate(id).offered({ gait: 'back-off' }).length;
  expect([backOffs(0, 0), backOffs(1, 0), backOffs(2, 1)]).toEqual([0, 1, 1]);
});

test.each([
  [['rad-resistant'], 4],
  [[], 2],
])('FF-PERK-3 Rad Resistant: with %j, Endurance by two Radiation Tokens is %i', (perks, endurance) => {
  const tokens = [
    ['radiation', 12, 7],
    ['radiation', 12, 3],
  ];
  const table = battle([{ at: [5, 5] }], [{ at: [12, 5], perks }], { tokens });
  expect(lastEndurance(table.activate(0).attack(1).hits(1))).toBe(endurance);
});

test('FF-PERK-3 Bullet Magnet must be shot while it is the nearest legal Target', () => {
  const shotAt = (...foes) => targets(battle([{ at: [5, 10] }], foes).activate(0));
  const magnet = (at, ...more) => ({ at, perks: ['bullet-magnet', ...more] });
  expect(shotAt(magnet([10, 10]), { at: [12, 15] })).toEqual([1]);
  expect(shotAt(magnet([14, 10]), { at: [8, 14] })).toEqual([1, 2]);
  expect(shotAt(magnet([10, 12]), magnet([10, 8]), { at: [5, 20] })).toEqual([1, 2]);
  expect(shotAt(magnet([10, 12]), magnet([12, 6]))).toEqual([1]);
});

test('FF-PERK-3 Bullet Magnet draws no fire while it cannot be shot, and no blows', () => {
  const ducked = { at: [12, 10], perks: ['bullet-magnet', 'hit-the-deck'] };
  expect(targets(battle([{ at: [5, 10] }, { at: [9, 10.7] }], [ducked, { at: [5, 22] }]).activate(0))).toEqual([3]);
  const brawl = battle([{ at: [5, 10] }], [{ at: [6.2, 10], perks: ['bullet-magnet'] }, { at: [3.8, 10] }]);
  expect(targets(brawl.activate(0))).toEqual([1, 2]);
});

test('FF-PERK-3 Cannibal loses its Harm when a model of either crew goes Out touching it', () => {
  const cannibal = (at) => ({ at, perks: ['cannibal', 'natural-leader'], harm: 3 });
  const table = battle([cannibal([5, 5]), cannibal([6.2, 8])], [{ at: [6.2, 5], ...FRAIL }, cannibal([7.4, 5])]);
  table.activate(0).attack(2).roll(1, 10).roll(10).choose({ do: 'next' });
  expect([0, 1, 3].map((id) => table.model(id).harm)).toEqual([0, 3, 0]);
});

function critical(...luck) {
  const table = battle([{ at: [5, 5], weapons: ['combat-rifle'] }], [{ at: [12, 5], perks: ['odd-anatomy'] }]);
  return table
    .activate(0)
    .attack(1)
    .roll(...luck, 9, 9, 1);
}

test('FF-PERK-3 Odd Anatomy cancels a Critical Effect with as many Hits of 2E as the attacker has Luck Hits', () => {
  const table = critical(1, 9).roll(9).roll(4, 9).roll(9);
  expect(lastPool(table)).toMatchObject({ dice: 2, stat: 'E' });
  expect(table.model(1).harm).toBe(1);
  expect(critical(1, 1).roll(9, 9).roll(4, 9).roll(9).model(1).harm).toBe(2);
  expect(critical(1, 1).roll(9, 9).roll(4, 9).roll(4).model(1).harm).toBe(1);
  expect(critical(9, 9).topic).toBe('act');
});

function felled(hits, more = {}) {
  const tough = { at: [12, 5], perks: ['toughness'], special: { E: 2 }, ...more };
  const shooter = { at: [5, 5], weapons: ['lever-action-rifle'], special: { L: 0 } };
  return battle([shooter], [tough, BYSTANDER]).activate(0).attack(1).hits(hits);
}

test('FF-PERK-3 Toughness stays in play on a Pass of 2E, at its Harm Limit and without the last Injury, once', () => {
  const table = felled(2, { health: 2, injuries: 1 }).roll(2, 9).roll(9);
  expect(lastPool(table)).toMatchObject({ dice: 2, stat: 'E' });
  expect(table.model(1)).toMatchObject({ status: 'in-play', injuries: 1, harm: 3 });
  expect(table.attack(1).hits(1).model(1).status).toBe('out');
});

test('FF-PERK-3 Toughness holds against twice its Endurance too, and keeps the Injuries that it had', () => {
  const table = felled(4, { health: 3, injuries: 1, perks: ['toughness', 'burly'] })
    .roll(2, 9)
    .roll(9);
  expect(table.model(1)).toMatchObject({ status: 'in-play', injuries: 1, harm: 4 });
});

test('FF-PERK-3 Toughness goes Out on a Fail, and makes no Test for a lesser Injury', () => {
  expect(felled(2).roll(3, 3).model(1).status).toBe('out');
  expect(felled(2, { health: 2 }).topic).toBe('act');
});

const STAMINA = { at: [5, 5], perks: ['unending-stamina'], fatigue: 2, health: 3 };

test('FF-PERK-3 Unending Stamina makes one Action while Exhausted and Suffers an Injury, once a Round', () => {
  const table = battle([STAMINA], [{ at: [12, 5] }]);
  miss(table.use('perks/unending-stamina').attack(1));
  expect(table.model(0)).toMatchObject({ injuries: 1, fatigue: 2 });
  expect(table.prompt.seat).toBe(1);
  expect(table.activate(1).move([14, 5]).done().offered({ do: 'use' })).toEqual([]);
  expect(battle([{ ...STAMINA, fatigue: 1 }], [BYSTANDER]).offered({ do: 'use' })).toEqual([]);
});

test('FF-PERK-3 Unending Stamina cannot Hurry, and Suffers its one Injury after a Charge', () => {
  const table = battle(
    [{ ...STAMINA, perks: ['unending-stamina', 'charge'], health: 1 }, { at: [5, 20] }],
    [{ at: [12, 5] }],
  );
  expect(table.use('perks/unending-stamina').offered({ do: 'move' })[0].stride.hurried).toBeUndefined();
  table.move(2).attack(2).hits(1);
  expect([table.model(2).harm, table.model(0).status]).toEqual([1, 'out']);
});

test('FF-PERK-3 Lifegiver recovers 2 Harm as each Round starts', () => {
  const table = battle(
    [
      { at: [5, 5], perks: ['lifegiver'], harm: 3 },
      { at: [5, 7], harm: 3 },
    ],
    [BYSTANDER],
  );
  expect(table.model(0).harm).toBe(1);
  expect([endRound(table).model(0).harm, table.model(1).harm]).toEqual([0, 3]);
});
