import { expect, test } from 'vitest';
import { box } from '../../../battlefield/fields/sketch.ts';
import { duel, stand } from '../testing/table.ts';

const TOUCHING = [18, 19.09];
/** Model 0 stands at a marker in the centre of the table. */
const atMarker = (marker, kit, ground = {}, setup = {}) =>
  duel(kit, ['raider'], { ground: { markers: [{ at: 'centre', ...marker }], ...ground }, ...setup })
    .put(1, [30, 4])
    .put(0, TOUCHING)
    .refresh();
const device = (skills, kit = ['knight']) => atMarker({ kind: 'device', skills }, kit);
const searchable = (find, kit = ['knight'], marker = {}) =>
  atMarker({ kind: 'searchable', ...marker }, kit, { finds: [find], prize: 'strongbox' });
const investigation = (clue, setup) =>
  atMarker({ kind: 'investigation' }, ['settler'], { clues: [clue], prize: 'strongbox' }, setup);
const opened = (find, kit) => searchable(find, kit).do('open').do('yes');
const skills = (t) =>
  t
    .refresh()
    .offered('expertise')
    .map(({ skill }) => skill);

test('WW-EXP-1: expertise is an action of an unengaged model that touches the object, or for presence is near it', () => {
  const all = ['search', 'lockpick', 'computers', 'presence'];
  expect([skills(device(all)), skills(device(all, ['brute']).put(0, [18, 19.24]))]).toEqual([
    all,
    ['search', 'presence'],
  ]);
  expect([27, 27.2].map((y) => skills(device(all).put(0, [18, y])))).toEqual([['presence'], []]);
  expect(skills(device(all).put(1, { touching: 0, dy: 1 }))).toEqual([]);
  const t = device(['lockpick']).do('expertise').roll(6);
  expect([t.state.markers[0].side, t.act.actions, t.do('expertise').roll(5).state.markers[0].side]).toEqual([
    null,
    1,
    0,
  ]);
});

test('WW-EXP-1, WW-FRC-10: an X locks a terminal for the turn, except to a Genius', () => {
  const t = device(['computers']).do('expertise').roll('X');
  expect([t.can('expertise'), t.activate(0).can('expertise')]).toEqual([false, true]);
  expect(device(['computers']).do('expertise').roll(10).can('expertise')).toBe(true);
  expect(device(['computers'], ['enslaved-tech']).do('expertise').roll('X').can('expertise')).toBe(true);
});

test('WW-EXP-2: an investigation marker within Awareness and sight of any of a side’s models is looked at for free', () => {
  const far = (setup) => investigation('blank', setup).put(0, [18, 27.2]).refresh();
  expect([far().can('look'), far().put(3, [25, 18]).refresh().can('look')]).toEqual([false, true]);
  expect(
    far({ terrain: [box('building', 22, 18, 1, 4)] })
      .put(3, [25, 18])
      .refresh()
      .can('look'),
  ).toBe(false);
  const t = investigation('blank').do('look');
  expect([t.act.actions, t.can('look'), t.state.markers[0].secret]).toEqual([2, false, 'blank']);
});

test('WW-EXP-2: it is blank, the scenario’s number, or becomes a searchable', () => {
  const taken = (clue) => investigation(clue).do('look').do('pickUp');
  expect([taken('lead').cards(0), taken('blank').cards(0), taken('blank').state.markers]).toEqual([
    ['improvised-weapon', 'strongbox'],
    ['improvised-weapon'],
    [],
  ]);
  expect(investigation('searchable').do('look').can('open')).toBe(true);
});

test('WW-EXP-3: an unengaged model that touches a searchable may look and leave it, unless it is red', () => {
  expect(searchable('item').put(0, [18, 19.2]).refresh().can('open')).toBe(false);
  expect(searchable('item').put(1, { touching: 0, dy: 1 }).refresh().can('open')).toBe(false);
  const t = searchable('danger').do('open').do('done');
  expect([t.act.actions, t.state.markers.length, t.logged('danger')]).toEqual([2, 1, []]);
  expect(searchable('danger', ['knight'], { red: true }).do('open').asked).toBe('draw');
});

test('WW-EXP-3: it holds nothing, an item or the scenario’s letter, and is then discarded', () => {
  const results = [opened('nothing'), opened('item').answer('jet'), opened('prize')];
  expect(results.map((t) => [t.cards(0).slice(1), t.state.markers])).toEqual([
    [[], []],
    [['jet'], []],
    [['strongbox'], []],
  ]);
});

