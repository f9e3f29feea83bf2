import { expect, test } from 'vitest';
import { builtInContent } from '../../content/built-in.ts';
import { Pack } from '../../content/schema.ts';
import { Inspection } from './inspection.ts';
import { checkStories } from './stories.ts';

const text = { en: 'x' };
const card = (id, fields) => ({ id, name: text, ...fields });
const space = { edges: 4, ground: 'scrub' };
const tile = (id, fields, first) =>
  card(id, { spaces: [{ ...space, landmark: card(id), ...first }, space, space], ...fields });
const token = [{ from: 0, name: text, type: 'human', level: 1, areas: ['head'] }];
const side = {
  name: text,
  brief: text,
  defeat: text,
  goals: 1,
  bonus: [],
  token,
  activation: [{ tokens: 0, effects: [] }],
};
const stage = (id) => ({ do: 'stage', card: id });
const sheet = (id, map) =>
  card(id, { text, map: [map], start: 'home', opening: [stage('a')], sides: { star: side, shield: side } });

const trash = { do: 'trash' };
const finale = { do: 'finale', title: text, text };
const count = { do: 'counter' };
const remember = (memory) => ({ do: 'remember', memory });
const when = (condition, pass, fail) => ({ do: 'if', when: condition, pass, fail });
const way = (effects, requires, fields) => ({ text, effects, ...(requires && { requires }), ...fields });
const quest = (id, objectives, opening) => card(id, { text, main: true, objectives, opening });
const aside = (id, objectives) => card(id, { text, objectives });
const ending = (id, requires) => quest(id, [way([finale], requires)]);
const fork = quest('a', [way([remember('left'), trash, stage('b')]), way([remember('right'), trash, stage('b')])]);
const marks = (amount) => [{ do: 'mark', where: { steps: 2 }, amount }];
const search = (target) => way([{ do: 'unmark' }, count, when({ counter: target }, [finale])], { marker: true });

/** A small world: `home` lies faceup, and one of `mill` and `mine` is drawn. */
function findings(quests, more = {}) {
  const tiles = [
    tile('home', {}, { encounter: { deck: 'town', level: 1 } }),
    ...['mill', 'mine'].map((id) => tile(id, { pile: 'dangerous' })),
  ];
  const world = { game: 'atomic-bonds', dice: builtInContent.dice, scenarios: [sheet('small', '0 home g')], quests };
  const pack = Pack.parse({ ...world, ...more, tiles: [...tiles, ...(more.tiles ?? [])] });
  const inspection = new Inspection([{ name: 'pack', pack }], 'en');
  checkStories(inspection);
  return inspection.findings.map(({ message }) => message).join('\n');
}

const STUCK = (id) => `can get stuck at "${id}"`;
const STRANDED = 'no main quest and no finale';

test.each([
  ['a branch that stages nothing', [quest('a', [way([finale]), way([trash])])], 'by way of small → a/objective1'],
  [
    'a failed test that trashes',
    [quest('a', [way([{ do: 'test', letters: [], difficulty: 3, pass: [finale], fail: [trash] }])])],
    STRANDED,
  ],
  ['a chapter that needs one of two choices', [fork, ending('b', { remembers: 'left' })], STUCK('b')],
  [
    'a way back to a trashed card',
    [quest('a', [way([trash, stage('b')]), way([finale])]), quest('b', [way([trash, stage('a')])])],
    STRANDED,
  ],
  [
    'a way on for one side only',
    [quest('a', [way([trash, when({ loyal: 'star' }, [stage('b')])])]), ending('b')],
    'loyal to shield',
  ],
  ['too few markers for a large team', [quest('a', [search({ per: 'survivors' })], marks(3))], 'team of 4'],
  ['a counter read after the trash', [quest('a', [way([count, trash, when({ counter: 1 }, [finale])])])], STRANDED],
  [
    'a marker on a tile that may be facedown',
    [quest('a', [search(1)], [{ do: 'mark', where: { at: 'mill' } }])],
    STUCK('a'),
  ],
  ['a space that may not be drawn', [ending('a', { at: 'mill' })], STUCK('a')],
  ['a trait that the team may lack', [ending('a', { trait: 'synth' })], STUCK('a')],
  ['a way on that depends on a trait', [quest('a', [way([when({ trait: 'synth' }, [finale])])])], STUCK('a')],
  ['tiles that may have run out', [quest('a', [way([finale], null, { on: { event: 'explore' } })])], STUCK('a')],
  [
    'a test that the dice cannot pass',
    [quest('a', [way([{ do: 'test', letters: [], difficulty: 7, pass: [finale] }])])],
    STUCK('a'),
  ],
  [
    'a choice that a poor team must skip',
    [quest('a', [way([trash, { do: 'choose', options: [1, 2].map((caps) => way([finale], { caps })) }])])],
    STRANDED,
  ],
  [
    'a forced option that leads nowhere',
    [quest('a', [way([{ do: 'choose', options: [way([finale]), way([], { trait: 'synth' }, { forced: true })] }])])],
    STUCK('a'),
  ],
  [
    'a side quest that trashes the main one',
    [quest('a', [way([finale])], [stage('b')]), aside('b', [way([{ do: 'trash', card: 'a' }])])],
    STUCK('b'),
  ],
  ['a variant with no way on', [ending('a'), { ...quest('b', [way([])]), variantOf: 'a' }], STUCK('b')],
  ['a scenario with no finale', [quest('a', [way([])])], STUCK('a')],
  [
    'a hold with no way out',
    [quest('a', [way([finale]), way([{ do: 'hold' }]), way([{ do: 'release' }], { held: true, caps: 5 })])],
    'held for ever',
  ],
  [
    'a quest that only calls itself',
    [ending('a'), aside('b', [way([stage('b')])])],
    'Nothing that can come into play calls "b"',
  ],
  [
    'a card behind two choices that exclude each other',
    [
      fork,
      quest('b', [way([finale]), way([when({ remembers: 'right' }, [stage('c')])], { remembers: 'left' })]),
      ending('c'),
    ],
    'No game comes to "c"',
  ],
  [
    'an ending behind a counter that cannot get there',
    [quest('a', [way([finale]), search(2)], marks(1))],
    'No game comes to this ending',
  ],
  [
    'a memory that only the other side sets',
    [
      quest('a', [
        way([finale]),
        way([remember('m')], { loyal: 'star', mode: 'coop' }),
        way([when({ remembers: 'm' }, [])], { loyal: 'shield' }),
      ]),
    ],
    'Nothing sets "m"',
  ],
])('%s is found', (_, quests, message) => {
  expect(findings(quests)).toContain(message);
});

