import { expect, test } from 'vitest';
import { box } from '../../../battlefield/fields/sketch.ts';
import { card, gun, variant } from '../testing/proving-ground.ts';
import { duel } from '../testing/table.ts';

const CRATES = box('crates', 18, 21, 1, 1);
const shot = (setup = {}) => duel(['settler', '10mm-pistol'], ['brute'], setup);
const hits = (t) => t.logged('blow').length > 0;
const tally = (faces) =>
  Object.fromEntries(faces.map((face) => [face, faces.filter((each) => `${each}` === `${face}`).length]));
const hero = (foe = ['brute'], setup = {}) =>
  duel(['settler', 'heroic', '10mm-pistol'], foe, setup).die('blue', 'star');

test('WW-DIE-1, WW-DIE-2, WW-DIE-3, WW-DIE-4: the dice have the printed faces', () => {
  const { skill, effect, armour } = shot().content.dice;
  expect(tally(skill.map(({ value, icon = '' }) => `${value ?? 'X'}${icon}`))).toEqual({
    ...{ '1ap': 2, '1crit': 3, 2: 1, 3: 1, 4: 1, 5: 1, 6: 2, 7: 2, 8: 2, 9: 1, 10: 1, X: 2, Xap: 1 },
  });
  expect(tally(effect.black)).toEqual({ damage: 5, 'damage,damage': 1, reduce: 1, minus1: 1, bottle: 1, '': 3 });
  expect(tally(effect.green)).toEqual({ damage: 2, reduce: 2, minus1: 4, minus2: 2, minus3: 1, bottle: 1 });
  expect(tally(effect.yellow)).toEqual({ damage: 1, reduce: 5, 'reduce,reduce': 1, minus1: 2, bottle: 1, '': 2 });
  expect(tally(effect.blue)).toEqual({
    bottle: 4,
    'bottle,bottle': 2,
    'bottle,star': 1,
    star: 2,
    'star,star': 1,
    blast: 2,
  });
  expect(tally(armour)).toEqual({ 1: 4, 2: 3, 3: 3, 4: 2 });
});

test('WW-DIE-2: an icon means the same on any die', () => {
  const t = duel(['settler', '10mm-pistol'], ['brute', 'combat-armor']);
  t.hit('10mm-pistol', 1, { black: 'reduce', green: 'damage' }).armour(2);
  expect(t.blow).toMatchObject({ added: 1, rating: 1, points: 3 });
});

test('WW-DIE-5: a test rolls at most four dice of a colour', () => {
  const cards = [gun('scatter-gun', { short: { range: 'black', dice: { black: 6, green: 1 } } })];
  const t = duel(['settler', 'scatter-gun'], ['brute'], { content: { cards } }).attack('scatter-gun', 1);
  expect(t.prompt.sides).toEqual([12, 12, 12, 12, 12, 20]);
});

test('WW-TST-1: a skill takes the attribute on the card, with its modifiers; one not on the card cannot be tried', () => {
  const melee = (unit) => duel([unit], ['brute'], { engaged: true }).attack('improvised-weapon', 1).skill;
  expect([melee('settler'), melee('raider')]).toEqual([3, 5]);
  expect(duel(['settler', '10mm-pistol', 'patched-three-piece-suit'], ['brute']).attack('10mm-pistol', 1).skill).toBe(
    7,
  );
  expect(duel(['field-scribe', 'combat-rifle'], ['brute']).can('attack')).toBe(false);
});

test.each([
  [6, {}, true],
  [7, {}, false],
  [9, { black: 'minus1', green: 'minus2' }, true],
  [10, { black: 'minus1', green: 'minus2' }, false],
  ['X', { green: 'minus3' }, false],
])('WW-TST-2: at a skill value of 6, %s with %o passes: %s', (shown, dice, passed) => {
  expect(hits(shot().attack('10mm-pistol', 1).roll(shown, dice))).toBe(passed);
});

test('WW-TST-2: below a skill value of 1, only a crit face passes', () => {
  const passes = (shown) => {
    const t = duel(['brute', '10mm-pistol'], ['brute']).set(0, { conditions: ['brokenArm', 'frozen'] });
    return hits(t.attack('10mm-pistol', 1).roll(shown, { green: 'minus3' }));
  };
  expect(['crit', 'ap', 2].map(passes)).toEqual([true, false, false]);
});

test('WW-TST-3: after a failure only the AP icon counts', () => {
  const t = duel(['settler', 'laser-rifle'], ['brute']).attack('laser-rifle', 1);
  t.roll('X+ap', { black: 'damage', blue: 'bottle bottle' });
  expect([t.asked, t.act.ap, t.tokens(1)]).toEqual(['act 0', 1, [0, 0]]);
});

test('WW-TST-3: a player may take an X in place of the roll', () => {
  const t = shot().attack('10mm-pistol', 1, {}, { forfeit: true });
  expect([t.asked, t.act.actions, t.logged('test')[0].throw.passed]).toEqual(['act 0', 1, false]);
});

test('WW-TST-5: cover, a quick action, a broken arm, Frozen and a speciality add up', () => {
  const cards = [
    card('pistolero', 'perk', { modifiers: [{ stat: 'skill', amount: 2, when: { skills: ['pistol'] } }] }),
  ];
  const units = [variant('gunner', 'scavver', { modifiers: [{ stat: 'attackAp' }] })];
  const t = duel(['gunner', '10mm-pistol', 'pistolero'], ['brute'], { content: { cards, units }, terrain: [CRATES] });
  t.set(0, { conditions: ['brokenArm', 'frozen'] }).act.ap = 1;
  t.refresh().attack('10mm-pistol', 1, { quick: true });
  expect(t.sheet.skill.map(({ source, amount }) => `${source} ${amount}`)).toEqual([
    ...[
      'rules/per 7',
      'cards/pistolero 2',
      'rules/quick -2',
      'rules/brokenArm -2',
      'rules/frozen -2',
      'rules/cover -2',
    ],
  ]);
});

