import { expect, test } from 'vitest';
import { contentWith, gun } from '../../testing/proving-ground.ts';
import { homestead, rich } from '../../testing/settlement.ts';
import { suggestedFates, withCard } from './fates.ts';

const POOL = ['boosts/haymaker', 'cards/jet', 'cards/stimpak', 'boosts/long-legs'];

test('WW-SET-2: the Shed is offered the dearest item, and a unique one is kept beside it', () => {
  const content = contentWith({ cards: [gun('relic', { unique: true, caps: { 2020: 1, wave9: 1 } })] });
  const home = homestead({ content }).battle({ found: ['relic', 'jet', 'stimpak'] });
  expect(suggestedFates(home, 'keep').take).toEqual([2, 0]);
});

test('WW-SET-3: what the Stores have no room for goes to the Lockers', () => {
  const home = rich().build('lockers').set({ pool: POOL }).do('draw');
  expect(suggestedFates(home, 'select')).toEqual({ take: [2], lock: [1] });
});

test('a card that is chosen pushes out only as much as it must', () => {
  const home = rich().set({ pool: POOL }).do('draw');
  const taking = (take, place) => withCard(home, 'select', { take, lock: [] }, 'take', place).take;
  expect([taking([2], 1), taking([2], 0), taking([0], 3), taking([3, 0], 1)]).toEqual([[1], [0], [3, 0], [1]]);
});
