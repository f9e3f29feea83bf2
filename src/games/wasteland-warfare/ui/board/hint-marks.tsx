import type { ReactNode } from 'react';
import { discAt } from '../../../../battlefield/measure.ts';
import { Hinted } from '../../../../ui/battlefield/markings.tsx';
import { modelAt, modelsOnField } from '../../rules/models.ts';
import type { Option } from '../../rules/options.ts';
import { bodiesOf, bodyOf, MARKER_RADIUS, radiusOf } from '../../rules/space/bodies.ts';
import { actorOf, type Seated } from '../table-context.ts';

function pieceOf(option: Option): number | undefined {
  if ('target' in option) return option.target;
  if ('marker' in option) return option.marker;
  return 'model' in option ? option.model : undefined;
}

export function hintMarks(seated: Seated, option: Option): ReactNode {
  if ('at' in option && option.at) {
    const radius = option.do === 'deploy' ? radiusOf(seated, modelAt(seated, option.model)) : MARKER_RADIUS;
    return <Hinted bodies={[discAt(option.at, radius)]} />;
  }
  const pieces = [...modelsOnField(seated), ...seated.state.markers].filter(({ id }) => id === pieceOf(option));
  const bodies = bodiesOf(seated, pieces);
  const actor = actorOf(seated);
  const path = ('path' in option && option.path) || [];
  const end = path.at(-1);
  if (!end || !actor?.at) return bodies.length > 0 && <Hinted bodies={bodies} />;
  const start = bodyOf(seated, actor.id);
  return <Hinted way={[start, ...path]} bodies={[discAt(end, start.radius), ...bodies]} />;
}
