import type { Field, Piece } from '../../battlefield/field.ts';
import { LOOKS } from '../../battlefield/looks.ts';
import { type Disc, gap, INCH, pathLength, type Stand, touching } from '../../battlefield/measure.ts';
import { lowest } from '../../engine/lists.ts';
import { tenths } from '../../text/figures.ts';
import { type Language, translator } from '../../text/phrases.ts';

const TEXT = {
  titled: { en: '{{name}}, {{height}} high.', de: '{{name}}, {{height}} hoch.' },
  blocksSight: { en: 'Blocks sight.', de: 'Blockiert die Sicht.' },
  object: { en: 'Covers what is behind it.', de: 'Gibt dahinter Deckung.' },
  area: { en: 'Covers what is in or behind it.', de: 'Gibt darin und dahinter Deckung.' },
  difficult: { en: 'Difficult ground.', de: 'Schwieriges Gelände.' },
  impassable: { en: 'Impassable.', de: 'Unpassierbar.' },
  climbable: { en: 'Can be climbed.', de: 'Kann erklettert werden.' },
  sheer: { en: 'Its striped walls are sheer.', de: 'Die gestreiften Wände sind zu glatt zum Klettern.' },
  gone: { en: 'Moved {{length}}.', de: '{{length}} bewegt.' },
  place: {
    en: '{{x}} from the left edge, {{y}} from the bottom edge.',
    de: '{{x}} vom linken Rand, {{y}} vom unteren Rand.',
  },
  raised: { en: 'At a height of {{height}}.', de: 'In {{height}} Höhe.' },
  nearest: { en: 'Nearest enemy: {{name}}, {{length}} away.', de: 'Nächster Gegner: {{name}}, {{length}} entfernt.' },
  touches: { en: 'In base contact with {{name}}.', de: 'In Basekontakt mit {{name}}.' },
} as const;

export function inches(length: number, language: Language): string {
  return `${tenths(length / INCH, language)}″`;
}

/** Its name, its height and what it does. */
export function describePiece({ look, height, blocksSight, cover, ground, sheer }: Piece, language: Language): string {
  const t = translator(TEXT, language);
  const name = LOOKS[look].name[language];
  return [
    height > 0 ? t('titled', { name, height: inches(height, language) }) : `${name}.`,
    blocksSight && t('blocksSight'),
    cover !== 'none' && t(cover),
    ground !== 'open' && t(ground),
    sheer?.length && t('sheer'),
  ]
    .filter(Boolean)
    .join(' ');
}

export interface Landmark {
  name: string;
  body: Disc;
}

export interface Whereabouts {
  base: Disc;
  /** Its path, from the start on. */
  way?: readonly Stand[] | undefined;
  enemies: readonly Landmark[];
}

/** How far a base has gone, where it is, and who is nearest, for a player who cannot see the map. */
export function describePlace(
  field: Pick<Field, 'height'>,
  { base, way, enemies }: Whereabouts,
  language: Language,
): string {
  const t = translator(TEXT, language);
  const told = (length: number) => inches(length, language);
  const [enemy] = lowest(enemies, ({ body }) => gap(base, body));
  return [
    way?.[0] && t('gone', { length: told(pathLength(way[0], way)) }),
    t('place', { x: told(base.x), y: told(field.height - base.y) }),
    base.z > 0 && t('raised', { height: told(base.z) }),
    enemy &&
      t(touching(base, enemy.body) ? 'touches' : 'nearest', { name: enemy.name, length: told(gap(base, enemy.body)) }),
  ]
    .filter(Boolean)
    .join(' ');
}
