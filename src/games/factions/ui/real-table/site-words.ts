import { distinct } from '../../../../engine/lists.ts';
import { listOf, translator } from '../../../../text/phrases.ts';
import type { Site, Zone } from '../../rules/space/terms.ts';
import { pieceName, type Reading } from '../../text/names.ts';
import { bearingName } from '../board/Bearings.tsx';
import { BOARD } from '../board/text.ts';

const PLACES = {
  corner: {
    en: 'the {{inches}}″ square in the {{bearing}} corner',
    de: 'das {{inches}}″-Eckquadrat im {{bearing}}',
  },
  corners: { en: 'the {{inches}}″ square in each corner', de: 'das {{inches}}″-Quadrat in jeder Ecke' },
  arc: { en: 'the {{inches}}″ around the {{bearing}} corner', de: 'die {{inches}}″ um die Ecke im {{bearing}}' },
  band: {
    en: 'the {{inches}}″ strip along the {{bearing}} edge',
    de: 'der {{inches}}″-Streifen an der Kante im {{bearing}}',
  },
  strip: {
    en: 'the strip {{from}}″ to {{inches}}″ from the {{bearing}} edge',
    de: 'der Streifen {{from}}″ bis {{inches}}″ von der Kante im {{bearing}}',
  },
  middle: { en: 'the {{width}}″ by {{depth}}″ in the middle', de: 'die {{width}}″ mal {{depth}}″ in der Mitte' },
  circle: { en: 'the {{inches}}″ around the middle', de: 'die {{inches}}″ um die Mitte' },
  inside: { en: 'Wholly inside {{zones}}', de: 'Ganz innerhalb: {{zones}}' },
  outside: { en: 'Outside {{zones}}', de: 'Außerhalb: {{zones}}' },
  edgeGap: { en: 'More than {{inches}}″ from every edge', de: 'Mehr als {{inches}}″ von jeder Kante entfernt' },
  byEdge: { en: 'Within {{inches}}″ of an edge', de: 'Höchstens {{inches}}″ von einer Kante entfernt' },
  atEdge: { en: 'Touching an edge', de: 'An einer Kante' },
  edgeOf: {
    en: 'Only the edge nearest to {{pieces}} counts',
    de: 'Nur die Kante zählt, die {{pieces}} am nächsten ist',
  },
  near: { en: 'Within {{inches}}″ of {{pieces}}', de: 'Höchstens {{inches}}″ von {{pieces}} entfernt' },
  touching: { en: 'In base contact with {{pieces}}', de: 'In Basekontakt mit {{pieces}}' },
  apart: { en: 'More than {{inches}}″ from {{pieces}}', de: 'Mehr als {{inches}}″ von {{pieces}} entfernt' },
  spread: { en: 'More than {{inches}}″ from each other', de: 'Mehr als {{inches}}″ voneinander entfernt' },
} as const;

const CORNERS = 4;

export function zoneName({ language }: Reading, zone: Zone): string {
  const t = translator(PLACES, language);
  const board = translator(BOARD, language);
  if (zone.shape === 'middle' || zone.shape === 'circle') return t(zone.shape, zone);
  if (zone.shape !== 'band') return t(zone.shape, { ...zone, bearing: bearingName(board, 'corner', zone.corner) });
  return t(zone.from > 0 ? 'strip' : 'band', { ...zone, bearing: bearingName(board, 'edge', zone.edge) });
}

function zoneNames(reading: Reading, zones: readonly Zone[]): string[] {
  const corners = zones.flatMap((zone) => (zone.shape === 'corner' ? [zone.inches] : []));
  const [inches = 0, other] = distinct(corners);
  const isEach = corners.length === CORNERS && other === undefined;
  const names = zones.flatMap((zone) => (isEach && zone.shape === 'corner' ? [] : [zoneName(reading, zone)]));
  return isEach ? [...names, translator(PLACES, reading.language)('corners', { inches })] : names;
}

/** Where something may be put, a line for each limit. `gap` is that between several tokens of a kind. */
export function siteLines(reading: Reading, site: Site, gap = 0): string[] {
  const { language } = reading;
  const t = translator(PLACES, language);
  const zones = (key: 'inside' | 'outside', type: 'and' | 'or') => {
    const names = zoneNames(reading, site[key] ?? []);
    return names.length > 0 && t(key, { zones: listOf(names, language, type) });
  };
  const distances = (key: 'near' | 'apart', type: 'and' | 'or') =>
    distinct((site[key] ?? []).map(([, inches]) => inches)).map((inches) => {
      const names = (site[key] ?? []).flatMap(([id, each]) => (each === inches ? [pieceName(reading, id)] : []));
      return t(key === 'near' && inches === 0 ? 'touching' : key, {
        inches,
        pieces: listOf(distinct(names), language, type),
      });
    });
  const { edgeGap, byEdge, edgeOf } = site;
  return [
    zones('inside', 'or'),
    zones('outside', 'and'),
    !!edgeGap && t('edgeGap', { inches: edgeGap }),
    byEdge !== undefined && t(byEdge > 0 ? 'byEdge' : 'atEdge', { inches: byEdge }),
    edgeOf !== undefined && t('edgeOf', { pieces: pieceName(reading, edgeOf) }),
    listOf(distances('near', 'or'), language, 'or'),
    ...distances('apart', 'and'),
    gap > 0 && t('spread', { inches: gap }),
  ].filter((line): line is string => !!line);
}
