import { describe, expect, test } from 'vitest';
import { League, MODES } from '../../testing/league.ts';
import { obstacleTo } from './list.ts';

// The Leader 0 has 5556653, and the Grunt 3 has 4443442. Luck Dice are rolled first.
const having = (fields, mode = 'reach') => League.seasoned({ mode }).correct(0, fields);

describe('FF-SA-6 Recuperate', () => {
  test.each(MODES)('in %s mode each Seriously Injured model tests 2E, and a Pass cures one penalty', (mode) => {
    const league = League.seasoned({ mode })
      .edit(0, { penalties: ['S', 'P'] })
      .edit(3, { penalties: ['E'] });
    league.act('recuperate').roll([5, 5]).roll([5, 5]).pick({ value: 'P' }).roll([4, 4]);
    expect([league.model(0).penalties, league.model(3).penalties, league.topic()]).toEqual([['S'], ['E'], 'action']);
  });

  test.each(MODES)('in %s mode: only Reach mode cures a penalty from the game just played', (mode) => {
    const league = League.seasoned({ mode }).fall(1).roll([3]).roll([4]);
    expect(league.choices().includes('recuperate')).toBe(mode === 'reach');
    expect(obstacleTo(league, league.sheet(), 'recuperate')).toBe(mode === 'reach' ? undefined : 'freshInjuries');
    expect(league.finish().act('recuperate').test(2, 1).model(1).penalties).toEqual([]);
  });

  test('an Infirmary adds a die, and cures one per Hit', () => {
    const league = having({ facilities: ['infirmary'] }).edit(0, { penalties: [...'SPC'] });
    league.act('recuperate').test(3, 2).pick({ value: 'S' }).pick({ value: 'C' });
    expect(league.model(0).penalties).toEqual(['P']);
  });

  test('a Captive is not treated', () => {
    expect(
      League.seasoned()
        .edit(3, { penalties: ['S'] })
        .hold(3, 1)
        .battle()
        .choices(),
    ).not.toContain('recuperate');
  });
});

describe('FF-SA-7 Scout', () => {
  const sent = (league) => league.act('scout').pick({ model: 3 });

  test('one model tests 2P, with Fortune Smiles, for 2 Scouting Points a Hit', () => {
    expect(sent(League.seasoned()).roll([4, 5]).roll([4]).sheet().scouting).toBe(4);
  });

  test('in Control mode a Hit is 1 point, in a chosen Location', () => {
    const { locations, scouting } = sent(League.seasoned({ mode: 'control' }))
      .test(2, 2)
      .pick({ value: 'wasteland' })
      .sheet();
    expect([locations.at(-1), scouting]).toEqual([{ id: 'wasteland', control: 0, scouting: 2 }, 0]);
  });

  test.each(MODES)('in %s mode a Fail makes it Absent for the next game', (mode) => {
    const league = sent(League.seasoned({ mode })).roll([5, 5]).finish();
    expect(league.model(3).absent).toBe(true);
    expect(league.battle().finish().model(3).absent).toBe(false);
  });

  test('FF-PERK-2 Wayfinder tests 3P, and a Lookout adds four dice', () => {
    const dice = (league) => sent(league).prompt().sides.length;
    const lookout = () => having({ facilities: ['lookout'] });
    const wayfinder = (league) => league.edit(3, { perks: ['wayfinder'] });
    expect([wayfinder(League.seasoned()), lookout(), wayfinder(lookout())].map(dice)).toEqual([3, 6, 7]);
  });
});

describe('FF-SA-8 Barter', () => {
  const sent = (league) => league.act('barter').pick({ model: 0 });
  const parks = {
    locations: [
      { id: 'galactic-zone', control: 4, scouting: 0 },
      { id: 'kiddie-kingdom', control: 1, scouting: 0 },
    ],
  };

  test('one model tests 3C, with a die per Reach, for 3 Caps a Hit, or 4 with a Trader Outpost', () => {
    expect(
      sent(having({ reach: 2 }))
        .roll([7, 7, 7, 6, 6])
        .sheet().caps,
    ).toBe(6);
    expect(
      sent(having({ facilities: ['trader-outpost'] }))
        .test(3, 2)
        .sheet().caps,
    ).toBe(8);
  });

  test('a crew with 6 Reach or more then loses 1', () => {
    expect(
      [5, 6].map(
        (reach) =>
          sent(having({ reach }))
            .test(3 + reach, 0)
            .sheet().reach,
      ),
    ).toEqual([5, 5]);
  });

  test('Control mode rolls a die per Control in one park, and adds those tied for highest', () => {
    const caps = (faces) => having(parks, 'control').act('barter').roll(faces).sheet().caps;
    expect([caps([2, 9, 4, 4]), caps([7, 1, 7, 7])]).toEqual([9, 21]);
  });

  test('FF-PERK-4 Cap Collector doubles the Caps, whoever barters, unless it is Absent', () => {
    const collector = (league, absent = false) => league.edit(1, { perks: ['cap-collector'], absent });
    expect(sent(collector(League.seasoned())).test(3, 2).sheet().caps).toBe(12);
    expect(sent(collector(League.seasoned(), true)).test(3, 2).sheet().caps).toBe(6);
    expect(collector(having(parks, 'control')).act('barter').roll([1, 2, 3, 9]).sheet().caps).toBe(18);
  });
});

describe('FF-SA-10 Craft Chems', () => {
  const sent = (fields) =>
    having({ facilities: ['chem-lab'], ...fields })
      .act('craft')
      .pick({ model: 3 });

  test('it tests 4I: a Rare roll per Luck Hit, and any Common dose per other Hit, which last (FF-STORY-6)', () => {
    const league = sent().roll([4, 5, 4, 5]).roll([1]).roll([8]);
    expect(league.choices()).toEqual(['rad-x', 'psycho', 'nuka-cola', 'stimpak', 'steady', 'jet']);
    league.pick({ value: 'jet' }).pick({ value: 'jet' }).finish();
    expect(league.sheet().chems).toEqual(['hydra', 'jet', 'jet']);
  });

  test('FF-CHEM-1: a fourth dose of a kind is lost', () => {
    expect(
      sent({ chems: Array(3).fill('hydra') })
        .roll([1, 9, 9, 9])
        .roll([9])
        .roll([8])
        .sheet().chems,
    ).toHaveLength(3);
  });

  test('it takes a Chem Lab', () => {
    expect(League.seasoned().battle().choices()).toEqual(['training', 'scout', 'barter', 'settle']);
  });
});
