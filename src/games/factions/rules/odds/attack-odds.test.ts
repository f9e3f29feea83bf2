import Fraction from 'fraction.js';
import { expect, test } from 'vitest';
import { copy } from '../../../../engine/json.ts';
import { range } from '../../../../engine/lists.ts';
import { seeded } from '../../../../engine/random.ts';
import { Shelf } from '../../../../engine/shelf.ts';
import { builtInContent } from '../../content/built-in.ts';
import { Weapon } from '../../content/cards.ts';
import { Critical } from '../../content/terms.ts';
import { battle, game, spot } from '../../testing/table.ts';
import { AIM } from '../fields.ts';
import { factions } from '../game.ts';
import { attackOdds } from './attack-odds.ts';

const SHOT = { do: 'attack', model: 0, weapon: 0, target: 1 };
const KINDS = ['out', 'injured', 'harmed'];
/** Every stat below is 2 or 6, so the faces of a band are alike to the rules: each is its highest face and its size. */
const BANDS = [
  [2, 2],
  [6, 4],
  [10, 4],
];
const SIXES = { S: 6, P: 6, E: 6, C: 6, I: 6, A: 6, L: 1 };

function fateOf(before, after) {
  const out = after.status === 'out';
  const injured = out || after.injuries > before.injuries;
  return [out, injured, injured || after.harm > before.harm].map(Number);
}

function bandThrows(dice) {
  if (dice === 0) return [[[], new Fraction(1)]];
  return bandThrows(dice - 1).flatMap(([faces, chance]) =>
    BANDS.map(([face, size]) => [[...faces, face - 1], chance.mul(size, 10)]),
  );
}

/** Plays every throw through the engine. Gives each victim's chances in the order of `KINDS`, end to end. */
function enumerate(rules, state, answer, victims) {
  const next = copy(state);
  rules.advance(next, { prompt: next.prompts[0].id, answer });
  const [prompt] = next.prompts;
  const after = (given) => enumerate(rules, next, given, victims);
  if (prompt?.type === 'dice')
    return bandThrows(prompt.sides.length)
      .map(([faces, chance]) => after(faces).map((each) => each.mul(chance)))
      .reduce((sums, part) => sums.map((sum, index) => sum.add(part[index])));
  if (prompt?.about.topic === 'strikeOrder') return after(prompt.options[0]);
  if (prompt?.about.topic === 'critical')
    return prompt.options.map(after).sort((a, b) => b[0].compare(a[0]) || b[1].compare(a[1]))[0];
  return victims.flatMap((victim) => fateOf(victim, next.models[victim.id])).map((each) => new Fraction(each));
}

/** Two dice and no Bonus Dice, since nobody is strong enough for the weapon. */
function expectAsPlayed({ criticals, traits = {}, target = {}, friend, order = SHOT }) {
  const frail = { special: { ...SIXES, E: 2 }, health: 2, harm: 2 };
  const table = battle(
    [{ at: [5, 5], special: SIXES }, ...(friend ? [{ at: [13.5, 5], ...frail, ...friend }] : [])],
    [{ at: [12, 8], ...frail, ...target }, { at: [22, 22] }],
  ).activate(0);
  const figures = { range: 20, dice: 2, criticals, traits: { unwieldy: 12, ...traits } };
  const weapon = Weapon.parse({ ...builtInContent.weapons.get('pipe-rifle'), ...figures });
  const content = { ...builtInContent, weapons: new Shelf([...builtInContent.weapons.all, weapon]) };
  const { state } = table;
  state.prompts[0].options.push({ ...SHOT, target: order.target });
  const { victims } = attackOdds({ state, content }, order, null);
  const played = enumerate(
    factions(content),
    state,
    order,
    victims.map(({ model }) => state.models[model]),
  );
  const computed = victims.flatMap((victim) => KINDS.map((kind) => victim[kind]));
  expect(computed.map((each) => each.toFraction())).toEqual(played.map((each) => each.toFraction()));
  return victims;
}

test.each(Critical.options)('the odds with %s are those of every throw through the engine', (critical) => {
  expectAsPlayed({ criticals: { [critical]: 2 }, target: critical === 'showstopper' ? { harm: 3 } : {} });
});

test.each([
  ['the best of several Critical Effects', { criticals: { pierce: 1, poison: 1 } }],
  ['Non-Lethal', { criticals: { tranquilize: 2 }, traits: { 'non-lethal': 1 } }],
  ['a higher Harm Limit', { criticals: { poison: 2 }, target: { perks: ['burly'] } }],
  ['Toughness', { criticals: { poison: 1 }, target: { perks: ['toughness'], injuries: 1 } }],
  ['Odd Anatomy', { criticals: { pierce: 1 }, target: { perks: ['odd-anatomy'] } }],
])('so are those with %s', (_, attack) => {
  expectAsPlayed(attack);
});

test('an Area weapon has odds for each model under it, friends too', () => {
  const order = { ...SHOT, target: AIM, at: spot(12.5, 6.5) };
  const victims = expectAsPlayed({ criticals: { pierce: 1 }, traits: { area: 2 }, friend: { harm: 3 }, order });
  expect(victims.map(({ model }) => model)).toEqual([1, 2]);
});

test('attacks in play, with boosts and supporters, follow their odds', () => {
  const table = battle(
    [{ at: [5, 5], weapons: ['plasma-rifle'] }, { at: [5, 7] }],
    [{ at: [12, 5], harm: 1, health: 2 }, { at: [22, 22] }],
    { sides: [{ chems: ['psycho'] }] },
  ).activate(0);
  const order = { ...SHOT, target: 2, supporters: [1], boosts: [{ source: 'chems/psycho', model: 0 }] };
  const { pool, rough, victims } = attackOdds(table, order, null);
  expect(pool.bonus.map(({ source }) => source)).toEqual([
    'rules/support',
    'rules/harm',
    'rules/wide-open',
    'chems/psycho',
  ]);

  const [random, attacks] = [seeded('odds'), 300];
  const played = range(attacks).map(() => {
    const state = copy(table.state);
    const answer = (given) => game.advance(state, { prompt: state.prompts[0].id, answer: given });
    const events = answer(order);
    while (state.prompts[0].type === 'dice')
      events.push(...answer(state.prompts[0].sides.map((sides) => random(sides))));
    return [...fateOf(table.model(2), state.models[2]), events.find(({ type }) => type === 'test').amount];
  });
  const mean = (index) => played.reduce((sum, each) => sum + each[index], 0) / attacks;
  for (const [index, kind] of KINDS.entries()) {
    const chance = victims[0].rough[kind];
    expect(Math.abs(mean(index) - chance)).toBeLessThan(4 * Math.sqrt((chance * (1 - chance)) / attacks));
  }
  expect(Math.abs(mean(3) - rough.meanHits)).toBeLessThan(0.3);
});

test('asking changes nothing, and a boost that cannot be used gives no odds', () => {
  const table = battle([{ at: [5, 5] }], [{ at: [12, 5] }]).activate(0);
  const before = copy(table.state);
  expect(attackOdds(table, { ...SHOT, boosts: [{ source: 'traits/aim', model: 0, amount: 1 }] }, null)).toBeDefined();
  expect(attackOdds(table, { ...SHOT, boosts: [{ source: 'chems/psycho', model: 0 }] }, null)).toBeUndefined();
  expect(table.state).toEqual(before);
});
