import type { Phrase } from '../text/phrases.ts';

/** What a piece does in play. */
export interface Traits {
  height: number;
  blocksSight: boolean;
  /** An object covers what is behind it, and an area also what is in it. */
  cover: 'none' | 'object' | 'area';
  /** A climbable piece is solid, with a flat top to stand on. */
  ground: 'open' | 'difficult' | 'impassable' | 'climbable';
}

const ROOFED = { blocksSight: true, cover: 'object', ground: 'climbable' } as const;
const MASSIVE = { blocksSight: true, cover: 'object', ground: 'impassable' } as const;
const BULKY = { blocksSight: false, cover: 'object', ground: 'impassable' } as const;
const BARRIER = { blocksSight: false, cover: 'object', ground: 'difficult' } as const;
const ROUGH = { blocksSight: false, cover: 'area', ground: 'difficult' } as const;

/** Each look's name and usual traits. */
export const LOOKS = {
  building: { name: { en: 'Building', de: 'Gebäude' }, ...ROOFED, height: 3000 },
  shack: { name: { en: 'Shack', de: 'Baracke' }, ...ROOFED, height: 2500 },
  container: { name: { en: 'Container', de: 'Container' }, ...ROOFED, height: 2000 },
  wagon: { name: { en: 'Goods wagon', de: 'Güterwagen' }, ...ROOFED, height: 2500 },
  ledge: { name: { en: 'Rock ledge', de: 'Felsplateau' }, ...ROOFED, height: 2000 },
  rock: { name: { en: 'Boulder', de: 'Felsblock' }, ...MASSIVE, height: 2500 },
  tank: { name: { en: 'Storage tank', de: 'Lagertank' }, ...MASSIVE, height: 4000 },
  ruin: { name: { en: 'Ruined wall', de: 'Mauerruine' }, ...MASSIVE, height: 2500 },
  car: { name: { en: 'Wrecked car', de: 'Autowrack' }, ...BULKY, height: 1000 },
  crates: { name: { en: 'Crates', de: 'Kisten' }, ...BULKY, height: 1000 },
  barrels: { name: { en: 'Barrels', de: 'Fässer' }, ...BULKY, height: 1000 },
  pumps: { name: { en: 'Fuel pumps', de: 'Zapfsäulen' }, ...BULKY, height: 1200 },
  wall: { name: { en: 'Low wall', de: 'Niedrige Mauer' }, ...BARRIER, height: 800 },
  sandbags: { name: { en: 'Sandbags', de: 'Sandsäcke' }, ...BARRIER, height: 700 },
  fence: { name: { en: 'Fence', de: 'Zaun' }, ...BARRIER, height: 900 },
  trees: { name: { en: 'Dead trees', de: 'Tote Bäume' }, ...ROUGH, height: 3000 },
  rubble: { name: { en: 'Rubble', de: 'Trümmer' }, ...ROUGH, height: 500 },
  crater: { name: { en: 'Crater', de: 'Krater' }, ...ROUGH, height: 300 },
  scrub: { name: { en: 'Scrub', de: 'Gestrüpp' }, ...ROUGH, ground: 'open', height: 800 },
  water: { name: { en: 'Shallow water', de: 'Seichtes Wasser' }, ...ROUGH, cover: 'none', height: 0 },
} as const satisfies Record<string, Traits & { name: Phrase }>;
export type Look = keyof typeof LOOKS;
