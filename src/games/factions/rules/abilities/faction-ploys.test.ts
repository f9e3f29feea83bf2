import { expect, test } from 'vitest';
import { until } from '../../testing/preparing.ts';
import {
  BYSTANDER,
  bonusFrom,
  choices,
  diceAsked,
  endRound,
  FRAIL,
  holding,
  lastEndurance,
  miss,
  offering,
  pick,
  refusal,
  rummage,
  skirmishOf,
} from '../../testing/scenes.ts';
import { battle, spot } from '../../testing/table.ts';

const CHAMPION = { role: 'champion' };
const SHOOTER = { at: [5, 5] };
const VICTIM = { at: [12, 5], ...FRAIL };

const using = (ploy, crew, foes, more = {}) => battle(crew, foes, { sides: [holding(ploy)], ...more });

/** The holder of the Ploy loses model 1 to a shot. */
function losing(ploy, friends, { shooter = {}, victim = {}, ...more } = {}) {
  const table = battle([{ ...SHOOTER, ...shooter }], [{ ...VICTIM, ...victim }, ...friends], {
    sides: [{}, holding(ploy)],
    ...more,
  });
  return table.activate(0).attack(1).hits(1);
}

const CHAINED = [
  { at: [5, 5], ...CHAMPION },
  { at: [5, 10.2] },
  { at: [8, 5] },
  { at: [5, 2], ...CHAMPION },
  { at: [10.3, 10] },
];

test('FF-PLOY-3 The Chain That Binds gives each Grunt in a Champion’s Control Area one Action, for Fatigue', () => {
  const table = using('the-chain-that-binds', CHAINED, [{ at: [20, 5] }]).use('ploys/the-chain-that-binds');
  expect(choices(table, { do: 'pick' }, 'model')).toEqual([1, 2]);
  miss(table.choose({ do: 'pick', model: 2 }).attack(5)).move([5, 14], { model: 1 });
  expect([table.topic, table.model(1).fatigue, table.model(2).fatigue]).toEqual(['turn', 1, 1]);
  expect(table.activate(2).offered({ do: 'attack' })).toHaveLength(1);
});

test('FF-PLOY-3 The Chain That Binds comes only before the game’s first Turn', () => {
  const table = using('the-chain-that-binds', CHAINED, [BYSTANDER]).done();
  expect([endRound(table).state.round, table.topic, table.offered({ do: 'use' })]).toEqual([2, 'turn', []]);
});

test('FF-PLOY-3 Vertibird Drop holds a model back until its crew’s first Turn of Round 2, and lands it at an edge', () => {
  const table = until(skirmishOf([{}, {}], { faction: 'brotherhood-of-steel' }), offering('ploys/vertibird-drop'));
  until(table.use('ploys/vertibird-drop', { other: 1 }), 'turn');
  table.activate(0).choose({ do: 'move' }, { path: [] }).done().pass().done();
  expect([table.state.round, table.prompt.seat, table.model(1).status]).toEqual([2, 1, 'reserve']);
  table.pass();
  expect(() => table.choose({ do: 'place' }, { at: spot(18, 2) })).toThrow(refusal());
  table.choose({ do: 'place' }, { at: spot(18, 0.6) });
  expect(choices(table, { do: 'activate' }, 'model')).toEqual([0, 1]);
});

test('FF-PLOY-4 Surging Advance moves each Unengaged model 4" for free, outside Enemy Proximity, from Round 2', () => {
  const start = (round) =>
    using('surging-advance', [SHOOTER, { at: [5, 10] }, { at: [5, 15] }], [{ at: [10, 5] }, { at: [6.2, 15] }], {
      round,
    });
  expect(start(1).topic).toBe('turn');
  const table = start(2).use('ploys/surging-advance');
  expect(table.offered({ do: 'move' })).toMatchObject([0, 1].map((model) => ({ model, stride: { inches: 4 } })));
  expect(() => table.choose({ do: 'move', model: 0 }, { path: [spot(8.8, 5)] })).toThrow(refusal());
  table.move([9, 10], { model: 1 }).move([7, 5], { model: 0 });
  expect([table.topic, table.model(1).at, table.model(1).fatigue]).toEqual(['turn', spot(9, 10), 0]);
});

