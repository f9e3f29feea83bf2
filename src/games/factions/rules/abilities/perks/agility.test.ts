import { expect, test } from 'vitest';
import { until } from '../../../testing/preparing.ts';
import {
  BYSTANDER,
  choices,
  diceAsked,
  FRAIL,
  lastEndurance,
  lastPool,
  miss,
  offering,
  refusal,
  skirmishOf,
} from '../../../testing/scenes.ts';
import { battle, spot } from '../../../testing/table.ts';

const strideOf = (table, fields = {}) => table.offered({ do: 'move', ...fields })[0].stride;

test('FF-PERK-6 Sprint adds 2" to its own Get Moving and Movement Orders, Hurried or not', () => {
  const table = battle(
    [{ at: [5, 5], perks: ['sprint'] }, { at: [5, 8], perks: ['sprint'] }, { at: [5, 2] }],
    [BYSTANDER],
  );
  expect(strideOf(table.activate(0))).toMatchObject({ inches: 10, hurried: 14 });
  table.move([15, 5], { orders: [1, 2] });
  expect(strideOf(table, { model: 1 })).toMatchObject({ inches: 10, hurried: 14 });
  expect(strideOf(table, { model: 2 })).toMatchObject({ inches: 8, hurried: 12 });
});

test('FF-PERK-6 Sprint adds nothing to Backing Off', () => {
  expect(strideOf(battle([{ at: [5, 5], perks: ['sprint'] }], [{ at: [6.2, 5] }]).activate(0)).inches).toBe(2);
});

const attacking = (perk, x) =>
  miss(
    battle([{ at: [10, 5], perks: [perk] }], [{ at: [x, 5] }])
      .activate(0)
      .attack(1),
  );

test('FF-PERK-6 Blitz may move 3" after a Brawl, and not after a shot', () => {
  const table = attacking('blitz', 11.2);
  expect(strideOf(table).inches).toBe(3);
  table.move([7, 5]);
  expect([table.model(0).at, table.model(0).fatigue, table.state.contacts]).toEqual([spot(7, 5), 1, []]);
  expect(attacking('blitz', 20).topic).toBe('act');
});

test('FF-PERK-6 Fire and Move may move 4" after a shot, and not after a Brawl', () => {
  const table = attacking('fire-and-move', 20);
  expect(strideOf(table).inches).toBe(4);
  expect(table.move([6, 5]).model(0)).toMatchObject({ at: spot(6, 5), fatigue: 1 });
  expect(strideOf(table).inches).toBe(8);
  expect(attacking('fire-and-move', 11.2).topic).toBe('act');
});

test('FF-PERK-6 Hidden may skip deployment, and appear as Round 1 starts outside Enemy Control Areas', () => {
  const hidden = { perks: ['hidden'] };
  const table = until(skirmishOf([hidden, hidden, hidden]), offering('perks/hidden'));
  table.use('perks/hidden', { model: 0 }).use('perks/hidden', { model: 1 }).done();
  until(table, ({ state, topic }) => state.round === 1 && topic === 'deploy');
  expect([0, 1, 2].map((id) => table.model(id).status)).toEqual(['reserve', 'reserve', 'in-play']);
  const foe = table.model(3).at;
  const inwards = foe.x > spot(18, 0).x ? -1 : 1;
  const appear = (gap) => table.choose({ do: 'place' }, { at: { ...foe, x: foe.x + inwards * spot(1.2 + gap, 0).x } });
  expect(() => appear(2.9)).toThrow(refusal());
  until(appear(3.1), 'turn');
  expect([0, 1].map((id) => table.model(id).status)).toEqual(['in-play', 'in-play']);
});

function parting(weapons) {
  return battle([{ at: [5, 5], perks: ['parting-shot'], weapons }], [{ at: [6.2, 5] }, { at: [5, 10] }])
    .activate(0)
    .move([3.2, 5]);
}

test('FF-PERK-6 FF-PERK-9 Parting Shot fires a Pistol for free at the model that it left, as the Turn’s Open Fire', () => {
  const table = parting(['pipe-rifle', 'pipe-pistol']);
  expect(table.offered({ do: 'attack' })).toMatchObject([{ weapon: 1, target: 1 }]);
  table.attack(1).hits(1);
  expect([table.model(1).harm, table.model(0).fatigue]).toEqual([1, 1]);
  expect(table.offered({ do: 'attack' })).toEqual([]);
  expect(parting(['pipe-rifle']).prompt.about).toEqual({ topic: 'act', model: 0 });
});

