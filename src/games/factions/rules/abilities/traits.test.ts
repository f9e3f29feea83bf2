import { expect, test } from 'vitest';
import { Shelf } from '../../../../engine/shelf.ts';
import { builtInContent } from '../../content/built-in.ts';
import { battle, spot } from '../../testing/table.ts';
import { AIM } from '../fields.ts';
import { factions } from '../game.ts';

const MARK = { at: [15, 5], health: 3 };
const TOUCHING = { at: [6.2, 5], health: 3 };
const FAR = { at: [33, 21] };

const armed = (weapon, more = {}, ...mods) => ({
  at: [5, 5],
  weapons: [weapon],
  mods: mods.map((mod) => ({ weapon, mod })),
  ...more,
});
const facing = (model, ...foes) => battle([model], foes).activate(0);
const using = (trait, amount) => ({ boosts: [{ source: `traits/${trait}`, model: 0, amount }] });
const point = (x, y) => ({ at: spot(x, y) });
const order = (table, target, more) => ({ ...table.offered({ do: 'attack', target })[0], ...more });
const attacks = (table) => table.offered({ do: 'attack' }).map(({ weapon }) => weapon);
const harms = (table) => table.state.models.map(({ harm }) => harm);

test('FF-TRAIT-1 Aim Takes 1 more Fatigue for its dice, in one attack', () => {
  const table = facing(armed('precision-hunting-rifle'), MARK).attack(1, using('aim', 2));
  expect([table.dice, table.model(0).fatigue]).toEqual([3 + 1 + 2, 2]);
  expect(table.hits(0).pass().activate(1).attack(0).hits(0).done().activate(0).attack(1).dice).toBe(3 + 1);
});

test('FF-TRAIT-1 FF-FAT-2 a Weary model cannot Aim, nor one whose weapon lacks the Trait', () => {
  for (const model of [armed('pipe-rifle', { fatigue: 1 }), armed('combat-rifle')]) {
    const table = facing(model, MARK);
    table.refuses(order(table, 1, using('aim', 1)), 'boosts');
  }
});

test('FF-TRAIT-2 an Area attack is one Test without Bonus Dice, on every model of either crew within X', () => {
  const foes = [{ at: [15, 5], harm: 1 }, { at: [15, 7.6] }, { at: [17.7, 5] }];
  const table = battle([armed('missile-launcher'), { at: [14, 3] }], foes, { sides: [{ chems: ['psycho'] }] });
  table.activate(0).attack(AIM, { ...point(15, 5), boosts: [{ source: 'chems/psycho', model: 0 }] });
  table.roll(10, 10, 1, 1);
  expect(table.prompt).toMatchObject({ seat: 0, about: { topic: 'strikeOrder' } });
  table.choose({ other: 3 }).choose({ other: 1 });
  expect(table.told('blow').map(({ model }) => model)).toEqual([3, 1, 2]);
  expect(harms(table)).toEqual([0, 1, 2, 1, 0]);
});

test('FF-TRAIT-2 it needs a Visible point, takes no model as its Target, and can catch the attacker', () => {
  const table = battle([armed('missile-launcher')], [MARK], { terrain: [[3, 10_000, 5000, 3]] }).activate(0);
  expect(table.offered({ do: 'attack' }).map(({ target }) => target)).toEqual([AIM]);
  table.refuses(order(table, AIM), 'noPlace').refuses(order(table, AIM, point(14, 5)), 'unseen');
  expect(harms(table.attack(AIM, point(7, 5)).hits(1))).toEqual([1, 0]);
});

test('FF-TRAIT-2 its Critical Effect is rolled for each model', () => {
  const table = facing(armed('frag-grenades'), { at: [10, 5] }, { at: [10, 6.5] }).attack(AIM, point(9.5, 5.7));
  table.roll(1, 10, 10).roll(10).choose({ other: 1 }).roll(1, 1).roll(1, 9);
  expect(table.state.models.map(({ fatigue }) => fatigue)).toEqual([1, 0, 1]);
});

