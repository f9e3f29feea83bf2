import fc from 'fast-check';
import Fraction from 'fraction.js';
import { expect, test } from 'vitest';
import { chanceThat } from '../../../../dice/chances.ts';
import { builtInContent } from '../../content/built-in.ts';
import { RULESETS } from '../editions.ts';
import { shotOdds } from './shot.ts';

const { dice } = builtInContent;
const TYPES = ['physical', 'energy', 'radiation'];

function oddsOf(asked) {
  const { edition = 'classic', skill, pool = {}, damage, effects = [], armour = {}, buying = 'listed' } = asked;
  const { critical = false, hardened = 0, health = 9, regular = 0, suit = 0 } = asked;
  const rules = RULESETS[edition];
  return shotOdds(dice, {
    rules,
    test: { skill, pool, blanksToDamage: hardened, certain: critical },
    strike: { damage, icons: [] },
    market: { effects, critical, earlier: { action: [], activation: [] } },
    buying,
    defender: {
      rules,
      armour: { physical: [0, 0], energy: [0, 0], radiation: [0, 0], ...armour },
      tokens: { regular, radiation: 0, suit: suit ? { capacity: suit, damage: 0, degraded: false } : null },
      health,
      degradedHealth: health,
      ignoresPoison: false,
    },
  });
}

const two = [['physical', 2]];

test('the published chances to pass and to block (WW-ODD-2)', () => {
  expect([1, 10].map((skill) => oddsOf({ skill, damage: two }).hit.toFraction())).toEqual(['1/4', '17/20']);
  const blocks = (rating) => {
    const { damage } = oddsOf({
      skill: 1,
      critical: true,
      damage: [['physical', 4]],
      armour: { physical: [rating, 0] },
    });
    return [1, 2, 3, 4].map((least) => Math.round(100 * chanceThat(damage, (points) => 4 - points >= least)));
  };
  expect([1, 2, 3, 4].map(blocks)).toEqual([
    [33, 0, 0, 0],
    [58, 25, 0, 0],
    [83, 50, 25, 0],
    [100, 67, 42, 17],
  ]);
});

test.each([
  ['10mm-pistol', 'short', 0, 5, [1, 0], '1583/2880 431/320 11/45'],
  ['combat-rifle', 'short', 0, 4, [3, 0], '119/288 7513/11520 1441/17280'],
  ['hunting-rifle', 'long', 0, 7, [0, 0], '31/40 43/24 161/720'],
  ['sledgehammer', 'short', 1, 8, [3, 1], '6659/8640 171287/207360 5197/103680'],
  ['laser-rifle', 'short', 0, 6, [3, 1], '67/120 159/320 11/1440'],
])('%s at %s range has its known odds (WW-ODD-3)', (id, band, black, skill, rating, expected) => {
  const weapon = builtInContent.cards.get(id);
  const pool = { black, ...weapon[band].dice };
  for (const buying of ['listed', 'best']) {
    const { hit, mean, damage } = oddsOf({
      ...weapon,
      critical: false,
      skill,
      pool,
      buying,
      armour: { physical: rating, energy: rating },
    });
    const figures = [hit, mean, chanceThat(damage, (points) => points >= 3)];
    expect(figures.map((figure) => figure.toFraction()).join(' ')).toBe(expected);
  }
});

test('a die that helps to hit adds no damage, so hit and damage are not independent (WW-ODD-1)', () => {
  const attack = { skill: 4, pool: { green: 1 }, damage: two };
  const { hit, mean } = oddsOf(attack);
  // The two `damage` faces pass on 8 faces of the skill die, out of 111 passing pairs.
  expect([hit, mean.div(hit)].map((figure) => figure.toFraction())).toEqual(['37/80', '238/111']);
  expect(oddsOf({ ...attack, critical: true }).mean.toFraction()).toBe('13/6');
});

// The brute force below is written from the rulebook, and shares nothing with the rules but the faces of the dice.
const product = (lists) =>
  lists.reduce((rows, list) => rows.flatMap((row) => list.map((each) => [...row, each])), [[]]);
const count = (list, wanted) => list.filter((each) => each === wanted).length;
const affordable = (icons, bought) => {
  const prices = bought.flatMap(({ cost }) => cost);
  return prices.every((price) => count(prices, price) <= count(icons, price));
};

function purchases({ effects, edition, critical, buying }, icons) {
  const most = ({ limit, criticalOnly }) => (criticalOnly && !critical ? 0 : edition === 'v1.5' ? 1 : limit);
  const uses = effects.map((effect) => Array(most(effect)).fill(effect));
  if (buying === 'listed') {
    const bought = [];
    for (const next of uses.flat()) if (affordable(icons, [...bought, next])) bought.push(next);
    return [bought];
  }
  const choices = uses.map((all) => [[], ...all.map((_, index) => all.slice(0, index + 1))]);
  return product(choices)
    .map((choice) => choice.flat())
    .filter((bought) => affordable(icons, bought));
}

