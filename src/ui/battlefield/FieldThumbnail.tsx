import type { ReactNode } from 'react';
import type { Field, Piece } from '../../battlefield/field.ts';
import { usePreferences } from '../preferences.ts';
import { closedPath, curvePath, pixels, toPixels } from './drawing.ts';
import './battlefield.css';

function kindOf({ ground, blocksSight, cover }: Piece): string {
  if (ground === 'climbable') return 'roof';
  return blocksSight ? 'blocker' : cover;
}

/** A plan of the field, as wide as its container. */
export function FieldThumbnail({ field }: { field: Field }): ReactNode {
  const { language } = usePreferences();
  const [width, height] = [pixels(field.width), pixels(field.height)];
  return (
    <svg
      className={`bf-thumbnail bf-${field.soil}`}
      viewBox={`0 0 ${width} ${height}`}
      role="img"
      aria-label={field.name[language]}
    >
      {field.roads.map((road) => (
        <path
          key={JSON.stringify(road)}
          className={`bf-plan-${road.kind}`}
          d={curvePath(road.points.map(toPixels))}
          strokeWidth={pixels(road.width)}
        />
      ))}
      {field.pieces.map((piece) => (
        <path
          key={piece.id}
          className={`bf-plan-piece bf-plan-${kindOf(piece)}`}
          d={closedPath(piece.corners.map(toPixels))}
        />
      ))}
    </svg>
  );
}