test('FF-TRAIT-2 Confusion waits until all are struck: the fallen do not test, and the rest once for each', () => {
  const foes = [{ at: [15, 5], special: { E: 1 } }, { at: [15, 6.5], special: { E: 1 } }, { at: [16.5, 5] }];
  const table = facing(armed('missile-launcher'), ...foes)
    .attack(AIM, point(14.2, 5.7))
    .hits(2);
  table.choose({ other: 1 }).choose({ other: 2 });
  expect(table.told('blow')).toHaveLength(3);
  table.hits(0).choose({ value: 'stay' }).hits(0).choose({ value: 'stay' });
  expect(table.told('test').map(({ model }) => model)).toEqual([0, 3, 3]);
});

test('FF-TRAIT-3 FF-TRAIT-5 Big Swing Takes 1 more Fatigue for its inches, in one attack', () => {
  const table = facing(armed('baseball-grenades'), FAR);
  table.refuses(order(table, AIM, point(13.7, 5)), 'outOfRange');
  table.refuses(order(table, AIM, { ...point(19.7, 5), ...using('big-swing', 6) }), 'outOfRange');
  table.attack(AIM, { ...point(19.6, 5), ...using('big-swing', 6) }).hits(0);
  expect(table.told('test')[0].pool.unlucky).toBeUndefined();
  expect(table.model(0).fatigue).toBe(2);
  table
    .pass()
    .pass()
    .activate(0)
    .refuses(order(table, AIM, point(13.7, 5)), 'outOfRange');
});

test('FF-TRAIT-4 Bladed gives the Makeshift Weapon a die, and nothing else', () => {
  const rifle = 'rangers-hunting-rifle';
  expect(facing(armed(rifle), TOUCHING).attack(1).dice).toBe(3);
  expect(facing(armed('combat-rifle', {}, 2), TOUCHING).attack(1).dice).toBe(3);
  expect(facing(armed(rifle), MARK).attack(1).dice).toBe(3 + 1);
  expect(facing({ at: [5, 5], weapons: [rifle, 'machete'] }, TOUCHING).attack(1).dice).toBe(4);
});

test('FF-TRAIT-4 in the starter it gives Pierce in place of the die', () => {
  const table = battle([armed('rangers-hunting-rifle')], [TOUCHING], { printing: 'starter' });
  table.activate(0).attack(1).roll(1, 10).roll(10);
  expect(table.told('blow')).toMatchObject([{ endurance: { value: 3 } }]);
});

test('FF-TRAIT-5 a CQB weapon has no Target past its range, and another has', () => {
  const targetsOf = (weapon) =>
    facing(armed(weapon), { at: [16.2, 5] }, { at: [5, 16.3] })
      .offered({ do: 'attack' })
      .map(({ target }) => target);
  expect([targetsOf('10mm-pistol'), targetsOf('mothman-sonic-screech')]).toEqual([[1], [1, 2]]);
});

/** No built-in weapon has Crackshot, so the Combat Rifle is lent it. */
function crackshot(model, target) {
  const { all } = builtInContent.weapons;
  const lent = { ...builtInContent.weapons.get('combat-rifle'), traits: { crackshot: 2 } };
  const game = factions({ ...builtInContent, weapons: new Shelf([...all, lent]) });
  const table = facing(armed('combat-rifle', model), { ...MARK, ...target });
  table.answer = (answer) => {
    table.events.push(...game.advance(table.state, { prompt: table.prompt.id, answer }));
    return table;
  };
  return table.attack(1);
}

test('FF-TRAIT-6 Crackshot Takes 1 Fatigue after Damage for its Harm, which is never Excess', () => {
  const shot = (harm) => crackshot({}, { harm }).hits(1).use('traits/crackshot').state.models;
  expect(shot(0)).toMatchObject([{ fatigue: 2 }, { harm: 3, injuries: 0 }]);
  expect(shot(1)).toMatchObject([{ fatigue: 2 }, { harm: 3, injuries: 0 }]);
});

