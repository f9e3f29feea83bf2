import { INCH, type Point } from '../../../../battlefield/measure.ts';

/** About the room that a label takes on a phone. */
const ROOM = { x: 3.5 * INCH, y: 2.5 * INCH };

interface Labelled {
  at: Point;
  /** A label that is not needed gives way to any other. */
  isNeeded: boolean;
}

/** Where each model's label goes, so that neighbours' labels do not hide each other. Undefined if it is left out. */
export function spread(models: readonly Labelled[]): ('over' | 'under' | undefined)[] {
  const fromBelow = models.toSorted((a, b) => Number(b.isNeeded) - Number(a.isNeeded) || b.at.y - a.at.y);
  const places = new Map<Labelled, 'over' | 'under'>();
  for (const model of fromBelow) {
    const taken = [...places]
      .filter(([{ at }]) => Math.abs(at.x - model.at.x) < ROOM.x && Math.abs(at.y - model.at.y) < ROOM.y)
      .map(([, place]) => place);
    if (taken.length === 0 || model.isNeeded) places.set(model, taken.includes('under') ? 'over' : 'under');
  }
  return models.map((model) => places.get(model));
}
