import type { Path } from '../../commands.ts';
import type { Pack, ShelfName } from '../content/content.ts';

/** An id that a file names, and the shelf that must hold it. */
export interface Reference {
  path: Path;
  id: string;
  shelf: ShelfName;
}

/** The fields that name cards. `*` stands for each entry of a list. */
const FIELDS: Readonly<Record<string, ShelfName>> = {
  'factions.*.ploys.*': 'ploys',
  'factions.*.starterPloys.*': 'ploys',
  'factions.*.parent.id': 'factions',
  'factions.*.parent.withoutClasses.*': 'classes',
  'factions.*.parent.withoutPloys.*': 'ploys',
  'classes.*.faction': 'factions',
  'classes.*.perks.*': 'perks',
  'classes.*.sets.*.weapons.*': 'weapons',
  'classes.*.starterSets.*.weapons.*': 'weapons',
  'perks.*.excludes': 'perks',
  'hazards.*.ploy': 'ploys',
  'parks.*.chem': 'chems',
  'parks.*.ploys.*': 'ploys',
  'crews.*.crew.faction': 'factions',
  'crews.*.crew.chems.*': 'chems',
  'crews.*.crew.models.*.class': 'classes',
  'crews.*.crew.models.*.weapons.*': 'weapons',
  'crews.*.crew.models.*.perks.*': 'perks',
};

function idsAt(value: unknown, [step, ...rest]: readonly string[], path: Path): Omit<Reference, 'shelf'>[] {
  if (step === undefined) return typeof value === 'string' ? [{ path, id: value }] : [];
  if (Array.isArray(value)) return value.flatMap((entry, index) => idsAt(entry, rest, [...path, index]));
  return value instanceof Object ? idsAt(Reflect.get(value, step), rest, [...path, step]) : [];
}

export function referencesIn(pack: Pack): Reference[] {
  return Object.entries(FIELDS).flatMap(([field, shelf]) =>
    idsAt(pack, field.split('.'), []).map((found) => ({ ...found, shelf })),
  );
}
