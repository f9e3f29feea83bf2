import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { resolve } from './resolve.ts';
import { fixture, json, output, refusal, scratchFolder } from './testing/program.ts';

const COMMAND = 'resolve wasteland-warfare - --json';
const hit = (more = {}) => ({ skillDie: 2, ...more });
const bottles = ['bottle', 'bottle'];
const laser = [
  { cost: ['bottle'], effect: 'ignoreArmour1' },
  { cost: bottles, effect: 'onFire' },
];
const question = (rules, more) => ({
  rules,
  skill: 6,
  damage: { energy: 2 },
  target: { health: 9 },
  attacks: [hit()],
  ...more,
});

/** The command without the program around it, which takes far longer to start than a rule takes to check. */
async function answer(data, failed = false) {
  const file = join(scratchFolder(), 'attack.json');
  writeFileSync(file, JSON.stringify(data));
  const report = await resolve('wasteland-warfare', file, [], 'en');
  expect(report.failed ?? false).toBe(failed);
  return report.json;
}

describe.each(['classic', 'v1.5'])('under %s', (rules) => {
  const classic = rules === 'classic';
  const resolved = (more) => answer(question(rules, more));
  const refusedBy = async (more) => (await answer(question(rules, more), true)).refused.rule;

  test('2 radiation on (3, 0) with Health 5 (WW-DMG-6, WW-DMG-7)', async () => {
    expect(await resolved({ damage: { radiation: 2 }, target: { health: 5, regular: 3 } })).toMatchObject(
      classic ? { regular: 1, radiation: 2, removed: false } : { regular: 3, radiation: 2, removed: true },
    );
  });

  test('3 radiation on (1, 1) with Health 4', async () => {
    const after = await resolved({ damage: { radiation: 3 }, target: { health: 4, regular: 1, radiation: 1 } });
    expect(after).toMatchObject({ regular: classic ? 0 : 1, radiation: 4, removed: true });
  });

  test('two types have a roll each, and the first written gets the damage icons (WW-DMG-20)', async () => {
    const after = await resolved({
      damage: { radiation: 2, physical: 4 },
      target: { health: 9, armour: { physical: [1, 0], radiation: [3, 0] } },
      attacks: [hit({ icons: ['damage'], armourDie: { physical: 2, radiation: 2 } })],
    });
    expect(after).toMatchObject({ regular: classic ? 3 : 4, radiation: 1 });
  });

  test('two bottles on a Laser Rifle pierce or burn, and pierce only once (WW-DMG-16)', async () => {
    const buying = (buy) => ({
      effects: laser,
      target: { health: 9, armour: { energy: [2, 0] } },
      attacks: [hit({ icons: bottles, armourDie: { energy: 2 }, buy })],
    });
    expect(await resolved(buying([0]))).toMatchObject({ regular: 1, conditions: [] });
    expect(await resolved(buying([1]))).toMatchObject(
      classic ? { regular: 0, conditions: ['onFire'] } : { regular: 1, conditions: [] },
    );
    expect(await refusedBy(buying([0, 1]))).toBe('WW-DMG-11');
    expect(await refusedBy(buying([0, 0]))).toBe(classic ? 'WW-DMG-13' : 'WW-DMG-14');
  });

  test('the same effect in both attacks (WW-DMG-13, WW-DMG-14)', async () => {
    const attack = hit({ icons: ['bottle'], buy: [0] });
    const twice = { effects: laser, attacks: [attack, attack] };
    if (classic) expect(await resolved(twice)).toMatchObject({ regular: 4 });
    else expect(await refusedBy(twice)).toBe('WW-DMG-14');
  });

  test('a bottle left from the first attack is gone (WW-DMG-12)', async () => {
    const attacks = [hit({ icons: ['bottle'] }), hit({ icons: ['bottle'], buy: [1] })];
    expect(await refusedBy({ effects: laser, attacks })).toBe('WW-DMG-11');
  });

  test('a crit meter’s effect needs a critical attack (WW-DMG-15)', async () => {
    const effects = [{ cost: ['star'], effect: 'stunned', criticalOnly: true }];
    const bought = { icons: ['star'], buy: [0] };
    expect(await refusedBy({ effects, attacks: [hit(bought)] })).toBe('WW-DMG-15');
    expect((await resolved({ effects, attacks: [{ ...bought, critical: true }] })).conditions).toEqual(['stunned']);
  });

  test.each([
    [3, ['stunned'], 2],
    [2, [], 0],
  ])(
    'damage on power armour is damage taken, and blocked damage is not (WW-DMG-17): roll %i',
    async (energy, conditions, damage) => {
      const after = await resolved({
        effects: [{ cost: ['star'], effect: 'stunned', ifDamaged: true }],
        target: { health: 4, armour: { energy: [2, 0] }, powerArmour: { capacity: 3, damage: 0 } },
        attacks: [hit({ icons: ['star'], buy: [0], armourDie: { energy } })],
      });
      expect(after).toMatchObject({ regular: 0, conditions, powerArmour: { capacity: 3, damage } });
    },
  );

  test.each([
    [true, true, true],
    [true, false, false],
    [false, true, false],
  ])(
    'a removed model that is ready: %s, with luck: %s, has a last action: %s (WW-DMG-9)',
    async (ready, luck, lastAction) => {
      const after = await resolved({ target: { health: 2, ready }, attacks: [hit({ luck }), hit({ luck: true })] });
      expect(after).toMatchObject({ regular: 2, removed: true, lastAction });
    },
  );
});

