import { describe, expect, test } from 'vitest';
import { box } from '../../../battlefield/fields/sketch.ts';
import { distance } from '../../../battlefield/measure.ts';
import { range } from '../../../engine/lists.ts';
import { seeded } from '../../../engine/random.ts';
import { builtInContent } from '../content/built-in.ts';
import { aiCardOf, ordersFor } from '../rules/orders.ts';
import { model, stand, table } from '../testing/table.ts';
import { aiCardsBot } from './ai-cards.ts';
import { exposureOf } from './cards/moves.ts';
import { inchesBetween } from './what-if.ts';

const PLAIN = { face: 0, response: 'A', method: 'close', reckless: true, staysEngaged: false };
const RANGED = { method: 'ranged' };
const aim = (goal, subject, fields = {}) => ({ objectives: range(2).map(() => ({ aim: goal, subject })), ...fields });
const WELL = aim('goTo', 'markers', { markers: [{ kind: 'ground', at: 'centre', within: 'orange' }] });
const POST = aim('use', 'markers', { markers: [{ kind: 'device', at: 'centre', skills: ['search'] }] });
const prioritising = (...priorities) => ({
  aiCards: [{ ...builtInContent.aiCards.get('brute'), id: 'settler', priorities }],
});

/** Model 0 is the AI's, and is about to act under these orders. */
function ordered(orders, south, north, setup = {}) {
  const t = table({ south, north, solo: 0, ...setup }).activate(0);
  while (t.asked === 'dice') t.die('blue', 'star');
  t.act.orders = { ...PLAIN, ...orders };
  return t;
}

const choice = (t, seed = 0) => aiCardsBot(t.content)(t.state, t.prompt, seeded(seed));

function play(t) {
  const answer = choice(t);
  t.answer(answer);
  return answer.why;
}

const settler = (place, ...cards) => model('settler', place, ...cards);
const rifleman = (place) => settler(place, 'assault-rifle');
const brute = (place) => model('brute', place, 'sledgehammer');

describe('orders', () => {
  test('a random Unready model activates at once (WW-AI-1)', () => {
    const t = table({ south: [brute([10, 30]), brute([20, 30])], north: [settler([18, 2])], solo: 0 });
    expect(t.prompt).toMatchObject({ type: 'draw', cards: ['0', '1'] });
    expect(t.answer('1').model(1).status).toBe('active');
  });

  test('the scenario gives the objective and its subject (WW-AI-2)', () => {
    const why = (ground) => play(ordered({ response: 'O' }, [brute([18, 33])], [settler([2, 2])], { ground }));
    expect(why(WELL)).toMatchObject({ step: 'headFor', subject: expect.toSatisfy((id) => id >= 100) });
    expect(why({})).toMatchObject({ step: 'approach', subject: 1, because: 'defeat' });
  });

  test('the icon gives the row and the method, and Health the column (WW-AI-3)', () => {
    const t = table({ south: [model('super-mutant', [18, 30])], north: [settler([18, 2])] });
    const on = (icons) => ordersFor(t, t.model(0), t.face('blue', icons));
    expect(on('bottle')).toMatchObject({ response: 'O', method: 'close', reckless: true });
    expect(on('bottle bottle')).toMatchObject({ response: 'O', method: 'ranged' });
    expect(on('bottle star')).toMatchObject({ response: 'A', method: 'close', staysEngaged: true });
    t.set(0, { regular: 3 });
    expect(on('star')).toMatchObject({ response: 'M', reckless: false, staysEngaged: false });
  });

  test('Health above every column uses the first, and a unit with no card borrows one (WW-AI-15)', () => {
    const south = [model('super-mutant', [18, 30], 'heroic'), rifleman([10, 30]), settler([5, 30], 'board')];
    const t = table({ south, north: [settler([18, 2])] });
    expect(ordersFor(t, t.model(0), t.face('blue', 'star')).response).toBe('A');
    expect([1, 2].map((id) => aiCardOf(t, t.model(id)).id)).toEqual(['sole-survivor-day-one', 'brute']);
  });

  test('with nothing to do it does not prepare (WW-AI-15)', () => {
    const t = ordered({ response: 'F' }, [brute([18, 33])], [settler([18, 2])]);
    expect(t.can('prepare')).toBe(true);
    expect(choice(t)).toMatchObject({ do: 'done', why: { step: 'stay' } });
  });
});

