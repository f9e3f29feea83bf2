import { expect, test } from 'vitest';
import { builtInContent as content } from '../../content/built-in.ts';
import { AIM } from '../fields.ts';
import { attackOdds, strikeOdds, testChance } from './attack-odds.ts';
import { stage } from './matchup.ts';

const staged = (asked = {}) =>
  stage(content, {
    ...{ edition: 'classic', prices: 'wave9', attacker: 'settler', weapon: 'laser-rifle', attackerCards: [] },
    ...{ distance: 'short', cover: 0, quick: false, critical: false },
    ...{ target: 'raider', targetCards: [], regular: 0, radiation: 0, suitDamage: 0, ...asked },
  });
const oddsOf = ({ world, model, order }) => attackOdds(world, model, order);
const written = (chances) => chances.map(([points, chance]) => `${points}: ${chance.toFraction()}`);

test('the chance to hit is that of the test, also for a shot at a point', () => {
  const table = staged({ weapon: 'fragmentation-grenade', cover: 1 });
  const chance = testChance(content.dice, table.sheet.test);
  expect(oddsOf(table).hit).toEqual(chance);
  expect(oddsOf({ ...table, order: { ...table.order, target: AIM } }).hit).toEqual(chance);
});

test('a critical attack always hits, with its box’s damage and its free bottle', () => {
  const { hit, damage } = oddsOf(staged({ critical: true, targetCards: ['t-60-power-armor'] }));
  expect([hit.toFraction(), damage[0][0], damage.at(-1)[0]]).toEqual(['1', 1, 5]);
});

test('an effect that this activation has used is not bought again under v1.5', () => {
  const meanAfter = (edition, used) => {
    const table = staged({ edition, targetCards: ['combat-armor'] });
    const bought = used.map((effect) => [table.order.item, effect]);
    table.world.state.acts.push({ model: table.model.id, handler: null, bought });
    return oddsOf(table).mean.valueOf();
  };
  expect(meanAfter('classic', [0, 1])).toBe(meanAfter('classic', []));
  expect(meanAfter('v1.5', [0, 1])).toBeLessThan(meanAfter('v1.5', []));
});

test('a blast adds its target bonus, and cover does not raise its target’s armour', () => {
  const { damage } = oddsOf(staged({ weapon: 'fragmentation-grenade', cover: 1 }));
  expect(damage.map(([points]) => points)).toEqual([0, 3, 4, 5, 6]);
});

test('a strike meets cover, and a suit takes its points before the wearer', () => {
  const strike = { damage: [['physical', 4]], icons: [], effects: [] };
  const on = (asked, cover) => {
    const { world, target } = staged(asked);
    return strikeOdds(world, target, strike, cover);
  };
  expect(written(on({}, true).damage)).toEqual(['3: 1/3', '4: 2/3']);
  const suited = { targetCards: ['t-60-power-armor'], regular: staged().health - 1 };
  expect(on(suited, false).removed.toFraction()).toBe('0');
  expect(on({ ...suited, suitDamage: 3 }, false).removed.toFraction()).toBe('1/2');
});

test.each([
  [{ attacker: 'dogmeat' }, 'noSkill'],
  [{ weapon: 'dog-bite' }, 'notTheirs'],
  [{ weapon: '10mm-pistol', distance: 'long' }, 'outOfRange'],
  [{ weapon: 'hunting-rifle', critical: true }, 'noCritical'],
  [{ regular: 20 }, 'down'],
  [{ attacker: 'deathclaw', weapon: 'deathclaw-crush', distance: 'long' }, null],
])('%o meets the obstacle %s', (asked, obstacle) => {
  expect(staged(asked).obstacle).toBe(obstacle);
});