test('FF-TRAIT-6 it is not offered after a miss, or to an attacker that is Exhausted by then', () => {
  expect(crackshot({}, {}).hits(0).topic).toBe('act');
  expect(crackshot({ fatigue: 1 }, {}).hits(1).topic).toBe('turn');
});

test.each([
  [0, 3, 1],
  [1, 4, 2],
  [2, 5, 3],
  [3, 6, 3],
])('FF-TRAIT-7 for %i Parts a Junk Jet rolls %i dice and has Suppress %i', (parts, dice, suppress) => {
  const table = battle([armed('junk-jet')], [MARK], { sides: [{ parts: 5 }] }).activate(0);
  table.attack(1, parts > 0 ? using('creative-projectiles', parts) : {});
  expect(table.roll(1, ...Array(dice).fill(10)).roll(10).dice).toBe(suppress);
  expect(table.party(0).parts).toBe(5 - parts);
});

test('FF-TRAIT-7 it spends no more than 3 Parts, nor more than the crew has', () => {
  for (const [parts, spent] of [
    [9, 4],
    [1, 2],
  ]) {
    const table = battle([armed('junk-jet')], [MARK], { sides: [{ parts }] }).activate(0);
    table.refuses(order(table, 1, using('creative-projectiles', spent)), 'boosts');
  }
});

const SIGNAL = 'traits/distress-signal';

test('FF-TRAIT-8 Send Help is an Action that moves one other friend 2", out of Engagement or into it', () => {
  const crew = [armed('flare-gun'), { at: [20, 5] }, { at: [20, 15] }];
  const helped = () =>
    battle(crew, [{ at: [21.2, 5] }, { at: [23, 15] }])
      .activate(0)
      .use(SIGNAL);
  expect(
    helped()
      .offered({ do: 'move' })
      .map(({ model, stride }) => [model, stride.inches]),
  ).toEqual([
    [1, 2],
    [2, 2],
  ]);
  expect(helped().move([18, 5], { model: 1 }).state.contacts).toEqual([]);
  const table = helped().move(4, { model: 2 });
  expect(table.state.contacts).toEqual([
    [1, 3],
    [2, 4],
  ]);
  expect(table.state.models.slice(0, 3).map(({ fatigue }) => fatigue)).toEqual([1, 0, 0]);
  expect(table.offered().map((option) => option.do)).toEqual(['move', 'done']);
});

test('FF-TRAIT-8 an Engaged bearer cannot Send Help', () => {
  expect(
    battle([armed('flare-gun'), { at: [20, 5] }], [TOUCHING])
      .activate(0)
      .offered({ source: SIGNAL }),
  ).toEqual([]);
});

test('FF-TRAIT-9 Duel keeps whoever is Engaged with its bearer from Backing Off, but not the bearer', () => {
  const sword = 'revolutionary-sword';
  const exits = (model, ...foes) => facing(model, ...foes).offered({ gait: 'back-off' }).length;
  expect(exits(armed('machete'), armed(sword, TOUCHING))).toBe(0);
  expect(exits(armed('machete'), TOUCHING, armed(sword, FAR))).toBe(1);
  expect(exits(armed(sword), TOUCHING)).toBe(1);
});

test('FF-TRAIT-10 a Fast weapon attacks twice in a Turn, for Fatigue each time', () => {
  for (const table of [facing(armed('10mm-pistol'), MARK), facing(armed('ripper'), TOUCHING)]) {
    table.attack(1).hits(1).attack(1).hits(1);
    expect(table.state.models).toMatchObject([{ fatigue: 2 }, { harm: 2 }]);
  }
});

