import { describe, expect, test } from 'vitest';
import {
  allows,
  BOSS,
  GRUNT,
  gains,
  placers,
  prepare,
  put,
  scores,
  until,
  untilOver,
  untilScored,
  valuesOf,
} from '../../testing/preparing.ts';
import { battle } from '../../testing/table.ts';

describe('FF-OBJ-0 unless stated', () => {
  test('the Attacker deploys first and has the Initiative, and 4 Rounds with even points are a draw', () => {
    const table = until(prepare([BOSS], [GRUNT], { attacker: 1, layout: null }), 'turn');
    expect([table.prompt.seat, table.told('deploy').map(({ model }) => model)]).toEqual([1, [1, 0]]);
    expect(untilOver(table).state).toMatchObject({ round: 4, outcome: { winner: null, end: 'rounds' } });
    expect(gains(table)).toEqual([{}, {}]);
  });

  test('Search Tokens are placed in turn, the Defender’s first', () => {
    expect(placers(prepare([BOSS], [GRUNT]), 'search')).toEqual([1, 0, 1, 0, 1]);
  });
});

describe('FF-OBJ-1 Skirmish', () => {
  test('has the lower Reputation attack, from the corner that the Roll Off winner picks', () => {
    const table = until(prepare([BOSS], [GRUNT], { attacker: null }), 'corner');
    expect([table.state.attacker, table.prompt.seat]).toEqual([1, 1]);
    until(table.choose({ amount: 1 }), 'deploy');
    expect([allows(table, 21.6, 14.4), allows(table, 21.5, 5), allows(table, 30, 14.5)]).toEqual([true, false, false]);
    put(table, 30, 5);
    expect([allows(table, 14.4, 9.6), allows(table, 5, 9.5)]).toEqual([true, false]);
  });

  test('keeps Search Tokens outside the zones, and over 4" apart', () => {
    const table = until(prepare([BOSS], [GRUNT]), 'corner').choose({ amount: 0 });
    expect([allows(table, 15.4, 5), allows(table, 25, 20)]).toEqual([false, false]);
    put(table, 18, 5);
    expect([allows(table, 18, 10), allows(table, 18, 10.1)]).toEqual([false, true]);
  });

  const foes = [{ at: [30, 5] }, { status: 'out' }, { status: 'out', role: 'champion' }, { status: 'fled' }];
  const won = (location) => untilScored(battle([{ at: [5, 5] }], foes, { round: 4, location }));

  test('scores 2 for a Grunt, 3 for a Champion and 1 for a model that fled', () => {
    expect(won('wasteland').told('won')).toMatchObject([{ side: 0, scores: [6, 0] }]);
  });

  test('gives two dice of Caps in the Wasteland, and a choice of 1 Control in a park', () => {
    expect(gains(won('wasteland').roll(3, 9))).toEqual([{ caps: 12 }, {}]);
    expect(valuesOf(won('galactic-zone'))).toEqual(['control', 'caps']);
    expect(gains(won('galactic-zone').choose({ value: 'control' }))).toEqual([{ control: 1 }, {}]);
  });
});

describe('FF-OBJ-8 FF-OBJ-9 the Reach stand-ins', () => {
  /** The winner is given its points, and the rewards of the scenario itself are left out. */
  function rewards(objective, winner) {
    const sides = [0, 1].map((side) => ({ points: side === winner ? [{ source: 'rules/rummage', amount: 50 }] : [] }));
    const table = battle([{ at: [5, 5] }], [{ at: [30, 5] }], { objective, round: 5, sides });
    const told = untilOver(table).events.filter(({ source }) => source === `objectives/${objective}`);
    const of = (side) => told.filter((event) => event.side === side && event.type !== 'dice');
    const summary = (side) => Object.fromEntries(of(side).map(({ value, amount }) => [value, amount]));
    return [table.content.objectives.get(objective).scenario, table.state.turf, summary(winner), summary(1 - winner)];
  }

  test.each([
    ['hunting-party', 'skirmish', { reach: 1 }],
    ['annihilation', 'skirmish', { reach: 1 }],
    ['scavenge-caps', 'skirmish', { caps: 20 }],
    ['scavenge-parts', 'skirmish', { parts: 5 }],
    ['duel', 'rumble', { reach: 1 }],
    ['reach-ambush', 'ambush', { reach: 1 }],
    ['exert-power', 'land-grab', { reach: 1 }],
    ['investigate', 'retrieval-run', { scouting: 3 }],
    ['search-for-a-vault-key', 'retrieval-run', { vaultKey: 1 }],
    ['secure-a-vault', 'land-grab', { vaultRoll: 1 }],
  ])('%s is a %s that rewards either winner', (objective, scenario, reward) => {
    for (const winner of [0, 1])
      expect(rewards(objective, winner)).toEqual([scenario, false, { xp: 2, ...reward }, {}]);
  });

  test.each([
    ['pillage', 'stockpile-raid', { pillage: 20 }, {}],
    ['rescue', 'stockpile-raid', { rescue: 1 }, {}],
    ['occupy', 'land-grab', { occupy: 1 }, {}],
    ['raid', 'land-grab', {}, { nomadic: 1 }],
    ['assault', 'land-grab', {}, { facilityLost: 1 }],
  ])('%s is a %s on Home Turf, where the Defender wins XP alone', (objective, scenario, reward, forfeit) => {
    expect(rewards(objective, 0)).toEqual([scenario, true, { xp: 2, ...reward }, forfeit]);
    expect(rewards(objective, 1)).toEqual([scenario, true, { xp: 2 }, {}]);
  });

  test('scavenge-chems scores only 3 for each Rummage, and gives 2 Rare rolls', () => {
    const table = battle([{ at: [5, 5] }, { status: 'out' }], [{ at: [30, 5] }], {
      objective: 'scavenge-chems',
      round: 4,
      tokens: [['search', 6, 5]],
    });
    table.activate(0).choose({ do: 'rummage' }).roll(1, 2);
    expect(scores(table)).toEqual([3, 0]);
    expect(untilScored(table).roll(1, 1).roll(3).roll(6).party(0).chems).toEqual(['med-x', 'buffout']);
  });

  test('a Scavenge Objective turns Rummaging on', () => {
    const rummageIn = (objective) => prepare([BOSS], [GRUNT], { objective, rummage: false }).state.rummage;
    expect([rummageIn('scavenge-caps'), rummageIn('hunting-party')]).toEqual([true, false]);
  });

  test('Control is read as Reach, and a Retreat from a lost Raid makes the Defender Nomadic once', () => {
    const table = battle([{ at: [5, 5] }], [{ at: [30, 5] }], {
      objective: 'raid',
      round: 2,
      initiative: 1,
      tokens: [['objective', 30, 8]],
    });
    expect(gains(untilOver(table.choose({ do: 'retreat' })))).toEqual([
      { reach: 1, xp: 2 },
      { reach: -2, nomadic: 1 },
    ]);
  });
});