describe('responses', () => {
  test.each([
    ['fight', 0],
    ['charge', [18, 22]],
    ['toCharge', [18, 16]],
    ['approach', [18, 2]],
  ])('A, close: %s (WW-AI-4)', (step, place) => {
    expect(play(ordered({}, [brute([18, 30])], [settler(place)]))).toMatchObject({ step, subject: 1 });
  });

  test('A, close: it moves into contact with an enemy that it cannot see to charge (WW-AI-4)', () => {
    const t = ordered({}, [model('enslaved-tech', [18, 20])], [settler([18, 17])], {
      terrain: [box('ruin', 18, 18.5, 2.5, 0.4)],
    });
    expect(play(t).step).toBe('contact');
    expect(t.state.contacts).toHaveLength(1);
  });

  test.each([
    ['shoot', 20],
    ['gainShot', 12],
    ['approach', 2],
  ])('A, ranged: %s, staying Yellow away (WW-AI-5)', (step, y) => {
    const t = ordered(RANGED, [rifleman([18, 30])], [settler([18, y])]);
    expect(play(t).step).toBe(step);
    expect(inchesBetween(t, 0, 1)).toBeGreaterThanOrEqual(4);
  });

  test('M heads for the subject without engaging, and does O within one Move of it (WW-AI-6)', () => {
    const t = ordered({ response: 'M' }, [brute([18, 30])], [settler([18, 20])]);
    expect(play(t).step).toBe('headFor');
    expect(t.state.contacts).toEqual([]);
    expect(play(t)).toMatchObject({ step: 'charge', because: 'defeat' });
  });

  test('O, Defeat: it passes a nearer enemy for the subject (WW-AI-7)', () => {
    const north = [settler([20, 27]), settler([18, 22], 'hunter')];
    const t = ordered({ response: 'O' }, [brute([18, 30])], north, { ground: aim('defeat', 'enemyLeader') });
    expect(play(t)).toMatchObject({ step: 'charge', subject: 2 });
  });

  test('O, Go To: it ends on the subject, and attacks from there (WW-AI-7)', () => {
    const t = ordered({ response: 'O', ...RANGED }, [rifleman([18, 23])], [settler([18, 8])], { ground: WELL });
    expect(play(t).step).toBe('reach');
    expect(play(t)).toMatchObject({ step: 'shoot', because: 'arrived' });
  });

  test('O, Go To: it leaves by the far edge where that scores (WW-AI-7)', () => {
    const ground = aim('goTo', 'farEdge', { scoring: [{ per: 'escaped', points: 1 }] });
    const t = ordered({ response: 'O' }, [brute([18, 3])], [settler([2, 30])], { ground });
    expect(play(t).step).toBe('leave');
    expect(t.model(0).status).toBe('escaped');
  });

  test('O, Use: it reaches contact and interacts, or attacks if it lacks the skill (WW-AI-7)', () => {
    const using = (unit) => ordered({ response: 'O' }, [model(unit, [18, 23])], [settler([2, 2])], { ground: POST });
    const t = using('settler');
    expect([play(t).step, play(t).step]).toEqual(['reach', 'use']);
    expect(play(using('mutant-hound'))).toMatchObject({ step: 'approach', because: 'noObjective' });
  });

  test('F falls back to the deployment spot, and attacks from there without moving (WW-AI-8)', () => {
    const t = ordered({ response: 'F' }, [rifleman([18, 30])], [settler([18, 18])])
      .put(0, [18, 25])
      .refresh();
    expect(play(t).step).toBe('fallBack');
    expect(play(t)).toMatchObject({ step: 'shoot', because: 'home' });
  });

  test('F, careful: once there it finds better cover (WW-AI-8)', () => {
    const setup = { terrain: [box('crates', 20.5, 28, 2, 1)] };
    const t = ordered({ response: 'F', reckless: false }, [rifleman([18, 30])], [settler([18, 18])], setup);
    expect(play(t).step).toBe('takeCover');
    expect(exposureOf({ world: t, model: t.model(0) })).toBeLessThan(1);
  });

  test.each(['D', 'O'])(
    '%s attacks the enemy nearest to what it protects, or else goes there (WW-AI-9)',
    (response) => {
      const south = [brute([18, 30]), settler([8, 30], 'hunter')];
      const guard = (...north) => play(ordered({ response }, south, north, { ground: aim('protect', 'ownLeader') }));
      expect(guard(settler([21, 28]), settler([10, 26]))).toMatchObject({ subject: 3, because: 'defend' });
      expect(guard(settler([30, 10]))).toMatchObject({ step: 'guard', subject: 1 });
    },
  );

  test('S attacks if it can engage in this activation, and otherwise moves (WW-AI-10)', () => {
    const why = (y) => play(ordered({ response: 'S' }, [brute([4, 33])], [settler([4, y])], { ground: WELL }));
    expect(why(19)).toMatchObject({ step: 'toCharge', because: 'inReach' });
    expect(why(2)).toMatchObject({ step: 'headFor', because: 'outOfReach' });
  });
});

