import { describe, expect, test } from 'vitest';
import { League } from '../../testing/league.ts';

const NOTHING = { caps: 0, parts: 0, chems: [], facility: null };
const THREE = { factions: ['the-pack', 'survivors', 'brotherhood-of-steel'] };

describe('FF-SA-15 Negotiate Release', () => {
  const PURSE = { caps: 30, parts: 4, chems: ['med-x'], turf: 'bog', facilities: ['lookout'] };
  const PRICE = { caps: 20, parts: 3, chems: ['med-x'], facility: 'lookout' };
  const asking = () => League.seasoned().correct(0, PURSE).hold(3, 1).act('negotiate').pick({ model: 3 });
  const offer = (league, given) => league.input(league.prompt().id, { do: 'offer', offer: { ...NOTHING, ...given } });

  test.each([2, 9])('if it is agreed, %i pays and the model returns', (face) => {
    const league = offer(asking(), PRICE);
    expect(league.prompt().about).toMatchObject({ topic: 'accept', crew: 1, offer: PRICE });
    league.pick().roll([face]);
    expect(league.model(3)).toMatchObject({ absent: false, captivity: null });
    expect(league.state.crews).toMatchObject([
      { caps: 10, parts: 1, chems: [], facilities: ['lookout'], story: { actions: 1 } },
      { caps: 20, parts: 3, chems: ['med-x'], facilities: [] },
    ]);
    league.act('scout', 1).pick({ model: 11 }, 1).test(6, 1, 1).finish();
    expect(league.sheet(1).loans).toEqual([]);
  });

  test('on 1 it dies and on 10 it returns, and neither is paid for', () => {
    const [dead, back] = [1, 10].map((face) => offer(asking(), PRICE).pick().roll([face]));
    expect([dead.model(3), back.model(3).absent]).toEqual([undefined, false]);
    expect([dead.sheet(), back.sheet()]).toMatchObject([PURSE, PURSE]);
  });

  test('a refusal gives 2 XP, and the captor must make its Captive action, free', () => {
    const league = offer(asking(), { caps: 1 }).done().roll([10]);
    expect([league.booked('xp', 'negotiate'), league.sheet(1).story.actions]).toEqual([2, 2]);
    expect(league.sheet(1).models.at(-1).id).toBe(3);
  });

  test('the captor answers and rolls also between its own Story Phases', () => {
    const league = offer(asking().skipTo(undefined, 1), {}).done().roll([1]);
    expect([league.model(3).absent, league.sheet(1).story]).toEqual([false, null]);
  });

  test.each([{ caps: 31 }, { parts: 5 }, { caps: -1 }, { chems: ['med-x', 'med-x'] }, { facility: 'factory' }])(
    'it cannot offer %o',
    (given) => expect(asking().refusal((league) => offer(league, given))).toBe('offer'),
  );

  test('FF-TURF-3: it cannot lend its Tunnels', () => {
    const digging = asking().correct(0, { facilities: ['tunnels'] });
    expect(digging.refusal((league) => offer(league, { facility: 'tunnels' }))).toBe('offer');
  });

  test('nobody waits for a captor that leaves, or that has dealt with the Captive meanwhile', () => {
    const left = offer(asking(), PRICE).command({ do: 'leave', crew: 1 });
    expect([left.topic(), left.model(3).absent, left.sheet().caps]).toEqual(['action', false, 30]);
    const late = offer(asking(), PRICE).act('captive', 1).pick({}, 1).roll([2], 1);
    expect([late.topic(), late.model(3), late.sheet().caps]).toEqual(['action', undefined, 30]);
  });
});

describe('FF-SA-16 Set Bounty', () => {
  /** The third crew has put 15 Caps on model 3. */
  const wanted = () => League.seasoned(THREE).edit(3, { bounties: [{ by: 2, caps: 15 }] });

  test('each Reach spent is 5 Caps on a rival’s model, and Bounties add up', () => {
    const league = League.seasoned().correct(0, { reach: 4 }).act('bounty');
    expect(league.choices('model')).toEqual(league.sheet(1).models.map(({ id }) => id));
    expect(league.pick({ model: 14 }).choices('amount')).toEqual([1, 2, 3, 4]);
    league.pick({ amount: 1 }).act('bounty').pick({ model: 14 }).pick({ amount: 2 });
    expect([league.model(14).bounties, league.sheet().reach]).toEqual([[{ by: 0, caps: 15 }], 1]);
  });

  test('put Out by a third crew, it takes the worse of two Aftermath dice, and if it dies that crew collects', () => {
    expect(wanted().fall(3).roll([10, 3]).roll([1]).sheet(1).caps).toBe(15);
    const hurt = wanted().fall(3).roll([3, 10]).roll([2]);
    expect([hurt.sheet(1).caps, hurt.model(3)]).toMatchObject([0, { penalties: ['S'], bounties: [{ caps: 15 }] }]);
  });

  test('not so if the crew that set it, a guest, or nobody put it Out', () => {
    const leagues = [
      wanted().battle({ crews: [0, 2], accounts: [{ out: [{ model: 3, byFoe: true }] }] }),
      wanted().correct(1, { guest: true }).fall(3),
      wanted().fall({ model: 3, byFoe: false }),
    ];
    for (const league of leagues)
      expect(
        league
          .roll([3])
          .roll([1])
          .state.crews.map(({ caps }) => caps),
      ).toEqual([0, 0, 0]);
  });

  test('a captor may collect in place of its roll, which removes the model', () => {
    const asked = () => wanted().hold(3, 1).act('captive', 1).pick({ model: 3 }, 1);
    const league = asked().pick({}, 1);
    expect([league.model(3), league.sheet(1)]).toMatchObject([undefined, { caps: 15, story: { actions: 1 } }]);
    expect(asked().done(1).roll([1], 1).sheet(1).caps).toBe(0);
  });
});