test('FF-PLOY-4 Surging Advance is not offered to a crew that is all Engaged', () => {
  expect(using('surging-advance', [SHOOTER], [{ at: [6.2, 5] }], { round: 2 }).topic).toBe('turn');
});

test('FF-PLOY-4 The Next Stage heals 1 Harm of each friend, and gives Endurance +1 for the Round', () => {
  const table = using(
    'the-next-stage',
    [
      { ...SHOOTER, harm: 2 },
      { at: [5, 15], harm: 1 },
    ],
    [{ at: [12, 5], harm: 1 }],
  );
  table.use('ploys/the-next-stage');
  expect(table.state.models.map(({ harm }) => harm)).toEqual([1, 0, 1]);
  expect(lastEndurance(table.activate(0).attack(2).hits(1))).toBe(4);
  expect(lastEndurance(table.done().activate(2).attack(1).hits(1))).toBe(5);
  expect(lastEndurance(endRound(table.done()).pass().activate(2).attack(1).hits(1))).toBe(4);
});

test('FF-PLOY-5 No Place Like Home gives 1 Bonus Die to the Confusion Tests over one loss', () => {
  const friends = [{ at: [14, 7] }, { at: [15, 5] }, { at: [12, 9], ...FRAIL }];
  const table = losing('no-place-like-home', friends, { shooter: { weapons: ['lever-action-rifle'] } }).use(
    'ploys/no-place-like-home',
  );
  table.choose({ do: 'pick', model: 2 }).roll(9, 9, 4).choose({ do: 'pick', model: 3 }).roll(9, 9, 4).roll(9, 9, 4);
  expect(diceAsked(table.attack(4).hits(1))).toBe(2);
});

test.each([
  ['nobody is within 3"', { at: [12, 9.3] }, {}],
  ['the witness always Passes', { at: [12, 8], perks: ['natural-leader'] }, {}],
  ['the loss is an Outsider', { at: [12, 8] }, { perks: ['outsider'] }],
])(
  'FF-PLOY-5 FF-PLOY-7 neither No Place Like Home nor Brutality is offered for nothing, when %s',
  (_, friend, victim) => {
    expect(losing('no-place-like-home', [friend], { victim }).topic).toBe('act');
    const far = friend.perks || victim.perks ? friend : { at: [12, 11.3] };
    expect(losing('teamwork', [far], { victim, sides: [holding('brutality')] }).topic).toBe('act');
  },
);

const RAIN = 'ploys/some-rain-must-fall';

test('FF-PLOY-5 Some Rain Must Fall lets each friend that can attack the killer for free, after Confusion', () => {
  const friends = [{ at: [12, 8] }, { at: [5, 15], fatigue: 2 }, { at: [30, 20], weapons: ['pipe-pistol'] }];
  const table = losing('some-rain-must-fall', friends);
  expect(diceAsked(table)).toBe(2);
  table.roll(4, 9).roll(9).use(RAIN);
  expect(choices(table, { do: 'pick' }, 'model')).toEqual([2, 3]);
  table.choose({ do: 'pick', model: 3 }).attack(0).hits(1).attack(0).hits(1);
  expect([table.model(0).harm, table.model(2).fatigue]).toEqual([2, 0]);
  expect(table.prompt.about).toEqual({ topic: 'act', model: 0 });
});

