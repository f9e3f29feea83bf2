import { expect, test } from 'vitest';
import { builtInContent as content } from '../../../content/built-in.ts';
import { until } from '../../../testing/preparing.ts';
import {
  BYSTANDER,
  bonusFrom,
  choices,
  diceAsked,
  endRound,
  FRAIL,
  lastPool,
  miss,
  pick,
  refusal,
  rummage,
  skirmishOf,
} from '../../../testing/scenes.ts';
import { battle, spot } from '../../../testing/table.ts';

test('FF-PERK-4 Inspirational gives Orders 2" further', () => {
  const ordering = (perks, y) =>
    battle([{ at: [5, 5], perks }, { at: [5, y] }], [BYSTANDER])
      .activate(0)
      .move([8, 5], { orders: [1] });
  expect(ordering(['inspirational'], 12.2).model(1).fatigue).toBe(1);
  expect(() => ordering(['inspirational'], 12.3)).toThrow(refusal(/order/i));
  expect(() => ordering([], 12.2)).toThrow(refusal(/order/i));
});

test.each([
  [10.3, 2],
  [10.2, 0],
])('FF-PERK-4 Lone Wanderer with a friend at y = %d attacks with %i Bonus Dice', (y, dice) => {
  const table = battle([{ at: [5, 5], perks: ['lone-wanderer'] }, { at: [5, y] }], [{ at: [8, 5] }]);
  expect(bonusFrom(miss(table.activate(0).attack(2)), 'perks/lone-wanderer')).toBe(dice);
});

test('FF-PERK-4 Lone Wanderer has its dice in other Tests, but not in an Unlucky one', () => {
  const table = battle(
    [{ at: [5, 5] }],
    [
      { at: [12, 5], ...FRAIL },
      { at: [12, 8], perks: ['lone-wanderer'] },
    ],
  );
  expect(diceAsked(table.activate(0).attack(1).hits(1))).toBe(4);
  expect(
    diceAsked(
      battle([{ at: [2, 2], perks: ['lone-wanderer'] }], [BYSTANDER])
        .activate(0)
        .attack(1),
    ),
  ).toBe(3);
});

function partying(chems) {
  const hurt = { harm: 3, injuries: 1, health: 2, fatigue: 1 };
  return battle(
    [
      { at: [5, 5], perks: ['partyboy'], ...hurt },
      { at: [5, 8], ...hurt },
    ],
    [{ at: [12, 5] }],
    { sides: [{ chems }] },
  );
}

test('FF-PERK-4 Partyboy/girl loses all Harm or 1 Injury with a Chem that is used on it', () => {
  const jet = partying(['jet']).use('chems/jet', { model: 0 }).use('perks/partyboy', { value: 'harm' });
  expect([jet.model(0).harm, jet.model(0).injuries, jet.topic]).toEqual([0, 1, 'turn']);
  const psycho = partying(['psycho'])
    .activate(0)
    .attack(2, { boosts: [{ source: 'chems/psycho', model: 0 }] });
  expect(psycho.use('perks/partyboy', { value: 'injury' }).model(0)).toMatchObject({ harm: 3, injuries: 0 });
});

test('FF-PERK-4 Partyboy/girl may take a Stimpak for its Injury alone', () => {
  const table = battle([{ at: [5, 5], perks: ['partyboy'], injuries: 1, health: 2 }], [{ at: [12, 5] }], {
    sides: [{ chems: ['stimpak'] }],
  });
  expect(table.activate(0).use('chems/stimpak').use('perks/partyboy').model(0).injuries).toBe(0);
});

test('FF-PERK-4 Partyboy/girl has nothing of a Chem that is used on a friend', () => {
  const table = partying(['jet']).use('chems/jet', { model: 1 });
  expect([table.topic, table.model(0).harm]).toEqual(['turn', 3]);
});