const classic = (more, status) => json(COMMAND, question('classic', more), status);

test('the sample is told step by step, in either language', async () => {
  const call = ['resolve', 'wasteland-warfare', fixture('rolled-attack.json')];
  expect(await json([...call, '--json'])).toEqual({
    ...{ regular: 1, radiation: 0, removed: false, lastAction: false, conditions: ['onFire'] },
    steps: expect.arrayContaining([
      'Attack 1 hits: the result of 6 (7 − 1) is within the skill value of 6 (WW-TST-2).',
    ]),
  });
  expect(await output([...call, '--lang', 'de'])).toMatch(/Grundschaden: 2.*Zustände +│ Brennen/s);
});

test('a miss does nothing, needs no armour roll and can buy nothing (WW-TST-3)', async () => {
  const target = { health: 4, armour: { energy: [2, 0] } };
  expect(await classic({ target, attacks: [{ skillDie: 7 }, { skillDie: 'x' }] })).toMatchObject({ regular: 0 });
  const { refused } = await classic({ effects: laser, attacks: [{ skillDie: 7, icons: bottles, buy: [0] }] }, 1);
  expect(refused).toEqual({ rule: 'WW-DMG-11', message: expect.stringContaining('the attack missed') });
});

test('a suit that fills up degrades, and the next attack hits its wearer', async () => {
  const target = { health: 9, powerArmour: { capacity: 3, damage: 2 } };
  expect(await classic({ target, attacks: [hit(), hit()] })).toMatchObject({
    regular: 3,
    powerArmour: { capacity: 3, damage: 0, degraded: true },
  });
});

test('effects with no price need no purchase, fire ends frost, and conditions are sorted', async () => {
  const effects = ['stunned', 'onFire'].map((effect) => ({ cost: [], effect }));
  const after = await classic({ effects, target: { health: 9, conditions: ['frozen'] } });
  expect(after.conditions).toEqual(['onFire', 'stunned']);
});

test.each([
  [{ target: { health: 4, armour: { energy: [1, 0] } } }, 'attacks[0].armourDie.energy: This roll is missing.'],
  [{ attacks: [{}] }, 'attacks[0].skillDie: This field is missing.'],
  [{ attacks: [{ skillDie: 1 }] }, 'attacks[0].skillDie'],
  [{ attacks: [hit({ buy: [0] })] }, 'attacks[0].buy[0]: There is no effect 0.'],
  [{ damage: {} }, 'damage: Name at least one damage type'],
  [{ target: { health: 4, armour: { energy: 2 } } }, 'target.armour.energy: Expected [rating, strong]'],
  [{ target: { health: 4, powerArmour: { capacity: 3, damage: 4 } } }, 'target.powerArmour.damage'],
])('a wrong file is refused (%#)', async (more, message) => {
  expect(await refusal(COMMAND, question('classic', more))).toContain(message);
});
