import type { ReactNode } from 'react';
import type { Option } from '../../rules/options.ts';
import type { Seated } from '../table-context.ts';
import { pathOf, type Region } from './geometry.ts';
import { enemyPoint } from './Pieces.tsx';

export function hintMarks(seated: Seated, regions: ReadonlyMap<string, Region>, option: Option): ReactNode {
  if (option.do === 'fight') {
    const point = enemyPoint(seated, regions, option.enemy);
    return point && <circle cx={point.x} cy={point.y} r="29" />;
  }
  const region = 'place' in option && regions.get(option.place);
  return region && <path d={pathOf(region.outline)} />;
}