test('FF-PERK-4 Unassuming cannot be shot while a nearer friend is a legal Target', () => {
  const shotAt = (friend, more = []) => {
    const table = battle([{ at: [5, 10] }, ...more], [{ at: [5, 20], perks: ['unassuming'] }, friend]);
    return choices(table.activate(0), { do: 'attack' }, 'target').map((id) => id - more.length);
  };
  expect(shotAt({ at: [12, 10] })).toEqual([2]);
  expect(shotAt({ at: [12, 10], perks: ['unassuming'] })).toEqual([2]);
  expect(shotAt({ at: [20, 10] })).toEqual([1, 2]);
  expect(shotAt({ at: [12, 10], perks: ['hit-the-deck'] }, [{ at: [9, 10.7] }])).toEqual([1]);
});

test('FF-PERK-4 FF-PERK-9 Animal Friend deploys a Dog touching it: a Good Boy without Survivalist, on no roster', () => {
  const table = until(skirmishOf([{ perks: ['animal-friend'] }]), 'turn');
  const [owner, , dog, ...more] = table.state.models;
  const { special, health } = content.classes.get('survivors-good-boy');
  expect(dog).toMatchObject({ side: 0, status: 'in-play', entry: null, special, health, perks: ['beast', 'sic-em'] });
  expect(Math.hypot(dog.at.x - owner.at.x, dog.at.y - owner.at.y) / spot(1, 0).x).toBeCloseTo(1.2, 1);
  expect(more).toEqual([]);
});

function confusedBy(crew, witness = {}) {
  const table = battle(
    [{ at: [5, 5] }, ...crew],
    [
      { at: [12, 5], ...FRAIL },
      { at: [12, 8], ...witness },
    ],
  );
  return lastPool(
    miss(
      table
        .activate(0)
        .attack(crew.length + 1)
        .hits(1),
    ),
  ).value;
}

test('FF-PERK-4 Intimidation lowers by 1 the Intelligence for Confusion of Enemies in its Control Area', () => {
  const bully = (at) => ({ at, perks: ['intimidation'] });
  expect(confusedBy([bully([12, 13.2])])).toBe(3);
  expect(confusedBy([bully([12, 13.3])])).toBe(4);
  expect(confusedBy([], { perks: ['intimidation'] })).toBe(4);
});

test('FF-PERK-4 Intimidation is no worse from two bearers', () => {
  expect(
    confusedBy(
      [
        [12, 12],
        [15, 9],
      ].map((at) => ({ at, perks: ['intimidation'] })),
    ),
  ).toBe(3);
});

test('FF-PERK-4 Maneuver moves one friend in its Control Area 2" after its first Get Moving of each Round', () => {
  const table = battle(
    [{ at: [5, 5], perks: ['maneuver'] }, { at: [8, 8] }, { at: [8, 2] }, { at: [5, 15] }],
    [BYSTANDER],
  );
  table.activate(0).move([7, 5]);
  expect(table.offered({ do: 'move' })).toMatchObject([1, 2].map((model) => ({ model, stride: { inches: 2 } })));
  table.move([10, 8], { model: 1 });
  expect([table.model(1).fatigue, table.topic]).toEqual([0, 'act']);
  expect(table.done().pass().activate(0).move([8, 5]).topic).toBe('turn');
  expect(endRound(table).pass().activate(0).move([7, 5]).prompt.about.source).toBe('perks/maneuver');
});

test('FF-PERK-4 Maneuver does not follow a Movement Order', () => {
  const table = battle([{ at: [5, 5] }, { at: [5, 8], perks: ['maneuver'] }], [BYSTANDER]);
  table
    .activate(0)
    .move([7, 5], { orders: [1] })
    .move([7, 8], { model: 1 });
  expect(table.prompt.about).toEqual({ topic: 'act', model: 0 });
});

test.each([
  [0, 12],
  [1, 6],
])('FF-PERK-4 Cap Collector doubles the Caps of its own Rummage alone: model %i finds %i', (model, caps) => {
  const table = battle([{ at: [5, 5], perks: ['cap-collector'] }, { at: [7, 5] }], [BYSTANDER], {
    tokens: [['search', 6, 5]],
  });
  expect(pick(rummage(table.activate(model), 2, 6), 'caps').party(0)).toMatchObject({ caps, parts: 2 });
});
