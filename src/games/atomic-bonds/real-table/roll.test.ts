import { expect, test } from 'vitest';
import { apply } from '../../../engine/game.ts';
import { range } from '../../../engine/lists.ts';
import { successChance } from '../rules/odds.ts';
import { OUR_DICE } from './box.ts';
import { bookkeeping } from './game.ts';
import { adviceFor, chancesOf, newRoll } from './roll-figures.ts';
import { tableOf } from './testing/table.ts';

/** Our faces (AB-DICE-2), by what they light and their pips; then the assist die's. */
const [HEAD_BODY_2, ARMS_LEGS_2, BODY_ARMS_1, BODY_LEGS_1, ARMS_0, LEGS_0] = range(6);
const [HIT, HIT_AND_CIRCLE, BLANK] = [0, 2, 4];
/** The first has a weapon with S and A, and so one reroll. The second has armour 1. */
const [WASTELANDER, DWELLER] = [0, 1];

function fight(seat, enemy, { assistant = null, distant = false, action = true } = {}) {
  const whole = { level: 2, areas: ['legs'], abilities: [], opposing: false, ...enemy };
  return { do: 'roll', seat, assistant, against: { type: 'fight', enemy: whole, distant, action } };
}

const trial = (difficulty, letters = []) => ({
  do: 'roll',
  seat: DWELLER,
  assistant: null,
  against: { type: 'test', difficulty, letters },
});

function play(table, roll, ...faces) {
  table.enter(roll);
  table.dice(...faces);
  return table.enter({ do: 'settle' });
}

test('AB-FIGHT-3 AB-FIGHT-5 AB-FIGHT-6 AB-ENEMY-3 AB-ENEMY-5 a kill costs damage, pays XP, and says what to do', () => {
  const lines = play(tableOf(), fight(DWELLER, { abilities: ['loot'] }), ARMS_LEGS_2, BODY_LEGS_1, ARMS_0);
  expect(lines).toEqual([
    'Hits: 2 (2 needed). Damage: (3 rolled − 1 armour) × level 2 = 4.',
    'Vault Dweller takes 4 damage.',
    'Vault Dweller kills the enemy.',
    'Vault Dweller gains 2 XP.',
    'Vault Dweller draws a loot card.',
    expect.stringContaining('put a new one of its type facedown'),
  ]);
});

test('AB-FIGHT-4 a fighter who is killed does the enemy no harm', () => {
  const table = tableOf();
  table.enter({ do: 'hp', seat: DWELLER, by: -12 });
  expect(play(table, fight(DWELLER, {}), ARMS_LEGS_2, BODY_LEGS_1, ARMS_0)).toContain('The enemy survives.');
  expect(table.state.survivors[DWELLER]).toMatchObject({ status: 'fallen', peg: null });
});

test('AB-ENEMY-4 AB-FIGHT-5 armour takes one more hit, radiation comes with damage, and a survivor retreats', () => {
  const table = tableOf();
  const lines = play(
    table,
    fight(DWELLER, { abilities: ['armor', 'radiation', 'retreat'] }),
    ARMS_LEGS_2,
    LEGS_0,
    ARMS_0,
  );
  expect(lines.at(-1)).toContain('turn it facedown');
  expect(table.state.survivors[DWELLER]).toMatchObject({ hp: 14, rads: 2 });
});

test('AB-ASSIST-2 AB-ASSIST-3 one circle against level 3 costs the assistant 3, and the kill pays 1 XP and 3', () => {
  const table = tableOf();
  const lines = play(
    table,
    fight(WASTELANDER, { level: 3, opposing: true }, { assistant: DWELLER }),
    LEGS_0,
    LEGS_0,
    ARMS_0,
    HIT_AND_CIRCLE,
  );
  expect(lines).toEqual(
    expect.arrayContaining(['Vault Dweller takes 3 damage.', 'Vault Dweller gains 1 XP.', 'Wastelander gains 3 XP.']),
  );
  expect(table.state.counts).toMatchObject({ bigKills: 1, factionKills: 1 });
});

test('AB-ASSIST-1 nobody assists themselves, or a test', () => {
  const table = tableOf();
  expect(() => table.enter(fight(DWELLER, {}, { assistant: DWELLER }))).toThrow('Only another survivor');
  expect(() => table.enter({ ...trial(3), assistant: WASTELANDER })).toThrow('only in a fight');
});

test('AB-FIGHT-1 AB-FIGHT-7 across a border, the only ranged side gains 1, and someone must be ranged', () => {
  const table = tableOf();
  const afar = { distant: true, action: false };
  expect(() => table.enter(fight(WASTELANDER, {}, afar))).toThrow('must be ranged');
  expect(play(table, fight(WASTELANDER, { abilities: ['ranged'] }, afar), LEGS_0, ARMS_0, ARMS_0)[0]).toContain(
    'Hits: 1 (2 needed). Damage: (1 rolled',
  );
  table.enter({ do: 'gear', seat: WASTELANDER, change: { ranged: true } });
  expect(play(table, fight(WASTELANDER, {}, afar), LEGS_0, ARMS_0, ARMS_0)[0]).toContain(
    'Hits: 2 (2 needed). Damage: (0 rolled',
  );
});

