import { expect, test } from 'vitest';
import { battle } from '../testing/table.ts';

const WEST = [{ at: [5, 5] }, { at: [5, 15] }];
const EAST = [{ at: [20, 5] }, { at: [20, 15] }];

const verbs = (table) => [...new Set(table.offered().map((option) => option.gait ?? option.do))];
const types = (table, ...wanted) => table.events.map(({ type }) => type).filter((type) => wanted.includes(type));

/** A Turn of one Action that changes nothing but the model's Fatigue. */
function idle(table, model) {
  table.activate(model).choose({ do: 'move' }, { path: [] });
  return table.topic === 'act' ? table.done() : table;
}

test('FF-TURN-1 the Initiative holder begins, and Turns alternate', () => {
  const table = battle(WEST, EAST, { initiative: 1 });
  const seats = [2, 0, 3, 1].map((model) => {
    const { seat } = table.prompt;
    idle(table, model);
    return seat;
  });
  expect(seats).toEqual([1, 0, 1, 0]);
});

test.each([4, 2, 5])('FF-TURN-1 a game of %i Round Tracker Tokens ends as the last is flipped', (rounds) => {
  const table = battle(WEST, EAST, rounds === 4 ? {} : { rounds });
  for (let round = 1; round <= rounds; round++) {
    expect(table.state).toMatchObject({ round, outcome: null });
    table.pass().done();
  }
  expect(table.state).toMatchObject({ round: rounds, over: true, outcome: { end: 'rounds' } });
});

test('FF-TURN-2 FF-FAT-1 each Action Takes 1 Fatigue, and the Turn ends once the model is Exhausted', () => {
  const table = battle(WEST, EAST).activate(0).move([7, 5]);
  expect(table.model(0).fatigue).toBe(1);
  table.attack(2).hits(0);
  expect(table.model(0).fatigue).toBe(2);
  expect(table.prompt).toMatchObject({ seat: 1, about: { topic: 'turn' } });
});

test('FF-TURN-2 only a model of the player’s own that is not Exhausted can be chosen', () => {
  const table = battle(
    [
      { at: [5, 5], fatigue: 2 },
      { at: [5, 15], fatigue: 1 },
    ],
    EAST,
  );
  expect(table.offered({ do: 'activate' })).toEqual([{ do: 'activate', model: 1 }]);
  table.refuses({ do: 'activate', model: 0 }, 'illegal').refuses({ do: 'activate', model: 2 }, 'illegal');
});

test('FF-TURN-2 FF-TURN-3 with an Active Model chosen, a player cannot Pass, Retreat, change it or do nothing', () => {
  const table = battle(WEST, EAST).activate(0);
  for (const answer of [{ do: 'pass' }, { do: 'retreat' }, { do: 'done' }, { do: 'activate', model: 1 }])
    table.refuses(answer, 'illegal');
  table.move([6, 5]).refuses({ do: 'pass' }, 'illegal').done();
  expect(table.prompt.seat).toBe(1);
});

test('FF-TURN-2 Get Moving is refused twice in one Turn, and allowed in two Turns of one Round', () => {
  const table = battle(WEST, EAST).activate(0);
  const [move] = table.offered({ do: 'move' });
  table.move([7, 5]).refuses({ ...move, path: [] }, 'illegal');
  expect(verbs(table)).toEqual(['attack', 'done']);
  idle(table.done(), 2).activate(0).move([9, 5]);
  expect(table.model(0)).toMatchObject({ fatigue: 2, at: { x: 9000 } });
  expect(table.state.round).toBe(1);
});

test('FF-TURN-2 a second weapon gives no second Open Fire', () => {
  const table = battle([{ at: [5, 5], weapons: ['pipe-rifle', '44-pistol'] }], EAST);
  table.activate(0).attack(1, { weapon: 0 }).hits(0);
  expect(verbs(table)).toEqual(['get-moving', 'done']);
});

