import type { KeyboardEvent, ReactNode } from 'react';
import { toPixels } from '../../../../ui/battlefield/drawing.ts';
import { nudged } from '../../../../ui/battlefield/snapping.ts';
import { useText } from '../../../../ui/preferences.ts';
import { modelAt } from '../../rules/models.ts';
import { deploymentOf, placeInLine } from '../../rules/space/placing.ts';
import { pieceName } from '../../text/names.ts';
import { useTable } from '../table-context.ts';
import { BOARD } from '../text/board.ts';
import { planAt, toolOf } from './plans.ts';

const RADIUS = 30;

/** A model that is yet to be deployed has no token, so the keyboard holds it by this. It starts at its place in the line. */
export function DeployHandle(): ReactNode {
  const seated = useTable();
  const t = useText(BOARD);
  const tool = toolOf(seated);
  if (tool?.do !== 'deploy') return null;
  const { point } = seated.intent;
  const model = modelAt(seated, tool.model);
  const { left, top, right, bottom } = deploymentOf(seated, model).zone;
  const middle = { x: (left + right) / 2, y: (top + bottom) / 2 };
  const plan = planAt(seated, point);
  const { x, y } = toPixels(plan?.end ?? middle);
  const onKeyDown = (event: KeyboardEvent) => {
    const next = nudged(event.key, point ?? middle);
    if (event.key === 'Escape') seated.intend({ point: null });
    if (!next && event.key !== 'Enter') return;
    event.stopPropagation();
    if (!plan) seated.intend({ point: placeInLine(seated, model) ?? middle });
    else if (next) seated.intend({ point: next });
    else if (!plan.fault) seated.controls?.answer(plan.option);
  };
  return (
    // biome-ignore lint/a11y/useSemanticElements: it is part of a drawing.
    <g
      className="bf-token"
      role="button"
      tabIndex={0}
      aria-label={t('deployHandle', { name: pieceName(seated, model.id) })}
      data-steer=""
      pointerEvents="none"
      onKeyDown={onKeyDown}
    >
      <circle className="bf-halo" cx={x} cy={y} r={RADIUS} />
    </g>
  );
}