test('FF-PERK-6 Gunslinger reaches 4" further with Pistols alone', () => {
  const gunslinger = { at: [5, 5], perks: ['gunslinger'], weapons: ['pipe-pistol', 'sawn-off-shotgun'] };
  const table = battle([gunslinger], [{ at: [18.2, 5] }, { at: [5, 18.3] }]).activate(0);
  expect(table.offered({ do: 'attack' })).toMatchObject([{ weapon: 0, target: 1 }]);
  expect(lastPool(miss(table.attack(1))).unlucky).toBeUndefined();
});

test.each([
  [0, [0]],
  [1, []],
])('FF-PERK-6 Guns Akimbo fires its Pistol twice and its Rifle once: after weapon %i come %j', (weapon, next) => {
  const table = battle(
    [{ at: [5, 5], perks: ['guns-akimbo'], weapons: ['pipe-pistol', 'pipe-rifle'] }],
    [{ at: [10, 5] }],
  );
  expect(choices(miss(table.activate(0).attack(1, { weapon })), { do: 'attack' }, 'weapon')).toEqual(next);
});

test.each([
  ['half hidden and fresh', 5.7, 0, 0],
  ['half hidden and Weary', 5.7, 1, 1],
  ['Wide Open', 9, 0, 1],
])('FF-PERK-6 Hit the Deck, %s', (_, y, fatigue, shots) => {
  const table = battle([{ at: [5, 5] }, { at: [9, y] }], [{ at: [12, 5], perks: ['hit-the-deck'], fatigue }]);
  expect(table.activate(0).offered({ do: 'attack' })).toHaveLength(shots);
});

test('FF-PERK-6 Moving Target Takes 1 Fatigue for Endurance +2 against one attack, unless it is Exhausted', () => {
  const start = (x, fatigue) =>
    battle([{ at: [5, 5], weapons: ['lever-action-rifle'] }], [{ at: [x, 5], perks: ['moving-target'], fatigue }])
      .activate(0)
      .attack(1);
  const table = start(12, 0).use('perks/moving-target').hits(1);
  expect([lastEndurance(table), table.model(1).fatigue]).toEqual([6, 1]);
  expect(lastEndurance(table.attack(1).done().hits(1))).toBe(4);
  expect(lastEndurance(miss(start(12, 0).use('perks/moving-target')).attack(1).done().hits(1))).toBe(4);
  expect(offering('perks/moving-target')(start(6.2, 0))).toBe(true);
  expect(start(12, 2).topic).toBe('dice');
});

const WARY = { at: [12, 5], perks: ['reflexes'] };

test('FF-PERK-6 Reflexes shoots the Enemy that Engages it on a Pass of 2A, for free, with a weapon that is not Slow', () => {
  const start = () =>
    battle([{ at: [6, 5] }, { at: [12, 15] }], [{ ...WARY, weapons: ['minigun', 'pipe-rifle'], fatigue: 2 }])
      .activate(0)
      .move(2);
  const table = start().roll(4, 9).roll(9);
  expect(lastPool(table)).toMatchObject({ dice: 2, stat: 'A' });
  expect(table.offered({ do: 'attack' })).toMatchObject([{ model: 2, weapon: 1, target: 0 }]);
  expect(table.attack(0).hits(1).model(0).harm).toBe(1);
  expect(table.prompt.about).toEqual({ topic: 'act', model: 0 });
  expect(start().roll(5, 5).prompt.about).toEqual({ topic: 'act', model: 0 });
});

test('FF-PERK-6 Reflexes makes no Test without a fitting weapon, or while Engaged and so without Proximity', () => {
  expect(
    battle([{ at: [6, 5] }], [{ ...WARY, weapons: ['minigun'] }])
      .activate(0)
      .move(1).topic,
  ).toBe('act');
  expect(
    battle([{ at: [6, 5] }, { at: [13.2, 5] }], [WARY])
      .activate(0)
      .move(2).topic,
  ).toBe('act');
});

test('FF-PERK-6 FF-PERK-9 Reflexes stops a Charge dead, and has no second shot in the Turn for an ordered mover', () => {
  const crew = [{ at: [6, 5], perks: ['charge'], ...FRAIL }, { at: [6, 8] }];
  const table = battle(crew, [WARY])
    .activate(0)
    .move(2, { orders: [1] });
  table.roll(4, 9).roll(9).attack(0).hits(1);
  expect(table.model(0).status).toBe('out');
  table.move(2, { model: 1 });
  expect(table.prompt).toMatchObject({ seat: 1, about: { topic: 'turn' } });
});

test('FF-PERK-6 Reflexes answers an ordered mover', () => {
  const table = battle([{ at: [6, 8] }, { at: [6, 5] }], [WARY]);
  expect(
    diceAsked(
      table
        .activate(0)
        .move([6, 10], { orders: [1] })
        .move(2, { model: 1 }),
    ),
  ).toBe(2);
  expect(choices(table.roll(4, 9).roll(9), { do: 'attack' }, 'target')).toEqual([1]);
});
