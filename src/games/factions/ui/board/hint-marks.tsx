import type { ReactNode } from 'react';
import { discAt } from '../../../../battlefield/measure.ts';
import { Hinted } from '../../../../ui/battlefield/markings.tsx';
import type { World } from '../../rules/flow.ts';
import type { Option } from '../../rules/options.ts';
import { bodyOf, MODEL_RADIUS } from '../../rules/space/bodies.ts';

function piecesOf(option: Option): (number | undefined)[] {
  if (option.do === 'attack') return [option.target];
  if (option.do === 'move') return [option.model, ...(option.orders ?? [])];
  return ['model' in option ? option.model : undefined, 'other' in option ? option.other : undefined];
}

export function hintMarks(world: World, option: Option): ReactNode {
  if ('at' in option && option.at) return <Hinted bodies={[discAt(option.at, MODEL_RADIUS)]} />;
  if (option.do === 'build' && option.plot)
    return <Hinted bodies={[discAt({ x: option.plot[1], y: option.plot[2] }, MODEL_RADIUS)]} />;
  if (option.do === 'move' && option.path) {
    const way = [bodyOf(world, option.model), ...option.path];
    return <Hinted way={way} bodies={way.slice(-1).map((end) => discAt(end, MODEL_RADIUS))} />;
  }
  const ids = piecesOf(option);
  const pieces = [...world.state.models, ...world.state.tokens].filter(({ id, at }) => at && ids.includes(id));
  return pieces.length > 0 && <Hinted bodies={pieces.map(({ id }) => bodyOf(world, id))} />;
}
