import { expect, test } from 'vitest';
import { INCH } from '../../../../battlefield/measure.ts';
import { spread } from './labels.ts';

const at = (x: number, y: number, isNeeded: boolean) => ({ at: { x: x * INCH, y: y * INCH }, isNeeded });

test('of two neighbours with odds, the upper one has its label over it', () => {
  expect(spread([at(5, 5, true), at(6, 6, true), at(15, 5, true)])).toEqual(['over', 'under', 'under']);
});

test('a label without odds gives way to its neighbour’s', () => {
  expect(spread([at(5, 6, false), at(6, 5, true), at(15, 5, false)])).toEqual([undefined, 'under', 'under']);
});