test('FF-PLOY-5 Some Rain Must Fall may be a Brawl, and ends with the killer’s fall and its Turn', () => {
  const crew = [{ ...SHOOTER, ...FRAIL, weapons: ['machete'], perks: ['blitz'] }, { at: [30, 5] }];
  const foes = [{ ...VICTIM, at: [6.2, 5] }, { at: [3.8, 5], perks: ['natural-leader'] }, { at: [5, 15] }];
  const table = battle(crew, foes, { sides: [{}, holding('some-rain-must-fall')] });
  table.activate(0).attack(2).hits(1).use(RAIN).choose({ do: 'pick', model: 3 });
  expect(table.offered({ do: 'attack' })).toMatchObject([{ weapon: 1, target: 0 }]);
  table.attack(0).roll(1, 9).roll(9);
  expect(table.model(0).status).toBe('out');
  expect(table.prompt).toMatchObject({ seat: 1, about: { topic: 'turn' } });
});

test('FF-PLOY-5 Some Rain Must Fall waits for all the Confusion of an Area', () => {
  const foes = [{ ...VICTIM, at: [12, 3.5] }, { ...VICTIM, at: [12, 6.5] }, { at: [12, 10] }];
  const table = battle([{ ...SHOOTER, weapons: ['plasma-grenades'] }], foes, {
    sides: [{}, holding('some-rain-must-fall')],
  });
  table
    .activate(0)
    .choose({ do: 'attack' }, { at: spot(12, 5) })
    .hits(1)
    .choose({ do: 'pick', other: 1 });
  expect(diceAsked(table)).toBe(2);
  miss(table.roll(4, 9).roll(9).use(RAIN).attack(0));
  expect(table.prompt.about).toEqual({ topic: 'act', model: 0 });
});

test('FF-PLOY-5 Some Rain Must Fall does not answer a loss to the crew’s own blast', () => {
  const crew = [{ ...SHOOTER, weapons: ['plasma-grenades'] }, VICTIM, { at: [5, 15] }];
  const table = using('some-rain-must-fall', crew, [BYSTANDER]).activate(0);
  table.choose({ do: 'attack' }, { at: spot(11, 5) }).hits(1);
  expect([table.model(1).status, table.topic]).toEqual(['out', 'act']);
});

test('FF-PLOY-5 FF-PERK-9 Some Rain Must Fall gives no second Open Fire in one Turn', () => {
  const crew = [SHOOTER, { at: [5, 8], ...FRAIL }, { at: [20, 20] }, { at: [20, 2] }];
  const table = using('some-rain-must-fall', crew, [{ at: [11, 9], perks: ['reflexes'] }]);
  miss(table.activate(0).attack(4))
    .move([4, 2], { orders: [1] })
    .move(4, { model: 1 });
  table.roll(4, 9).roll(9).attack(1).hits(1).use(RAIN);
  expect(choices(table, { do: 'pick' }, 'model')).toEqual([2, 3]);
});

test('FF-PLOY-6 In Moderation adds any Rare dose to a Chem that is Found, and nothing to Caps', () => {
  const start = () =>
    rummage(using('in-moderation', [SHOOTER], [BYSTANDER], { tokens: [['search', 6, 5]] }).activate(0), 4, 2);
  const table = pick(start(), 'psycho');
  expect(table.offered({ do: 'use' })).toHaveLength(10);
  expect(table.use('ploys/in-moderation', { value: 'med-x' }).party(0).chems).toEqual(['psycho', 'med-x']);
  expect(pick(start(), 'caps').topic).toBe('act');
});

function frenzy(grunt = {}, chems = ['rad-x', 'jet']) {
  const crew = [
    { ...SHOOTER, fatigue: 2, ...grunt },
    { at: [5, 15], fatigue: 2, ...CHAMPION },
    { at: [5, 20], fatigue: 1 },
  ];
  return battle(crew, [{ at: [12, 5] }], { sides: [{ ...holding('oh-yeah', 'second-wind'), chems }] });
}

