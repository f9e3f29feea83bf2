import { expect, test } from 'vitest';
import { apply } from '../../../engine/game.ts';
import { lowest, range, sum } from '../../../engine/lists.ts';
import { answerChance, seeded } from '../../../engine/random.ts';
import { duel } from '../testing/table.ts';
import { diceOf } from './damage/skill-test.ts';
import { attackOdds } from './odds/attack-odds.ts';
import { poolOf } from './sheets.ts';

/** A Settler has declared an attack, which waits for its dice. */
function declared(edition, weapon, foe, fields = {}) {
  const t = duel(['settler', weapon], foe, { edition, prices: '2020' }).set(1, fields);
  const odds = attackOdds(t, t.model(0), t.attacks(weapon, { target: 1 })[0]);
  return { t: t.attack(weapon, 1), odds };
}

const isAttacking = ({ stack }) => stack.some(({ kind }) => kind === 'attack');
const damageIn = (events) =>
  sum(events.map(({ type, blow, amount }) => (type === 'blow' ? blow.points : type === 'harm' ? amount : 0)));

/** Every different roll of the dice that are asked for, with its chance. */
function rollsOf({ dice }, { stack, prompts }) {
  const { sheet } = stack.at(-1);
  const thrown = sheet
    ? [...diceOf(poolOf(sheet)).map((die) => dice.effect[die]), dice.skill]
    : prompts[0].sides.map(() => dice.armour);
  return thrown.reduce(
    (rolls, faces) => {
      const names = faces.map((face) => JSON.stringify(face));
      const share = (name) => names.filter((each) => each === name).length / names.length;
      return rolls.flatMap(([roll, chance]) =>
        [...new Set(names)].map((name) => [[...roll, names.indexOf(name)], chance * share(name)]),
      );
    },
    [[[], 1]],
  );
}

/** All the ways in which the machine can end the attack, for a player who buys what does the most damage. */
function endings(t, state, events = []) {
  if (!isAttacking(state)) {
    const hit = events.some(({ type }) => type === 'blow');
    return [{ chance: 1, hit, damage: damageIn(events), removed: state.models[1].status === 'removed' }];
  }
  const [prompt] = state.prompts;
  const after = (answer) => {
    const step = apply(t.game, state, { prompt: prompt.id, answer });
    return endings(t, step.state, [...events, ...step.events]);
  };
  if (prompt.type === 'choice') return lowest(prompt.options.map(after), (ends) => -mean(ends, 'damage'))[0];
  return rollsOf(t.content, state).flatMap(([roll, chance]) =>
    after(roll).map((end) => ({ ...end, chance: end.chance * chance })),
  );
}

const mean = (ends, field) => sum(ends.map((end) => end.chance * end[field]));
const chanceOf = (ends, points) => sum(ends.map(({ chance, damage }) => (damage === points ? chance : 0)));

test.each([
  ['a plain shot', 'classic', '10mm-pistol', ['settler'], {}],
  ['a Laser Rifle', 'classic', 'laser-rifle', ['raider'], { regular: 1 }],
  ['a Laser Rifle', 'v1.5', 'laser-rifle', ['raider'], { regular: 1 }],
  ['two types of damage', 'classic', 'isotope-flare-gun', ['settler'], { regular: 1 }],
  ['two types of damage', 'v1.5', 'isotope-flare-gun', ['settler'], { regular: 1 }],
  [
    'a shot at power armour',
    'classic',
    'pipe-pistol',
    ['aspirant-goddard'],
    { regular: 3, suit: { capacity: 4, damage: 3, degraded: false } },
  ],
])('WW-ODD-1: every roll of %s, played out in %s, adds up to the computed odds', (_, edition, weapon, foe, fields) => {
  const { t, odds } = declared(edition, weapon, foe, fields);
  const ends = endings(t, t.state);
  const near = (fraction) => expect.closeTo(fraction.valueOf(), 10);
  expect(['hit', 'damage', 'removed'].map((field) => mean(ends, field))).toEqual(
    [odds.hit, odds.mean, odds.removed].map(near),
  );
  expect(odds.damage.map(([points]) => chanceOf(ends, points))).toEqual(odds.damage.map(([, chance]) => near(chance)));
});

test('WW-ODD-1: attacks that the seeded generator rolls follow the computed odds', () => {
  const SHOTS = 1000;
  const { t, odds } = declared('classic', 'combat-rifle', ['paladin']);
  const random = seeded('firing range', 'dice');
  const results = range(SHOTS).map(() => {
    const events = [];
    for (let { state } = t; isAttacking(state); ) {
      const [prompt] = state.prompts;
      const step = apply(t.game, state, { prompt: prompt.id, answer: answerChance(prompt, random) });
      state = step.state;
      events.push(...step.events);
    }
    return { chance: 1 / SHOTS, damage: damageIn(events) };
  });
  for (const [points, chance] of odds.damage) {
    const spread = Math.sqrt((chance.valueOf() * (1 - chance.valueOf())) / SHOTS);
    expect(Math.abs(chanceOf(results, points) - chance.valueOf())).toBeLessThan(3.5 * spread);
  }
});