describe('manner', () => {
  test('reckless goes straight, and careful at least half its distance into cover (WW-AI-11)', () => {
    const moved = (reckless) => {
      const t = ordered({ reckless }, [brute([18, 33])], [settler([18, 2])], {
        terrain: [box('crates', 21, 27.5, 2, 1)],
      });
      play(t);
      return { at: t.model(0).at, exposure: exposureOf({ world: t, model: t.model(0) }) };
    };
    expect(moved(true)).toMatchObject({ at: { x: 18_000 }, exposure: 1 });
    expect(moved(false).exposure).toBeLessThan(1);
    expect(distance(moved(false).at, stand(18, 33))).toBeGreaterThan(2780);
  });

  test('only reckless shoots into a melee, and careful joins one (WW-AI-11)', () => {
    const south = [rifleman([18, 30]), settler([20, 25])];
    const under = (orders) =>
      choice(ordered(orders, south, [settler(1), settler([16, 27])], { content: prioritising('engaged') }));
    expect(under(RANGED)).toMatchObject({ do: 'attack', target: 2 });
    expect(under({ ...RANGED, reckless: false })).toMatchObject({ do: 'attack', target: 3 });
    const t = ordered({ reckless: false }, south, [settler(1), settler([16, 27])], {
      content: prioritising('nearest'),
    });
    expect(choice(t)).toMatchObject({ do: 'charge', target: 2, why: { priorities: ['engaged'] } });
  });

  test('engaged, it fights if its cell says so, and otherwise withdraws under a free attack (WW-AI-12)', () => {
    const engaged = (staysEngaged) => ordered({ ...RANGED, staysEngaged }, [rifleman([18, 20])], [settler(0)]);
    expect(play(engaged(true))).toMatchObject({ step: 'fight', because: 'staysEngaged' });
    const t = engaged(false);
    expect(play(t).step).toBe('gainShot');
    expect(t.logged('freeAttack')).toHaveLength(1);
  });
});

describe('targets', () => {
  // Model 2 is nearer and plain. Model 3 is the one that the priority is to pick.
  test.each([
    ['nearest', settler([20, 27])],
    ['weakest', model('enslaved-tech', [22, 22])],
    ['healthiest', brute([22, 22])],
    ['largest', brute([22, 22]), { regular: 7 }],
    ['wounded', brute([22, 22]), { regular: 1 }],
    ['vulnerable', settler([22, 22]), {}, settler([14, 24], 'combat-armor')],
    ['slowest', settler([22, 22]), {}, model('dogmeat', [14, 24])],
    ['fastest', model('dogmeat', [22, 22])],
    ['bestChance', settler([22, 22]), {}, undefined, { terrain: [box('crates', 15.3, 26, 2, 1)] }],
    ['prepared', settler([22, 22]), { prepared: true }],
    ['spent', settler([22, 22]), { status: 'used' }],
    ['importance', settler([20, 21]), {}, undefined, { ground: WELL }],
    ['engaged', settler(1)],
    ['notEngaged', settler([22, 22]), {}, settler(1)],
    ['capable', settler([22, 22]), {}, model('mutant-hound', [14, 24]), { ground: POST }],
    ['leader', settler([22, 22], 'hunter')],
  ])('%s (WW-AI-13)', (priority, wanted, fields = {}, plain = settler([14, 24]), setup = {}) => {
    const south = [rifleman([18, 30]), settler([26, 28])];
    const t = ordered(RANGED, south, [plain, wanted], { content: prioritising(priority), ...setup }).set(3, fields);
    expect(choice(t)).toMatchObject({ do: 'attack', target: 3, why: { priorities: [priority] } });
  });

  test('priorities narrow in turn, and a lot settles the rest (WW-AI-13)', () => {
    const north = [settler([14, 24]), settler([22, 24]), settler([18, 20]), brute([18, 26])];
    const t = ordered(RANGED, [rifleman([18, 30])], north, { content: prioritising('leader', 'weakest', 'nearest') });
    const drawn = range(12).map((face) => {
      t.act.orders.face = face;
      return choice(t);
    });
    expect(drawn[0].why.priorities).toEqual(['weakest', 'nearest', 'random']);
    expect(new Set(drawn.map(({ target }) => target))).toEqual(new Set([1, 2]));
  });
});

