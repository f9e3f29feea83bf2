import { useState } from 'react';
import { same } from '../../engine/json.ts';

/** Those of the `edited` fields that differ from the books. */
export function differing<Fields extends object>(edited: Fields, booked: object): Fields {
  const entries = Object.entries(edited).filter(([field, value]) => !same(value, Reflect.get(booked, field)));
  return Object.fromEntries(entries) as Fields;
}

/**
 * Values that are being edited, those of them that differ from the books (if any), and a setter. Fields that the
 * player has not touched follow the books, which another phone may be changing.
 */
export function useDraft<Values extends object>(
  booked: Values,
): [Values, Partial<Values> | undefined, (change: Partial<Values>) => void] {
  const [touched, setTouched] = useState<Partial<Values>>({});
  const change = differing(touched, booked);
  return [
    { ...booked, ...touched },
    Object.keys(change).length > 0 ? change : undefined,
    (changed) => setTouched({ ...touched, ...changed }),
  ];
}
