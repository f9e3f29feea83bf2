import { describe, expect, test } from 'vitest';
import { builtInContent } from '../content/built-in.ts';
import { ENEMY_TYPES, FACTIONS } from '../content/terms.ts';
import { MISS } from '../testing/proving-ground.ts';
import { errand, table } from '../testing/table.ts';

const story = (t) =>
  t.events
    .filter(({ type }) => ['pursue', 'attack', 'power', 'appear'].includes(type))
    .map(({ type, foe }) => (foe ? `${type} ${foe}` : type));
const tokens = (t) => t.state.enemies.filter(({ kind }) => kind === 'shield').map(({ place }) => place);

function crowded() {
  const t = table();
  for (const id of ['shield', 'star', 'critter-1', 'human-1', 'monster-1']) t.enemy(id, '1a');
  return t;
}

describe('the end of a round', () => {
  test('AB-COOP-4 AB-COOP-5 a card with only the loyal icon activates its two types, top first, and nothing else', () => {
    const t = crowded().endRound('star');
    expect(story(t)).toEqual(['pursue monster-1', 'pursue critter-1']);
    expect(t.state).toMatchObject({ power: 0, round: 2 });
  });

  test('AB-COOP-5 with the opposing icon, that faction then activates, advances, and gets the sheet’s effect', () => {
    expect(story(crowded().endRound('shield'))).toEqual([
      ...['pursue monster-1', 'pursue critter-1'],
      ...['pursue shield:0', 'power', 'appear shield:0'],
    ]);
  });

  test('AB-ACT-1 one type finishes its fights before the next moves, and the card is discarded', () => {
    const t = table();
    t.enemy('critter-1', '1a');
    t.enemy('monster-1');
    expect(story(t.endRound('monsters'))).toEqual(['attack monster-1']);
    expect(story(t.roll(MISS, MISS, MISS))).toEqual(['attack monster-1', 'pursue critter-1']);
    expect(t.state.decks.activation.discards).toEqual(['monsters']);
  });

  test('AB-COOP-6 the first player hands the role on, and the next round starts with the new one', () => {
    const t = table({ seats: 3 }).endRound('monsters');
    expect([t.asked, t.offered('seat', 'seat')]).toEqual(['firstPlayer 0', [0, 1, 2]]);
    t.do('seat', { seat: 2 }).endRound('humans');
    expect(t.logged('turn').map(({ seat }) => seat)).toEqual([0, 1, 2, 2, 0, 1]);
    expect(t.asked).toBe('firstPlayer 2');
  });

  test('AB-COOP-6 AB-ACT-5 AB-SOLO-1 AB-GEN-3 an empty activation deck is reshuffled, and advances nobody', () => {
    const t = table().deck('activation', 'monsters', 'humans').do('done').do('done').do('done');
    expect(t.prompt.cards.toSorted()).toEqual(['humans', 'monsters']);
    expect(t.answer('humans').state.power).toBe(0);
  });
});

describe('the sheet', () => {
  const withTokens = (...places) => {
    const t = table().set({ place: '2c' });
    for (const place of places) t.enemy('shield', place);
    return t;
  };

  test('AB-SCEN-6 few tokens are reinforced where the faction started', () => {
    expect(tokens(withTokens('7').endRound('shield'))).toEqual(['6', '1c']);
  });

  test('AB-SCEN-6 a faction with no start musters on the named space farthest from the survivors’ start', () => {
    expect(table({ loyal: 'shield' }).endRound('star').state.enemies).toMatchObject([{ kind: 'star', place: '2c' }]);
  });

  test('AB-SCEN-6 more tokens step once more, without attacking', () => {
    const t = withTokens('7', '3').endRound('shield');
    expect([tokens(t), t.logged('attack'), t.state.power]).toEqual([['5', '2c'], [], 1]);
  });

  test('AB-SCEN-6 many tokens advance the track again', () => {
    expect(withTokens('7', '7', '7', '7').endRound('shield').state.power).toBe(2);
  });

  test('AB-COOP-3 a quest that advances the loyal faction pays the bonus for each plus, and moves no token', () => {
    const t = errand([{ do: 'advance', faction: 'star', amount: 2 }]).do('quest');
    expect([t.seat().caps, t.state.power]).toEqual([9, 0]);
  });

  test('AB-COOP-3 a quest that advances the opposing faction moves the token, and pays nothing', () => {
    const t = errand([{ do: 'advance', faction: 'shield', amount: 2 }]).do('quest');
    expect([t.seat().caps, t.state.power]).toEqual([3, 2]);
  });

  test('AB-SCEN-6 the Railroad’s bonus is a choice of XP, caps or a C.A.M.P.', () => {
    const loyal = 'star';
    const paid = [0, 1, 2].map((index) => {
      const t = errand([{ do: 'advance', faction: loyal }], { scenario: 'commonwealth', loyal });
      t.do('quest').do('option', { index });
      return ['xp', 'caps', 'campGained'].filter((type) => t.logged(type).length > 0);
    });
    expect(paid).toEqual([['xp'], ['caps'], ['campGained']]);
  });
});

describe('the activation cards', () => {
  const cards = builtInContent.activations.all;

  test.each(cards.flatMap((card) => FACTIONS.map((loyal) => ({ ...card, loyal }))))(
    'AB-CARD-2 $id moves its two types, and the opposing faction if shown, for a team loyal to $loyal',
    ({ id, types, faction, loyal }) => {
      const t = table({ loyal });
      for (const kind of [...ENEMY_TYPES.map((type) => `${type}-1`), ...FACTIONS]) t.enemy(kind, '1a');
      const opposed = faction !== undefined && faction !== loyal;
      const movers = t
        .endRound(id)
        .logged('pursue')
        .map(({ foe }) => foe);
      expect(movers).toEqual([...types.map((type) => `${type}-1`), ...(opposed ? [`${faction}:0`] : [])]);
      expect(t.state.power).toBe(opposed ? 1 : 0);
    },
  );

  test('AB-CARD-2 show every type, and each faction twice, as the reference says', () => {
    expect(new Set(cards.flatMap(({ types }) => types))).toEqual(new Set(ENEMY_TYPES));
    const [star, shield] = FACTIONS.map((side) => cards.filter(({ faction }) => faction === side).length);
    expect([cards.length, star, shield]).toEqual([8, 2, 2]);
  });
});