test('WW-TST-5: +2 for shooting at an engaged model, and for close combat against a Stunned one', () => {
  expect(shot().put(3, 1).attack('10mm-pistol', 1).skill).toBe(8);
  expect(
    shot()
      .set(1, { conditions: ['stunned'] })
      .attack('10mm-pistol', 1).skill,
  ).toBe(6);
  expect(
    shot({ engaged: true })
      .set(1, { conditions: ['stunned'] })
      .attack('improvised-weapon', 1).skill,
  ).toBe(5);
});

test('WW-AP-1: a quick action is at -2 or one step shorter, and earns no AP', () => {
  const t = duel(['settler', 'heroic', '10mm-pistol'], ['brute']).die('blue', 'bottle bottle');
  expect(t.attack('10mm-pistol', 1, { quick: true }).skill).toBe(4);
  expect(t.roll('X+ap').act).toMatchObject({ ap: 1, actions: 2 });
  const step = (y) => t.do('move', { quick: true }, { path: [{ x: 18_000, y, z: 0 }] });
  expect(() => step(27_261)).toThrow('further');
  expect(step(27_260).act).toMatchObject({ ap: 0, actions: 2 });
});

test('WW-AP-2: an AP face gives an AP, pass or fail, which buys only what the model has an icon for', () => {
  const t = shot().attack('10mm-pistol', 1).roll('ap');
  expect(t.prompt.options.filter(({ quick }) => quick)).toEqual([{ do: 'prepare', quick: true }]);
  expect(t.attack('10mm-pistol', 1).roll('X+ap').act.ap).toBe(2);
});

test('WW-AP-2: each AP icon serves once in an activation', () => {
  const t = duel(['settler', 'heroic', '10mm-pistol'], ['brute']).die('blue', 'bottle bottle');
  t.attack('10mm-pistol', 1, { quick: true }).roll('X');
  expect([t.can('attack', { quick: true }), t.can('move', { quick: true })]).toEqual([false, true]);
});

test('WW-HER-1: Heroic gives Health, luck, three AP icons, and an AP for each bottle of V.A.T.S.', () => {
  const ground = { markers: [{ kind: 'device', at: 'southWest', skills: ['presence'] }] };
  const t = duel(['settler', 'heroic', '10mm-pistol'], ['settler', '10mm-pistol'], { ground }).die(
    'blue',
    'bottle star',
  );
  expect([t.act.ap, t.model(0).luck]).toEqual([1, 3]);
  expect(['move', 'attack', 'expertise'].map((verb) => t.can(verb, { quick: true }))).toEqual([true, true, true]);
  t.set(0, { regular: 2, luck: 0 }).activate(1).hit('10mm-pistol', 0);
  expect(t.logged('tokens')[0].tokens).toEqual({ regular: 4, radiation: 0, health: 5 });
  expect(t.model(0).status).toBe('used');
});

test('WW-LCK-1: only a model with the luck icon has tokens; one is lost whichever way it falls, and one serves a test', () => {
  expect(shot().model(0).luck).toBe(0);
  const t = hero().attack('10mm-pistol', 1).roll(7).do('yes').flip(false);
  expect([t.asked, t.model(0).luck, hits(t)]).toEqual(['act 0', 2, false]);
  t.attack('10mm-pistol', 1).roll(8).do('yes').flip(true);
  expect([t.model(0).luck, t.held(0, '10mm-pistol').charge, hits(t)]).toEqual([1, 1, true]);
});

test('WW-LCK-2: accuracy is offered only where 2 would save the test, never for an X', () => {
  expect([8, 9, 'X'].map((shown) => hero().attack('10mm-pistol', 1).roll(shown).asked)).toEqual([
    'accuracy 0',
    'act 0',
    'act 0',
  ]);
});

test('WW-LCK-2: a dodge adds 2, and the attacker cannot answer it', () => {
  const t = hero(['brute', 'heroic']).attack('10mm-pistol', 1).roll(5);
  expect(t.asked).toBe('dodge 1');
  t.do('yes').flip(true);
  expect([t.asked, hits(t), t.model(1).luck]).toEqual(['act 0', false, 2]);
});

test('WW-LCK-2: a critical attack cannot be dodged, and tough cancels 1 damage after armour', () => {
  const t = hero(['brute', 'heroic', 'armor-3-2']);
  t.held(0, '10mm-pistol').charge = 2;
  t.refresh().attack('10mm-pistol', 1, { critical: true }).roll(null, { black: 'damage' }).armour(1);
  expect(t.asked).toBe('tough 1');
  expect(t.do('yes').flip(true).tokens(1)).toEqual([1, 0]);
});

test('WW-LCK-2: luck adds a critical point after a hit', () => {
  const t = hero().attack('10mm-pistol', 1).roll(2);
  expect(t.asked).toBe('critical 0');
  expect(t.do('yes').flip(true).held(0, '10mm-pistol').charge).toBe(2);
});

test('WW-V15-1: v1.5 has no luck tokens', () => {
  const t = hero(['brute', 'heroic'], { edition: 'v1.5' }).attack('10mm-pistol', 1).roll(7);
  expect([t.model(0).luck, t.asked]).toEqual([0, 'act 0']);
  expect(t.attack('10mm-pistol', 1).roll(6).tokens(1)).toEqual([2, 0]);
});