test('FF-TURN-3 the first to Pass takes the Initiative; the other plays on, and stopping is no Pass', () => {
  const table = idle(battle(WEST, EAST), 0).pass();
  expect(table.state.initiative).toBe(1);
  idle(idle(table, 1), 0);
  expect(table.prompt.seat).toBe(0);
  table.refuses({ do: 'pass' }, 'illegal').refuses({ do: 'retreat' }, 'illegal').done();
  expect(table.state).toMatchObject({ round: 2, initiative: 1, passed: null });
  expect(table.prompt.seat).toBe(1);
});

test('FF-TURN-3 a holder who Passes keeps the Initiative, and the Round ends when the other cannot go on', () => {
  const table = idle(idle(battle(WEST, [EAST[0]]).pass(), 2), 2);
  expect(table.state).toMatchObject({ round: 2, initiative: 0 });
  expect(table.prompt.seat).toBe(0);
});

test('FF-TURN-3 a player whose models are all Exhausted must Pass', () => {
  const table = idle(battle([{ ...WEST[0], fatigue: 1 }], [{ ...EAST[0], fatigue: 2 }]), 0);
  expect(verbs(table)).toEqual(['pass', 'retreat']);
  expect(table.pass().state).toMatchObject({ round: 2, initiative: 1 });
});

test('FF-TURN-4 a start-of-Round effect comes before the first Turn, whoever has it', () => {
  const table = battle(WEST, EAST, { round: 2, sides: [{}, { ploys: ['surging-advance'], ployTokens: 1 }] });
  expect(table.prompt).toMatchObject({ seat: 1, about: { timing: 'roundStart' } });
  expect(table.done().prompt).toMatchObject({ seat: 0, about: { topic: 'turn' } });
});

const DEVIOUS = EAST.map((model) => ({ ...model, perks: ['devious'] }));

test('FF-TURN-4 the present Initiative holder orders end-of-Round effects, before the Round token flips', () => {
  const table = idle(battle(WEST, DEVIOUS), 0).pass().done().byHabit();
  expect(table.prompt).toMatchObject({ seat: 1, about: { topic: 'order', timing: 'roundEnd' } });
  table.choose({ do: 'next', model: 3 }).move([22, 15]).move([22, 5]);
  expect(table.told('move').map(({ model }) => model)).toEqual([0, 3, 2]);
  expect(types(table, 'move', 'roundEnd', 'round')).toEqual(['round', 'move', 'move', 'move', 'roundEnd', 'round']);
});

test('FF-TURN-4 the holder also orders the two players’ effects against each other', () => {
  const stocked = { ploys: ['surging-advance'], ployTokens: 1 };
  const table = battle(WEST, EAST, {
    round: 2,
    initiative: 1,
    sides: [stocked, { ...stocked, ploys: [...stocked.ploys] }],
  });
  expect(table.prompt).toMatchObject({ seat: 1, about: { topic: 'order' } });
  expect(table.choose({ do: 'next', side: 0 }).prompt).toMatchObject({ seat: 0, about: { topic: 'window' } });
});

test('FF-TURN-5 after a Retreat in Round 2 the other finishes the Round, its effects resolve, and the crew leaves', () => {
  const table = idle(battle(WEST, [DEVIOUS[0], EAST[1]], { round: 2 }), 0).choose({ do: 'retreat' });
  expect(table.state).toMatchObject({ initiative: 1, retreating: 1, outcome: null });
  table.activate(1).attack(3).hits(1).done().done().move([22, 5]);
  expect(table.model(3).harm).toBe(1);
  expect(types(table, 'retreat', 'shoot', 'move', 'roundEnd', 'leave').slice(1)).toEqual([
    'retreat',
    'shoot',
    'move',
    'roundEnd',
    'leave',
  ]);
  expect(table.state.models.map(({ status }) => status)).toEqual(['in-play', 'in-play', 'left', 'left']);
  expect(table.state).toMatchObject({ round: 2, over: true, outcome: { end: 'retreat' } });
});

