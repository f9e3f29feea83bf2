import { expect, test } from 'vitest';
import { builtInContent } from '../../content/built-in.ts';
import { RULESETS } from '../editions.ts';
import { buyAll, unspent, whyNotBuy } from './purchase.ts';

const { classic, 'v1.5': simulator } = RULESETS;
const bottles = (count) => Array(count).fill('bottle');
const market = (effects, icons, more = {}) => ({
  effects,
  icons,
  critical: false,
  bought: [],
  earlier: { action: [], activation: [] },
  ...more,
});
const once = [{ cost: ['bottle'], effect: 'damage1' }];
const thrice = [{ ...once[0], limit: 3 }];
const pair = [{ cost: ['bottle', 'star'], effect: 'stunned' }];

test('an effect needs every icon of its price (WW-DMG-10)', () => {
  expect(whyNotBuy(classic, market(pair, ['star', 'damage', 'bottle']), 0)).toBeNull();
  expect(whyNotBuy(classic, market(pair, bottles(2)), 0)).toBe('WW-DMG-11');
});

test('each icon pays once (WW-DMG-11)', () => {
  const spent = market([...once, ...pair], ['bottle', 'star'], { bought: [0] });
  expect(unspent(spent)).toEqual(['star']);
  expect(whyNotBuy(classic, spent, 1)).toBe('WW-DMG-11');
});

test('an attack has only its own icons, whatever an earlier one bought or left (WW-DMG-12)', () => {
  const earlier = { action: [0], activation: [0] };
  expect([0, 1].map((count) => buyAll(classic, market(thrice, bottles(count), { earlier }), [0]))).toEqual([[], [0]]);
});

test('classic: once in an action, or as often in an attack as the circled number says (WW-DMG-13)', () => {
  expect(buyAll(classic, market(once, bottles(4)), [0])).toEqual([0]);
  expect(buyAll(classic, market(thrice, bottles(4)), [0])).toEqual([0, 0, 0]);
  const after = (action) => whyNotBuy(classic, market(once, bottles(1), { earlier: { action, activation: [0] } }), 0);
  expect([after([0]), after([])]).toEqual(['WW-DMG-13', null]);
});

test('v1.5: once in an activation, whatever the circled number (WW-DMG-14)', () => {
  expect(buyAll(simulator, market(thrice, bottles(4)), [0])).toEqual([0]);
  const earlier = { action: [], activation: [0] };
  expect(whyNotBuy(simulator, market(once, bottles(1), { earlier }), 0)).toBe('WW-DMG-14');
});

test('the crit meter’s effects need a critical attack, and the others do not mind one (WW-DMG-15)', () => {
  const effects = [{ ...once[0], criticalOnly: true }, ...once];
  expect(whyNotBuy(classic, market(effects, bottles(2)), 0)).toBe('WW-DMG-15');
  expect(buyAll(classic, market(effects, bottles(2), { critical: true }), [0, 1])).toEqual([0, 1]);
});

test('the Laser Rifle pierces for one bottle and sets on fire for two (WW-DMG-16)', () => {
  const { effects } = builtInContent.cards.get('laser-rifle');
  const bought = (count) => buyAll(classic, market(effects, bottles(count)), [1, 0]).map((at) => effects[at].effect);
  expect([1, 2, 3].map(bought)).toEqual([['ignoreArmour1'], ['onFire'], ['onFire', 'ignoreArmour1']]);
});
