import { expect, test } from 'vitest';
import { box } from '../../../../battlefield/fields/sketch.ts';
import { copy } from '../../../../engine/json.ts';
import { Problem } from '../../../../text/problem.ts';
import { duel, stand } from '../../testing/table.ts';
import { AIM } from '../fields.ts';

const terrain = [box('building', 22, 24, 2, 4, { height: 3 })];
const move = (...path) => ({ do: 'move', quick: false, path });
const shot = (target, more) => ({
  do: 'attack',
  item: 100,
  target,
  band: 'short',
  critical: false,
  quick: false,
  ...more,
});

test.each([
  ['a move with no path', { do: 'move', quick: false }, 'needs a path'],
  ['a path through a wall', move(stand(23, 24)), 'blocks'],
  ['a path through the air', move(stand(18, 24, 1)), 'nothing to walk'],
  ['a slanting leg', move(stand(19, 24, 1)), 'nothing to walk'],
  ['a path below the table', move(stand(18, 24, -1)), 'do not allow'],
  ['a path off the grid of thousandths', move({ x: 18_000.5, y: 24_000, z: 0 }), 'do not allow'],
  ['an endless path', move(...Array(61).fill(stand(18, 24))), 'do not allow'],
  ['a quick move with no AP', { ...move(), quick: true }, 'do not allow'],
  ['a field that no option has', { ...move(), free: true }, 'do not allow'],
  ['a key "__proto__"', JSON.parse('{"do":"done","__proto__":{"do":"move"}}'), 'do not allow'],
  ['a shot at a friend', shot(3), 'do not allow'],
  ['a shot at a model and a point', shot(1, { at: stand(1, 1) }), 'no path or point'],
  ['a shot at no point', shot(AIM), 'needs a path or a point'],
  ['a point out of range', shot(AIM, { at: stand(18, 2) }), 'out of sight'],
  ['a point out of sight', shot(AIM, { at: stand(25, 24) }), 'out of sight'],
  ['a point in the air', shot(AIM, { at: stand(18, 20, 2) }), 'out of sight'],
  ['a point off the table', shot(AIM, { at: stand(18, 36.5) }), 'out of sight'],
  ['a mine under a base', { do: 'mine', item: 101, quick: false, at: stand(18, 24) }, 'free ground'],
])('%s is refused, and changes nothing', (_, answer, complaint) => {
  const { game, state, prompt } = duel(['brute', 'missile-launcher', 'coolant-mine'], ['raider'], { terrain });
  const before = copy(state);
  const send = () => game.advance(state, { prompt: prompt.id, answer });
  expect(send).toThrow(Problem);
  expect(send).toThrow(complaint);
  expect(state).toEqual(before);
});