test.each([
  ['the Defender on its Home Turf', 1, { objective: 'hunting-party', turf: true }, 1],
  ['the Attacker on the other’s Home Turf', 0, { objective: 'hunting-party', turf: true }, undefined],
  ['the Defender in the Wasteland', 1, { objective: 'hunting-party' }, undefined],
  ['the Defender in Control mode', 1, { turf: true }, undefined],
])('FF-TURN-5 a Retreat makes Nomads only of those at home: %s', (_, side, setting, nomadic) => {
  const table = battle(WEST, EAST, { ...setting, initiative: side });
  table.choose({ do: 'retreat' }).done();
  expect(table.state.over).toBe(true);
  expect(table.party(side).gains.nomadic).toBe(nomadic);
  expect(table.party(1 - side).gains.nomadic).toBeUndefined();
});

const TOKENS = [
  ['search', 12, 10],
  ['radiation', 12, 20],
  ['search', 30, 10],
];

test('FF-TURN-6 after a Retreat the other crew loots each Search Token: high die Caps, low die Parts', () => {
  const table = battle(WEST, EAST, { tokens: TOKENS }).choose({ do: 'retreat' }).done().roll(2, 9, 10, 4);
  expect(table.party(1)).toMatchObject({ caps: 19, parts: 6 });
  expect(table.party(0)).toMatchObject({ caps: 0, parts: 0 });
});

test('FF-TURN-6 FF-TURN-7 a game that runs its course gives no loot, and equal scores no reward', () => {
  const table = battle(WEST, EAST, { tokens: TOKENS, round: 4 }).pass().done();
  expect(table.state).toMatchObject({ over: true, outcome: { winner: null } });
  expect(table.state.sides.map(({ gains }) => gains)).toEqual([{}, {}]);
});

const SURE_SHOT = { at: [5, 5], weapons: ['focused-laser-musket'] };
const FRAIL = { at: [15, 5], special: { E: 1 } };

test('FF-TURN-7 the game ends at once when a crew has nobody left', () => {
  const table = battle([SURE_SHOT], [FRAIL]).activate(0).attack(1).hits(2).roll(3, 4);
  expect(table.state).toMatchObject({ round: 1, over: true, outcome: { winner: 0, end: 'wipe-out' } });
});

test('FF-TURN-7 it goes on while a model is still to arrive', () => {
  const table = battle([SURE_SHOT], [FRAIL, { status: 'reserve' }]);
  table.activate(0).attack(1).hits(2).done();
  expect(table.state.outcome).toBeNull();
  expect(table.prompt.seat).toBe(1);
});

test('FF-FAT-1 a Weary model rolls as a fresh one, and all Fatigue, but no Harm, clears with the Round', () => {
  const table = battle([{ ...WEST[0], fatigue: 1, harm: 2 }], [{ ...EAST[0], fatigue: 2 }]);
  expect(table.activate(0).attack(1).dice).toBe(4);
  table.hits(0).pass();
  expect(table.state.models).toMatchObject([{ fatigue: 0, harm: 2 }, { fatigue: 0 }]);
});

test('FF-FAT-2 Fatigue that an Exhausted model Suffers is lost', () => {
  const table = battle([WEST[0]], [{ ...EAST[0], fatigue: 2 }]);
  table.activate(0).attack(1).roll(1, 10, 10, 10).roll(10).roll(10);
  expect(table.model(1)).toMatchObject({ fatigue: 2, harm: 1, injuries: 0 });
  expect(table.told('fatigue')).toEqual([]);
});

test('FF-CREW-8 in crews of one Faction, the other crew’s models are Targets and the own ones never', () => {
  const table = battle(WEST, [{ at: [8, 5] }]).activate(0);
  expect(table.party(0).faction).toBe(table.party(1).faction);
  const [attack, ...others] = table.offered({ do: 'attack' });
  expect([attack.target, others]).toEqual([2, []]);
  table.refuses({ ...attack, target: 1 }, 'illegal').refuses({ ...attack, supporters: [2] }, 'supporters');
  table.refuses({ ...table.offered({ do: 'move' })[0], orders: [2] }, 'orders');
});
