import { expect, test } from 'vitest';
import { table } from '../testing/table.ts';
import { targetName } from './targets.ts';

test.each([
  [
    ['human-1 0a', 'robot-1 0a'],
    ['human-1', 'robot-1'],
  ],
  [
    ['human-1 0a', 'human-1 0a'],
    ['human-1 #1', 'human-1 #2'],
  ],
  [
    ['human-1 0a', 'human-1 1c', 'human-1 1c'],
    ['human-1 (home)', 'human-1 #1 (mill)', 'human-1 #2 (mill)'],
  ],
])('the enemies %j each have a name of their own', (placed, names) => {
  const t = table();
  for (const [card, place] of placed.map((each) => each.split(' '))) t.enemy(card, place);
  const enemies = t.state.enemies.slice(-placed.length);
  const offers = enemies.map(({ serial }) => ({ do: 'fight' as const, enemy: serial }));
  const reader = { state: t.state, content: t.content, language: 'en' as const };
  expect(enemies.map((enemy) => targetName(reader, enemy, offers))).toEqual(names);
});