describe('other choices', () => {
  test('it uses its preferred weapon over a better one (WW-AI-14)', () => {
    const t = ordered({}, [model('super-mutant', [18, 20], 'sledgehammer', 'board')], [settler(0, 'armor-4-4')]);
    expect(choice(t).item).toBe(t.held(0, 'board').serial);
  });

  test('it takes a charge die at random (WW-AI-14)', () => {
    const t = ordered({}, [settler([18, 30])], [settler([18, 25])]);
    play(t);
    expect(new Set(range(12).map((seed) => choice(t, seed).die))).toEqual(new Set(['black', 'green']));
  });

  test.each([
    [{ response: 'A', reckless: false }, true],
    [{ response: 'A', method: 'ranged' }, false],
    [{ response: 'O', reckless: true }, true],
    [{ response: 'O', reckless: false }, false],
    [{ response: 'D', reckless: false }, false],
  ])('it always cries, pushes back, and under %o follows: %s (WW-AI-14)', (orders, follow) => {
    const t = ordered(orders, [brute([18, 30])], [settler([18, 25])]).charge(1);
    expect(play(t).step).toBe('cry');
    expect(choice(t.roll(2).roll('X'))).toMatchObject({ do: 'push', follow });
  });

  test('it buys the dearest effect first (WW-AI-14)', () => {
    const t = ordered(RANGED, [settler([18, 30], 'laser-rifle')], [settler([18, 22])]);
    play(t);
    expect(choice(t.roll(2, { blue: 'bottle bottle' }))).toMatchObject({ do: 'buy', effect: 1 });
  });

  test.each([
    ['bottle bottle', 3],
    ['star', 2],
  ])('V.A.T.S. showing %s makes %i actions, whatever other AP it earns (WW-AI-14)', (vats, actions) => {
    const south = [model('sole-survivor', [18, 30], 'heroic', 'hunting-rifle')];
    const t = table({ south, north: [settler([18, 22])], solo: 0 })
      .activate(0)
      .die('blue', vats)
      .die('blue', 'star');
    while (t.asked === 'act 0' && play(t).step === 'shoot') t.roll('X+ap');
    expect(t.logged('shoot').map(({ quick }) => quick)).toEqual([false, false, true].slice(0, actions));
    expect(t.model(0).status).toBe('used');
  });

  test('it takes a critical at once, and spends luck only on tough (WW-AI-14)', () => {
    const t = ordered(RANGED, [settler([18, 30], 'heroic', '10mm-pistol')], [rifleman([18, 22])]);
    t.held(0, '10mm-pistol').charge = 2;
    expect(choice(t.refresh()).critical).toBe(true);
    t.attack('10mm-pistol', 1).roll(7);
    expect([t.asked, choice(t).do]).toEqual(['accuracy 0', 'done']);
    t.do('done').activate(1).attack('assault-rifle', 0).roll(6);
    expect([t.asked, choice(t).do]).toEqual(['dodge 0', 'done']);
    t.do('done');
    expect([t.asked, choice(t).do]).toEqual(['tough 0', 'yes']);
  });
});