test('AB-CARD-3 a hit that a card gives to fight actions is not given when the enemy starts the fight', () => {
  const table = tableOf();
  table.enter({ do: 'gear', seat: DWELLER, change: { actionHits: 1 } });
  const hits = [true, false].map((action) =>
    play(table, fight(DWELLER, {}, { action }), LEGS_0, ARMS_0, ARMS_0)[0].slice(0, 7),
  );
  expect(hits).toEqual(['Hits: 2', 'Hits: 1']);
});

test('AB-DICE-3 AB-FIGHT-2 AB-TRAIT-3 AB-ASSIST-2 each rerolls their own dice, as often as letters and rest allow', () => {
  const table = tableOf();
  table.enter({ do: 'camp', seat: DWELLER });
  table.enter(fight(WASTELANDER, {}, { assistant: DWELLER }));
  table.dice(LEGS_0, HEAD_BODY_2, BODY_ARMS_1, BLANK);
  expect(adviceFor(table.state, table.state.roll, 'lead')).toEqual([1, 2]);
  table.enter({ do: 'reroll', role: 'lead', dice: [1, 2] });
  table.dice(ARMS_0, BODY_LEGS_1);
  expect(() => table.enter({ do: 'reroll', role: 'lead', dice: [0] })).toThrow('No reroll');
  expect(() => table.enter({ do: 'reroll', role: 'assistant', dice: [0] })).toThrow('No reroll');
  table.enter({ do: 'rested', role: 'assistant' });
  expect(() => table.enter({ do: 'reroll', role: 'assistant', dice: [1] })).toThrow('not part of this roll');
  table.enter({ do: 'reroll', role: 'assistant', dice: [0] });
  table.dice(HIT);
  expect(table.state.roll).toMatchObject({
    lead: { faces: [LEGS_0, ARMS_0, BODY_LEGS_1] },
    assistant: { faces: [HIT] },
  });
  expect(table.state.survivors[DWELLER].traits).toEqual([]);
});

test('AB-TEST-1 a test counts pips, and gives a reroll for each of its letters that is owned', () => {
  const table = tableOf();
  expect(play(table, trial(4), HEAD_BODY_2, BODY_ARMS_1, LEGS_0)).toEqual([
    'Vault Dweller fails (pips: 3, needed: 4).',
  ]);
  table.enter(trial(4, ['P', 'L']));
  table.dice(HEAD_BODY_2, BODY_ARMS_1, LEGS_0);
  table.enter({ do: 'reroll', role: 'lead', dice: [2] });
  table.dice(BODY_LEGS_1);
  expect(() => table.enter({ do: 'reroll', role: 'lead', dice: [2] })).toThrow('No reroll');
  expect(table.enter({ do: 'settle' })).toEqual(['Vault Dweller passes (pips: 4, needed: 4).']);
});

test.each([
  [[0, 0], 'has 3 dice, not 2'],
  [[0, 0, 0, 0], 'has 3 dice, not 4'],
  [[0, 6, 0], 'Die 2 has 6 sides'],
  [[0, 0, 1.5], 'Die 3 has 6 sides'],
])('AB-DICE-1 the dice %j cannot have been rolled', (faces, reason) => {
  const table = tableOf();
  table.enter(trial(3));
  expect(() => table.dice(...faces)).toThrow(reason);
});

test('AB-TEST-2 the odds are exact, and follow the faces that the players describe', () => {
  const table = tableOf();
  const odds = () =>
    [3, 4, 5].map((difficulty) => successChance(chancesOf(table.state, newRoll(trial(difficulty)))).toFraction());
  expect(odds()).toEqual(['17/27', '10/27', '4/27']);
  const vats = OUR_DICE.vats.map(({ areas }, side) => ({ areas, pips: side % 2 }));
  table.correct({ of: 'faces', dice: { ...OUR_DICE, vats } });
  expect(odds()).toEqual(['1/8', '0', '0']);
});

test('AB-FIGHT-5 the odds of an assisted fight are the share of all throws that kill in play', () => {
  const roll = fight(DWELLER, { areas: ['head', 'arms'], abilities: ['armor'] }, { assistant: WASTELANDER });
  const table = tableOf();
  table.enter({ do: 'gear', seat: WASTELANDER, change: { weapon: [] } });
  table.enter({ do: 'hp', seat: DWELLER, by: -10 });
  table.enter(roll);
  const throws = range(6 ** 4).map((count) => range(4).map((die) => Math.floor(count / 6 ** die) % 6));
  const kills = throws.filter((faces) => {
    const { state } = apply(bookkeeping, table.state, { prompt: table.state.prompt, answer: faces });
    const events = bookkeeping.advance(state, { prompt: state.prompt, answer: { do: 'settle' } });
    return events.some(({ type }) => type === 'kill');
  });
  expect(kills.length).toBeGreaterThan(0);
  expect(successChance(chancesOf(table.state, table.state.roll)).mul(throws.length).valueOf()).toBe(kills.length);
});

test('a die can be turned, and a roll called off, by hand', () => {
  const table = tableOf();
  table.enter(trial(3));
  expect(() => table.correct({ of: 'die', role: 'lead', die: 0, face: 0 })).toThrow('not part of this roll');
  table.dice(LEGS_0, LEGS_0, LEGS_0);
  expect(table.correct({ of: 'die', role: 'lead', die: 1, face: HEAD_BODY_2 })).toEqual([
    'Corrected by hand: die 2 shows head/body, 2 pips.',
  ]);
  expect(table.state.roll.lead.faces).toEqual([LEGS_0, HEAD_BODY_2, LEGS_0]);
  table.correct({ of: 'roll' });
  expect(table.state.roll).toBeNull();
});