test('FF-TRAIT-10 both attacks are with that weapon, and there is no third', () => {
  const twoGuns = () => facing({ at: [5, 5], weapons: ['10mm-pistol', 'lever-action-rifle', 'pipe-rifle'] }, MARK);
  expect(attacks(twoGuns().attack(1, { weapon: 0 }).hits(0))).toEqual([0]);
  expect(attacks(twoGuns().attack(1, { weapon: 2 }).hits(0))).toEqual([]);
  const table = battle([armed('10mm-pistol')], [MARK], { sides: [{ chems: ['psycho-jet'] }] }).activate(0);
  table
    .attack(1, { boosts: [{ source: 'chems/psycho-jet', model: 0 }] })
    .hits(0)
    .attack(1)
    .hits(0);
  expect([table.topic, attacks(table)]).toEqual(['act', []]);
});

test('FF-TRAIT-11 Irradiate leaves a Radiation Token within 1" of the point, after the Damage or a miss', () => {
  const spat = (weapon, hits) =>
    facing(armed(weapon), { at: [12, 5] })
      .attack(AIM, point(11, 5))
      .hits(hits);
  const table = spat('nuka-grenade', 3);
  expect(table.model(1).status).toBe('in-play');
  expect(() => table.choose({ do: 'place' }, point(11, 6.6))).toThrow();
  expect(table.choose({ do: 'place' }, point(11, 6.5)).state.tokens).toMatchObject([{ kind: 'radiation' }]);
  expect(spat('centaur-spit', 0).offered()).toMatchObject([{ piece: 'radiation' }]);
  expect(spat('plasma-grenades', 0).topic).toBe('act');
});

test.each([
  ['Damage at Endurance', { special: { E: 2 } }, 1],
  ['Damage at twice Endurance', { special: { E: 1 } }, 1],
  ['Excess Harm', { harm: 3 }, 3],
])('FF-TRAIT-12 a Non-Lethal weapon makes no Injury of %s, as another does', (_, target, harm) => {
  const hit = (weapon) =>
    facing(armed(weapon), { ...TOUCHING, health: 1, ...target }, FAR)
      .attack(1)
      .hits(2)
      .model(1);
  expect(hit('shock-hand')).toMatchObject({ status: 'in-play', injuries: 0, harm });
  expect(hit('stun-baton').status).toBe('out');
});

test('FF-TRAIT-13 a Slow weapon attacks once in a Round, and a One & Done weapon once in a game', () => {
  const table = facing({ at: [5, 5], weapons: ['harpoon-gun', 'nuka-grenade', 'pipe-rifle'] }, MARK);
  table.attack(1, { weapon: 0 }).hits(0).done().pass().activate(0);
  expect(attacks(table)).toEqual([1, 2]);
  table
    .attack(AIM, { weapon: 1, ...point(5, 12) })
    .hits(0)
    .choose({ do: 'place' }, point(5, 12));
  expect(attacks(table.pass().activate(0))).toEqual([0, 2]);
});

test('FF-TRAIT-14 Overwhelm gives other friends a die more against an Enemy that its bearer is Engaged with', () => {
  const dice = (first, second) =>
    battle([first, second], [TOUCHING, { at: [20, 5] }])
      .activate(0)
      .attack(2).dice;
  expect(dice(armed('machete'), armed('pole-hook', { at: [7.4, 5] }))).toBe(4 + 1 + 1);
  expect(dice(armed('machete'), armed('pole-hook', { at: [18.8, 5] }))).toBe(4);
  expect(dice(armed('pole-hook'), armed('machete', { at: [7.4, 5] }))).toBe(4 + 1);
  expect(dice(armed('combat-rifle', { at: [6.2, 15] }), armed('pole-hook', { at: [7.4, 5] }))).toBe(4 + 1);
});

test('FF-TRAIT-15 Pulse is one Test without Bonus Dice on all who are Engaged with the attacker', () => {
  const foes = [{ ...TOUCHING, harm: 1 }, { at: [3.8, 5] }, { at: [5, 6.5] }];
  const table = battle([armed('mothman-sonic-wave'), { at: [5, 3.8] }], foes).activate(0);
  table.choose({ do: 'attack' }).roll(10, 10, 10, 10, 1).byHabit();
  expect(harms(table)).toEqual([0, 0, 2, 1, 0]);
});

