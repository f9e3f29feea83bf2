import type { Language } from './phrases.ts';

/** Clockwise from the top of the table. */
const POINTS = [
  { en: 'north', de: 'Norden' },
  { en: 'north-east', de: 'Nordosten' },
  { en: 'east', de: 'Osten' },
  { en: 'south-east', de: 'Südosten' },
  { en: 'south', de: 'Süden' },
  { en: 'south-west', de: 'Südwesten' },
  { en: 'west', de: 'Westen' },
  { en: 'north-west', de: 'Nordwesten' },
];

/** `y` grows towards the south. */
interface Spot {
  x: number;
  y: number;
}

/** The direction that lies so many eighths of a turn clockwise from north. */
export function compassPoint(eighths: number, language: Language): string {
  return POINTS.at(eighths % POINTS.length)?.[language] ?? '';
}

export function bearing(from: Spot, to: Spot, language: Language): string {
  return compassPoint(Math.round((4 * Math.atan2(to.x - from.x, from.y - to.y)) / Math.PI), language);
}
