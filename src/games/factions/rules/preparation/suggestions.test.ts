import { expect, test } from 'vitest';
import { gap, INCH } from '../../../../battlefield/measure.ts';
import { BOSS, grunts, idleDice, prepare } from '../../testing/preparing.ts';
import { inPlay } from '../models.ts';
import { bodyOf } from '../space/bodies.ts';
import { suggested } from './suggestions.ts';

test('FF-OBJ-1 the one-click set-up starts the crews further apart than a Hurried move', () => {
  const table = prepare([BOSS, ...grunts(5)], [BOSS, ...grunts(5)], { layout: 'generated' });
  while (table.state.round === 0)
    table.answer(table.topic === 'dice' ? idleDice(table.prompt) : suggested(table, table.prompt));
  const [ours, theirs] = [0, 1].map((side) => inPlay(table, side).map(({ id }) => bodyOf(table, id)));
  expect(Math.min(...ours.flatMap((a) => theirs.map((b) => gap(a, b))))).toBeGreaterThan(12 * INCH);
});