const twoMaps = { tiles: [tile('port')], scenarios: [sheet('small', '0 home g'), sheet('coast', '0 home port')] };
const meeting = (fields) => card('meeting', { deck: 'town', text, options: [way([])], ...fields });

test.each([
  ['a quest whose only space one map lacks', [ending('a', { at: 'port' })], twoMaps, '"a" can be staged in "small"'],
  [
    'a place that one map lacks',
    [quest('a', [way([finale])], [{ do: 'place', where: { at: 'port' } }])],
    twoMaps,
    'in "small" (loyal to star), whose map has no space "port"',
  ],
  [
    'a space that every map lacks',
    [quest('a', [way([finale]), way([], { at: 'port' })])],
    { tiles: [tile('port')] },
    '"port" is on no map',
  ],
  [
    'a tile that no map can hold',
    [ending('a')],
    { tiles: [tile('port', { pile: 'deadly' })] },
    'No map names the tile "port"',
  ],
  [
    'an encounter whose icon no map has',
    [ending('a')],
    { encounters: [meeting({ deck: 'vault' })] },
    'No game comes to "meeting"',
  ],
  [
    'a unique asset that nothing gives',
    [ending('a')],
    { items: [card('key', { kind: 'aid', deck: 'unique' })] },
    'calls "key"',
  ],
  [
    'a starting item of nobody',
    [ending('a')],
    { items: [card('key', { kind: 'aid', deck: 'starting' })] },
    'No survivor starts with "key"',
  ],
  [
    'a foe that nothing fights',
    [ending('a')],
    { enemies: [card('boss', { type: 'human', level: 1, areas: ['head'], foe: true })] },
    'calls "boss"',
  ],
  [
    'an encounter that can be lost before it leads on',
    [quest('a', [way([finale], { remembers: 'm' })])],
    { encounters: [meeting({ options: [way([remember('m')]), way([trash])] })] },
    STUCK('a'),
  ],
])('%s is found', (_, quests, more, message) => {
  expect(findings(quests, more)).toContain(message);
});

test.each([
  ['a marker for each survivor', [quest('a', [search({ per: 'survivors' })], marks({ per: 'survivors' }))]],
  [
    'an ending for each choice',
    [
      fork,
      quest(
        'b',
        ['left', 'right'].map((memory) => way([finale], { remembers: memory })),
      ),
    ],
  ],
  ['an ending with a trait and one without', [quest('a', [way([when({ trait: 'synth' }, [finale], [finale])])])]],
  [
    'a memory that a side quest must set',
    [quest('a', [way([finale], { remembers: 'm' })], [stage('b')]), aside('b', [way([remember('m'), trash])])],
  ],
  [
    'a way on through an encounter',
    [quest('a', [way([trash, { do: 'add', card: 'meeting' }])]), ending('b')],
    { encounters: [meeting({ library: true, options: [way([trash, stage('b')])] })] },
  ],
  ['a pile that is used up', [ending('a', { at: 'mill' })], { scenarios: [sheet('large', '0 home g g')] }],
  ['a space for each map', [ending('a', { any: [{ at: 'port' }, { at: 'home' }] })], twoMaps],
])('%s is in order', (_, quests, more) => {
  expect(findings(quests, more)).toBe('');
});