const RUNNER = { at: [5, 5], weapons: ['assaultron-eye-beam', 'pipe-rifle'] };

test('FF-TRAIT-16 after Get Moving, even in a Hurry, Running Shot Opens Fire with that weapon for no Fatigue', () => {
  const table = facing(RUNNER, MARK).move([11, 5]);
  expect(attacks(table)).toEqual([0]);
  expect(table.attack(1).hits(1).state.models).toMatchObject([{ fatigue: 1 }, { harm: 1 }]);
  expect(attacks(table)).toEqual([]);
  expect(facing(RUNNER, MARK).move([11, 5], { hurry: true }).attack(1).dice).toBe(6);
});

test('FF-TRAIT-16 there is none for a model that ends Engaged, or that was only ordered', () => {
  expect(attacks(facing(RUNNER, { at: [10, 5] }).move(1))).toEqual([2]);
  const table = battle([{ at: [5, 8] }, RUNNER], [MARK]).activate(0);
  expect(table.move([5, 9], { orders: [1] }).move([11, 5]).prompt.about).toEqual({ topic: 'act', model: 0 });
});

test('FF-TRAIT-17 Selective Fire is Storm or Area in each attack, and never both', () => {
  const minigun = (...mods) => facing(armed('minigun', {}, ...mods), { at: [10, 5] }, { at: [10, 6.5] });
  const storm = minigun(0).attack(1);
  expect(storm.dice).toBe(4 + 1 + 3);
  expect(harms(storm.hits(1))).toEqual([0, 1, 0]);
  const area = minigun(0).attack(AIM, point(9.3, 5.7));
  expect(area.dice).toBe(4);
  expect(harms(area.hits(1).byHabit())).toEqual([0, 1, 1]);
  expect(minigun().offered({ target: AIM })).toEqual([]);
});

test('FF-TRAIT-18 after Damage a Silenced attacker may move 2", keeping out of Proximity', () => {
  const shot = (hits) =>
    facing(armed('silenced-10mm-pistol'), { at: [8, 5] })
      .attack(1)
      .hits(hits);
  const table = shot(1);
  const [move] = table.offered({ do: 'move' });
  table.refuses({ ...move, path: [spot(2.9, 5)] }, 'tooFar').refuses({ ...move, path: [spot(6, 5)] }, 'inProximity');
  table.refuses({ ...move, path: [spot(6.8, 5)] }, 'mayNotEngage');
  expect(table.move([3, 5]).model(0)).toMatchObject({ at: spot(3, 5), fatigue: 1 });
  expect(table.offered({ gait: 'get-moving' })).toHaveLength(1);
  expect(shot(0).topic).toBe('act');
});

test('FF-TRAIT-19 Storm gives its dice within half the Effective Range', () => {
  const dice = (x) => facing(armed('double-barreled-shotgun'), { at: [x, 5] }).attack(1).dice;
  expect([dice(12.2), dice(12.3)]).toEqual([3 + 1 + 2, 3 + 1]);
});

test('FF-TRAIT-20 below its Strength, an Unwieldy weapon gets no Bonus Dice', () => {
  const dice = (S) => facing(armed('sledgehammer', { special: { S } }), { ...TOUCHING, harm: 2 }).attack(1).dice;
  expect([dice(4), dice(5)]).toEqual([4, 6]);
});

test('FF-TRAIT-21 Wind Up makes the die for moving into Engagement two, and gives none without that', () => {
  expect(
    facing(armed('baseball-bat'), { at: [10, 5] })
      .move(1)
      .attack(1).dice,
  ).toBe(3 + 2);
  expect(facing(armed('baseball-bat'), TOUCHING).attack(1).dice).toBe(3);
  const both = facing({ at: [5, 5], weapons: ['baseball-bat', 'machete'] }, { at: [10, 5] });
  expect(both.move(1).attack(1, { weapon: 1 }).dice).toBe(4 + 1);
});