function land({ edition, damage, armour, health, regular, suit }, icons, bought, rolls) {
  const uses = (name) => bought.filter(({ effect }) => effect === name).length;
  const passed = { physical: 0, energy: 0, radiation: 0 };
  for (const [index, [type, base]] of damage.entries()) {
    if (armour[type] === 'immune') continue;
    const total = base + (index === 0 ? count(icons, 'damage') + uses('damage1') : 0);
    const ignoring = index === 0 ? Math.min(total, uses('ignoreArmour1')) : 0;
    const rating = armour[type][0] - count(icons, 'reduce') - uses('reduceArmour1');
    passed[type] = Math.max(ignoring, total - armour[type][1] - (rolls[index] <= rating ? rolls[index] : 0));
  }
  const fire = edition === 'v1.5' && uses('onFire') > 0 ? 1 : 0;
  const plain = passed.physical + passed.energy;
  const points = plain + passed.radiation + fire;
  const onWearer = Math.max(0, plain - suit);
  const rads = Math.max(0, passed.radiation - Math.max(0, suit - plain));
  const tokens = edition === 'v1.5' ? regular + Math.max(0, points - suit) : Math.max(regular + onWearer, rads);
  return { points, removed: tokens >= health };
}

function bruteForce(asked) {
  const { skill, pool, damage, critical, hardened } = asked;
  const rolled = Object.entries(pool).flatMap(([die, number]) => Array(number).fill(dice.effect[die]));
  const armourRolls = product(damage.map(() => dice.armour));
  const all = 20 * 12 ** (rolled.length + damage.length);
  const ways = { hit: 0, removed: 0, damage: { 0: 0 } };
  const worth = (endings) => endings.reduce((total, { points, removed }) => total + points * 1e4 + removed, 0);
  for (const faces of product(rolled)) {
    const blanks = faces.filter((face) => face.length === 0).slice(0, hardened);
    const icons = [...faces.flat(), ...blanks.map(() => 'damage')];
    const minus = count(icons, 'minus1') + 2 * count(icons, 'minus2') + 3 * count(icons, 'minus3');
    const passes = ({ value, icon }) => critical || (skill < 1 ? icon === 'crit' : value && value - minus <= skill);
    const hits = dice.skill.filter(passes).length;
    const [endings] = purchases(asked, icons)
      .map((bought) => armourRolls.map((rolls) => land(asked, icons, bought, rolls)))
      .sort((a, b) => worth(b) - worth(a));
    ways.hit += hits * endings.length;
    for (const { points, removed } of endings) {
      ways.damage[0] += 20 - hits;
      ways.damage[points] = (ways.damage[points] ?? 0) + hits;
      ways.removed += removed ? hits : 0;
    }
  }
  const total = Object.entries(ways.damage).reduce((points, [value, number]) => points + value * number, 0);
  const possible = Object.entries(ways.damage).filter(([, number]) => number > 0);
  return {
    hit: new Fraction(ways.hit, all),
    removed: new Fraction(ways.removed, all),
    mean: new Fraction(total, all),
    damage: possible.map(([points, number]) => [Number(points), new Fraction(number, all)]),
  };
}

const between = (min, max) => fc.integer({ min, max });
const rating = fc.oneof({ arbitrary: fc.tuple(fc.nat(5), fc.nat(1)), weight: 6 }, fc.constant('immune'));
const attacks = (buying) =>
  fc
    .record({
      edition: fc.constantFrom('classic', 'v1.5'),
      skill: between(-1, 11),
      rolled: fc.array(fc.constantFrom('black', 'green', 'yellow', 'blue', 'blue'), { maxLength: 3 }),
      damage: fc.uniqueArray(fc.tuple(fc.constantFrom(...TYPES), fc.nat(3)), {
        minLength: 1,
        maxLength: 2,
        selector: ([type]) => type,
      }),
      effects: fc.array(
        fc.record({
          cost: fc.array(fc.constantFrom('bottle', 'bottle', 'star', 'blast'), { maxLength: 2 }),
          effect: fc.constantFrom('ignoreArmour1', 'reduceArmour1', 'damage1', 'onFire', 'stunned'),
          limit: between(1, 2),
          criticalOnly: fc.constantFrom(false, false, true),
        }),
        { maxLength: 3 },
      ),
      armour: fc.record({ physical: rating, energy: rating, radiation: rating }),
      critical: fc.constantFrom(false, false, true),
      hardened: fc.nat(2),
      regular: fc.nat(2),
      health: between(3, 5),
      suit: fc.constantFrom(0, 0, 2),
    })
    .map(({ rolled, damage, ...rest }) => ({
      ...rest,
      buying,
      pool: Object.fromEntries(rolled.map((die) => [die, count(rolled, die)])),
      // Three dice against two armour rolls would take the brute force too long.
      damage: damage.slice(0, rolled.length > 2 ? 1 : 2),
    }));

test('the odds are those of trying every roll (WW-ODD-1)', () => {
  const property = fc.property(attacks('listed'), (asked) => {
    expect(oddsOf(asked)).toEqual(bruteForce(asked));
  });
  fc.assert(property, { seed: 1, numRuns: 150 });
});

test('no purchase does more damage than the best one', () => {
  const property = fc.property(attacks('best'), (asked) => {
    const { mean, removed } = bruteForce(asked);
    expect(oddsOf(asked)).toMatchObject({ mean, removed });
  });
  fc.assert(property, { seed: 2, numRuns: 80 });
});
