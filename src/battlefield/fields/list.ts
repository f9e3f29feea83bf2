import type { Field } from '../field.ts';
import { generate } from './generator.ts';
import { LAYOUTS } from './layouts.ts';
import { fieldFrom } from './sketch.ts';

/** The drawn battlefields, the small `back-yard` first. */
export const FIELDS: readonly Field[] = Object.entries(LAYOUTS).map(([id, layout]) => fieldFrom(id, layout));

const SEEDED_ID = /^seed-(.{1,40})$/u;
/** Each field holds on to its path graphs, and a simulation may ask for thousands. */
const MOST_REMEMBERED = 32;
const generated = new Map<string, Field>();

/** A drawn field, or for `seed-<text>` (1 to 40 characters) a generated one. Undefined for any other id. */
export function fieldOf(id: string): Field | undefined {
  const known = FIELDS.find((field) => field.id === id) ?? generated.get(id);
  if (known) return known;
  const seed = SEEDED_ID.exec(id)?.[1];
  if (seed === undefined) return undefined;
  const [oldest] = generated.keys();
  if (oldest && generated.size >= MOST_REMEMBERED) generated.delete(oldest);
  const field = fieldFrom(id, generate(seed));
  generated.set(id, field);
  return field;
}
