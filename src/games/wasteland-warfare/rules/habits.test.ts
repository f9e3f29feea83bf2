import { expect, test } from 'vitest';
import { duel, model, table } from '../testing/table.ts';

const habitual = (t, habits = {}) => t.game.byHabit(t.state, t.prompt, new Map(Object.entries(habits)));

test('a standing answer settles a reaction, and by default the player is asked', () => {
  const t = duel(['settler'], ['raider']).set(1, { prepared: true }).move();
  expect([undefined, 'always', 'never'].map((react) => habitual(t, react && { react })?.do)).toEqual([
    undefined,
    'react',
    'done',
  ]);
});

test('an activation ends by itself once only a slide is left', () => {
  const t = duel(['settler'], ['raider'], { engaged: true }).attack('improvised-weapon', 1).roll('X');
  expect(habitual(t)).toBeUndefined();
  t.attack('improvised-weapon', 1).roll('X');
  expect([habitual(t), habitual(t, { finish: 'ask' })]).toEqual([{ do: 'done' }, undefined]);
});

test('WW-RND-5: models can be lined up for their player', () => {
  const t = table({ south: [model('settler'), model('deathclaw')], north: [model('raider')], deploys: true });
  while (t.asked.startsWith('deploy')) t.answer(habitual(t, { deploy: 'always' }));
  expect(t.state.round).toBe(1);
});

test('a Stimpak holds an activation open only for a model that is hurt', () => {
  const t = duel(['settler', 'stimpak'], ['raider']).move().move();
  expect(habitual(t)).toEqual({ do: 'done' });
  expect(habitual(t.set(0, { regular: 1 }))).toBeUndefined();
});

test('WW-DMG-10: nobody is asked to buy an effect that could do nothing', () => {
  const bite = (prepared) =>
    duel(['dogmeat'], ['raider'], { engaged: true })
      .set(1, { prepared })
      .attack('dog-bite', 1)
      .roll(2, { blue: ['bottle'] });
  expect([bite(false).asked, habitual(bite(false)), habitual(bite(true))]).toEqual([
    'buy 0',
    { do: 'done' },
    undefined,
  ]);
});
