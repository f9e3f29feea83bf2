import { expect, test } from 'vitest';
import { blob, box, pieceOf } from '../../battlefield/fields/sketch.ts';
import { describePiece, describePlace } from './describe.ts';

test('a piece is told by its name, height and effects', () => {
  expect(describePiece(pieceOf(box('shack', 5, 5, 3, 3), 0), 'de')).toBe(
    'Baracke, 2,5″ hoch. Blockiert die Sicht. Gibt dahinter Deckung. Kann erklettert werden.',
  );
  expect(describePiece(pieceOf(blob('water', 5, 5, 3, 3), 0), 'en')).toBe('Shallow water. Difficult ground.');
});

test('a place is told by the way there, the edges, its height and the nearest enemy', () => {
  const field = { height: 24_000 };
  const base = { x: 8000, y: 16_000, z: 0, radius: 500 };
  const enemyAt = (name: string, y: number) => ({ name, body: { ...base, y } });
  const way = [{ x: 5000, y: 20_000, z: 0 }, { x: 5000, y: 16_000, z: 0 }, base];
  const enemies = [enemyAt('Brute', 2000), enemyAt('Raider', 9500)];
  expect(describePlace(field, { base, way, enemies }, 'en')).toBe(
    'Moved 7″. 8″ from the left edge, 8″ from the bottom edge. Nearest enemy: Raider, 5.5″ away.',
  );
  expect(describePlace(field, { base: { ...base, z: 500 }, enemies: [enemyAt('Raider', 15_000)] }, 'de')).toBe(
    '8″ vom linken Rand, 8″ vom unteren Rand. In 0,5″ Höhe. In Basekontakt mit Raider.',
  );
});