const [small] = twoMaps.scenarios;
const variant = (fields, star = {}) => ({
  scenarios: [{ ...small, sides: { star: { ...side, ...star }, shield: side }, ...fields }],
});
const demanding = (condition) => ({ victory: [{ text, when: condition }] });
const advance = (faction, amount) => ({ do: 'advance', faction, amount });
const water = { tallies: [card('water')] };
const pour = { do: 'tally', id: 'water' };
const full = { tally: { id: 'water', atLeast: 2 } };
const cellar = { rooms: [card('cellar')] };
const dig = { do: 'room', card: 'cellar', beside: 'here' };
const siding = (...first) => [
  quest('a', [way([...first, when({ loyal: 'star' }, [remember('m')]), advance('star'), trash, stage('b')])]),
  quest('b', [way([finale], { any: [{ remembers: 'm' }, { loyal: 'shield' }] })]),
];

test.each([
  [
    'a space that the large map may lack',
    [ending('a', { at: 'port' })],
    {
      tiles: [tile('port', { pile: 'dangerous' })],
      ...variant({ map: ['0 home port'], largeMap: { map: ['0 home g'] } }),
    },
    '(large map, loyal to star)',
  ],
  ['a way on that rivals lack', [ending('a', { mode: 'coop' })], {}, '(competitive), where none'],
  ['a side that is asked for before rivals have picked it', siding(), {}, '(competitive), team of 1'],
  [
    'a memory for victory that can be missed',
    [fork, ending('b')],
    variant({}, demanding({ remembers: 'left' })),
    'cannot win, or only by luck. Seen in "small" (loyal to star), team of 1, by way of small → a/objective1',
  ],
  [
    'a tally whose source closes with the finale',
    [quest('a', [way([pour]), way([trash, finale])])],
    variant(water, demanding(full)),
    'cannot win',
  ],
  [
    'a tally that a side quest can drain for good',
    [quest('a', [way([finale], full)], [pour, pour, stage('b')]), aside('b', [way([{ ...pour, amount: -1 }, trash])])],
    variant(water),
    STUCK('a'),
  ],
  ['a tally that the scenario lacks', [quest('a', [way([pour, finale])])], {}, 'has the tally "water"'],
  [
    'more deadly tiles than the map has',
    [ending('a')],
    variant({}, demanding({ count: { of: 'deadlyTiles', atLeast: 1 } })),
    'cannot win',
  ],
  [
    'a race with too few plus signs',
    [quest('a', [way([advance('star', 5), trash, finale])])],
    variant({ race: true }),
    'cannot win',
  ],
  [
    'a room that only one branch lays',
    [quest('a', [way([dig, trash, stage('b')]), way([trash, stage('b')])]), ending('b', { at: 'cellar' })],
    cellar,
    STUCK('b'),
  ],
  ['a room that nothing lays', [ending('a')], cellar, 'calls "cellar"'],
  ['a clause that no sheet names', [ending('a')], { clauses: [card('law', { text })] }, 'has the clause "law"'],
  [
    'a position off the map',
    [quest('a', [way([finale])], [{ do: 'mark', where: { row: 1, column: 1 } }])],
    {},
    'row 1, column 1',
  ],
  [
    'an expansion tile with no large map',
    [ending('a')],
    { tiles: [tile('port', { pile: 'dangerous', expansion: true })] },
    'No map names',
  ],
  [
    'a test that no stand-in passes',
    [quest('a', [way([{ do: 'test', by: 'other', letters: [], difficulty: 4, pass: [finale] }])])],
    {},
    'team of 1',
  ],
])('%s is found', (_, quests, more, message) => {
  expect(findings(quests, more)).toContain(message);
});

test.each([
  [
    'a step that its own memory allows once',
    [quest('a', [way([remember('m'), count], { not: { remembers: 'm' } }), search(2)], marks(2))],
  ],
  ['a side that rivals pick first', siding(advance('star'))],
  [
    'a tally that a clause fills',
    [ending('a')],
    {
      clauses: [card('well', { text, use: { timing: 'turn', effects: [pour] } })],
      ...variant({ ...water, clauses: ['well'] }, demanding(full)),
    },
  ],
  ['a race with enough plus signs', [quest('a', [way([advance('star', 6), trash, finale])])], variant({ race: true })],
  ['a room that is laid first', [quest('a', [way([finale], { at: 'cellar' })], [dig])], cellar],
  [
    'a count by every survivor',
    [quest('a', [way([finale], { counter: [1, 2, 3, 4] })], [{ do: 'each', effects: [count] }])],
  ],
])('%s is in order', (_, quests, more) => {
  expect(findings(quests, more)).toBe('');
});