test('FF-PLOY-6 Oh Yeah! costs a dose: an Exhausted Grunt is fresh, attacks with 3 Bonus Dice, and ends the Round Out', () => {
  const table = frenzy();
  expect(choices(table, { source: 'ploys/oh-yeah' }, 'model')).toEqual([0, 0]);
  table.use('ploys/oh-yeah', { value: 'rad-x' });
  expect([table.model(0).fatigue, table.party(0).chems]).toEqual([0, ['jet']]);
  expect(bonusFrom(miss(table.activate(0).attack(3)), 'ploys/oh-yeah')).toBe(3);
  table.move([7, 5]).pass();
  expect(table.offered({ do: 'use', model: 0 })).toEqual([]);
  expect([table.model(0).status, table.done().model(0).status]).toEqual(['in-play', 'out']);
  expect(offering('ploys/oh-yeah')(frenzy({}, []))).toBe(false);
});

test('FF-PLOY-6 FF-PERK-3 Oh Yeah! gives Toughness its Test, without the Bonus Dice of an attack', () => {
  const table = endRound(frenzy({ perks: ['toughness'] }).use('ploys/oh-yeah'));
  expect(table.roll(4, 9).roll(9).model(0)).toMatchObject({ status: 'in-play', harm: 3 });
});

test('FF-PLOY-7 Brutality spreads Confusion to 5", where it needs 2 Hits', () => {
  const start = () =>
    using('brutality', [SHOOTER], [VICTIM, { at: [12, 11.2] }, { at: [18.3, 5] }])
      .activate(0)
      .attack(1)
      .hits(1);
  expect(start().use('ploys/brutality').roll(4, 9).roll(9).prompt.about).toMatchObject({
    topic: 'confusion',
    model: 2,
  });
  expect(start().use('ploys/brutality').roll(4, 9).roll(4).topic).toBe('act');
  expect(start().done().topic).toBe('act');
});

test('FF-PLOY-5 FF-PLOY-7 No Place Like Home answers the Confusion that only Brutality spreads', () => {
  const sides = [holding('brutality'), holding('no-place-like-home')];
  const table = losing('no-place-like-home', [{ at: [12, 11] }], { sides });
  expect(diceAsked(table.use('ploys/brutality').use('ploys/no-place-like-home'))).toBe(3);
});

test('FF-PLOY-7 Pack Hunters lets a Champion’s Orders ignore its Control Area', () => {
  const ordering = (role, boosts) =>
    using('pack-hunters', [{ ...SHOOTER, role }, { at: [5, 20] }], [BYSTANDER])
      .activate(0)
      .move([8, 5], { orders: [1], boosts });
  const boosts = [{ source: 'ploys/pack-hunters', model: 0 }];
  const table = ordering('champion', boosts).move([10, 20], { model: 1 });
  expect([table.model(1).fatigue, table.party(0).ployTokens]).toEqual([1, 0]);
  expect(() => ordering('champion', [])).toThrow(refusal(/order/i));
  expect(() => ordering('grunt', boosts)).toThrow(refusal());
});

const PROFESSIONAL = 'ploys/thats-real-professional';
const armed = (...weapons) =>
  using('thats-real-professional', [{ ...SHOOTER, weapons }], [{ at: [12, 5] }]).activate(0);

test.each(['combat-rifle', 'handmade-rifle'])('FF-PLOY-8 That’s Real Professional makes a %s Fast and +1d', (gun) => {
  const table = armed(gun).use(PROFESSIONAL);
  expect([1, 2].map(() => bonusFrom(miss(table.attack(1)), PROFESSIONAL))).toEqual([1, 1]);
});

test('FF-PLOY-8 That’s Real Professional is for that gun and that Turn alone', () => {
  expect(offering(PROFESSIONAL)(armed('pipe-rifle'))).toBe(false);
  expect(offering(PROFESSIONAL)(armed('combat-rifle').move([6, 5]))).toBe(false);
  const table = miss(armed('combat-rifle', 'pipe-pistol').use(PROFESSIONAL).attack(1, { weapon: 1 }));
  expect([bonusFrom(table, PROFESSIONAL), table.offered({ do: 'attack' })]).toEqual([0, []]);
  expect(bonusFrom(miss(table.done().pass().activate(0).attack(1, { weapon: 0 })), PROFESSIONAL)).toBe(0);
});

