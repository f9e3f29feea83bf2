import { at } from '../../../engine/lists.ts';
import { COLOURS, type Colour } from '../content/terms.ts';

/** WW-RNG-1 */
export function inchesOf(colour: Colour): number {
  return 2 * (COLOURS.indexOf(colour) + 1);
}

/** So many steps longer, or shorter, between Orange and Black. */
export function stepped(colour: Colour, steps: number): Colour {
  return at(COLOURS, Math.max(0, Math.min(COLOURS.length - 1, COLOURS.indexOf(colour) + steps)));
}