test.each([
  ['bear-trap', [1, 0], ['brokenLeg']],
  ['rusty-needle', [0, 0], ['poisoned']],
  ['cracked-cell', [0, 2], []],
  ['fuel-fumes', [0, 0], ['onFire']],
  ['live-wire', [1, 0], ['stunned']],
])('WW-EXP-3: the danger %s leaves %j and %j', (danger, tokens, conditions) => {
  const t = opened('danger', ['paladin']).answer(danger);
  expect([t.tokens(0), t.model(0).conditions]).toEqual([tokens, conditions]);
});

test('WW-V15-2, WW-V15-3: in v1.5 a trap breaks no leg, and fumes burn once', () => {
  const meets = (danger) =>
    atMarker({ kind: 'searchable', red: true }, ['paladin'], { finds: ['danger'] }, { edition: 'v1.5' })
      .do('open')
      .answer(danger)
      .model(0);
  expect(['bear-trap', 'fuel-fumes'].map(meets)).toMatchObject([
    { regular: 1, conditions: [] },
    { regular: 1, conditions: [] },
  ]);
});

test.each([
  ['lock', 'lockpick'],
  ['terminal', 'computers'],
  ['hidden', 'search'],
])('WW-EXP-3: "%s" yields its item to a passed %s test', (find, skill) => {
  const t = opened(find).do('expertise', { skill }).roll(9);
  expect(t.do('expertise', { skill }).roll(2).answer('jet').cards(0)).toContain('jet');
});

test('WW-EXP-3: failing a trapped lock draws a danger, and still yields the item', () => {
  const t = opened('trappedLock').do('expertise').roll(9).answer('jet').answer('rusty-needle');
  expect([t.cards(0)[1], t.model(0).conditions, t.state.markers]).toEqual(['jet', ['poisoned'], []]);
  expect(opened('trappedLock').do('expertise').roll(2).answer('jet').asked).toBe('act 0');
});

test('WW-ITM-1: a found item, and no other, can be dropped and picked up for free, by either side', () => {
  const t = duel(['settler', 'stimpak'], ['raider']).give(0, 'power-fist').refresh();
  expect(t.offered('drop').map(({ item }) => item)).toEqual([t.held(0, 'power-fist').serial]);
  t.do('drop').move([18, 28]).activate(1).move([18, 22.91]).do('pickUp');
  expect([t.cards(0), t.cards(1)[1], t.act.actions]).toEqual([['stimpak', 'improvised-weapon'], 'power-fist', 1]);
});

test('WW-ITM-1: what a climber drops falls to the foot of the wall', () => {
  const t = duel(['raider'], ['raider'], { terrain: [box('building', 23, 24, 6, 6, { height: 5 })] }).give(0, 'jet');
  t.put(0, [19.36, 24]).move([19.36, 24, 3]).roll(2).do('drop');
  expect(t.state.markers[0].at).toEqual(stand(19.36, 24));
});

test('WW-FRC-11: a Wasteland Searcher’s aura adds dice to a search, and it draws two items to keep one', () => {
  const t = opened('hidden', ['knight', 'wasteland-searcher']).do('expertise');
  expect(t.dice).toEqual(['green', 'yellow']);
  t.roll(2).answer('jet').answer('psycho').do('keep', { card: 'psycho' });
  expect([t.cards(0).at(-1), t.state.spent]).toEqual(['psycho', ['jet']]);
  expect(opened('lock', ['knight', 'wasteland-searcher']).do('expertise').dice).toEqual([]);
});

test('WW-FRC-10: Back-Up adds a black die to expertise while a friend is within presence', () => {
  const dice = (x) => device(['computers'], ['enslaved-tech']).put(3, [x, 19.09]).do('expertise').dice;
  expect([dice(25), dice(25.5)]).toEqual([['black'], []]);
});

test('WW-FRC-10: a dog in its handler’s aura searches with Perception', () => {
  const dog = (x) => device(['search'], ['dogmeat']).set(3, { unit: 'sole-survivor' }).put(3, [x, 19]).activate(0);
  expect([dog(25).do('expertise').skill, dog(30).can('expertise')]).toEqual([8, false]);
});