test.each([
  ['current', 'steady', ['nuka-cola', 'psycho', 'rad-x'], 'nuka-cola'],
  ['starter', 'jet', ['mentats', 'nuka-cola', 'psycho', 'rad-x', 'stimpak'], 'mentats'],
])(
  'FF-PLOY-8 Prepared For Anything gives Common Chems for 18 Caps, or the starter’s 25: %s',
  (printing, first, rest, second) => {
    const table = pick(
      using('prepared-for-anything', [SHOOTER], [BYSTANDER], { printing }).use('ploys/prepared-for-anything'),
      first,
    );
    expect(choices(table, { do: 'pick' }, 'value').sort()).toEqual(rest);
    expect(pick(table, second).party(0)).toMatchObject({ chems: [first, second], caps: 0 });
    expect(table.topic).toBe('turn');
  },
);

test('FF-PLOY-8 Coordinate Fire (starter) has supporters ignore the Control Area for the Round', () => {
  const table = using('coordinate-fire', [SHOOTER, { at: [12, 20] }], [{ at: [12, 5] }], {
    printing: 'starter',
  }).activate(0);
  expect(() => table.attack(2, { supporters: [1] })).toThrow(refusal(/support/i));
  expect(diceAsked(table.attack(2, { supporters: [1], boosts: [{ source: 'ploys/coordinate-fire', model: 0 }] }))).toBe(
    5,
  );
  expect(
    diceAsked(
      miss(table)
        .done()
        .pass()
        .activate(1)
        .attack(2, { supporters: [0] }),
    ),
  ).toBe(5);
  expect(() =>
    endRound(miss(table))
      .pass()
      .activate(0)
      .attack(2, { supporters: [1] }),
  ).toThrow(refusal(/support/i));
});

test.each([
  ['current', [1, 1, 1, 2]],
  ['starter', [1, 1, 2, 2]],
])('FF-PLOY-9 Thrill Kill! refreshes friends within 4" of the victim, or the starter’s 3": %s', (printing, fatigue) => {
  const crew = [
    SHOOTER,
    ...[
      [12, 9.2],
      [17.2, 5],
      [16, 8.6],
    ].map((at) => ({ at, fatigue: 2 })),
  ];
  const table = using('thrill-kill', crew, [VICTIM, BYSTANDER], { printing });
  table.activate(0).attack(4).hits(1).use('ploys/thrill-kill');
  expect(crew.map((_, id) => table.model(id).fatigue)).toEqual(fatigue);
});

test('FF-PLOY-9 Thrill Kill! does not follow a loss of the crew’s own', () => {
  expect(losing('thrill-kill', [{ at: [12, 9.5], fatigue: 2 }]).topic).toBe('act');
});

test.each([
  ['current', 3],
  ['starter', 1],
])('FF-PLOY-9 Thin the Herd (%s) gives Champions +%id on all Tests of the Round', (printing, dice) => {
  const table = losing('thin-the-herd', [{ at: [12, 8], ...CHAMPION }, { at: [5, 15] }], { printing });
  const bonus = () => bonusFrom(table, 'ploys/thin-the-herd');
  expect(diceAsked(table.use('ploys/thin-the-herd'))).toBe(2 + dice);
  miss(table.hits(1).done().activate(2).attack(0));
  expect(bonus()).toBe(dice);
  miss(table.done().pass().activate(3).attack(0));
  expect(bonus()).toBe(0);
  miss(endRound(table.done()).pass().activate(2).attack(0));
  expect(bonus()).toBe(0);
});

test('FF-PLOY-9 Thin the Herd is not offered to a crew with no Champion left', () => {
  expect(losing('thin-the-herd', [BYSTANDER], { victim: CHAMPION }).topic).toBe('act');
});
