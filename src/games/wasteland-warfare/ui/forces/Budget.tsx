import type { ReactNode } from 'react';
import { useText } from '../../../../ui/preferences.ts';
import { builtInContent as content } from '../../content/built-in.ts';
import type { Force } from '../../content/force.ts';
import { forceCost } from '../../rules/forces/check.ts';
import { BUILDER } from './text.ts';

export function Budget({ force }: { force: Force }): ReactNode {
  const t = useText(BUILDER);
  const cost = forceCost(content, force);
  const left = force.limit - cost;
  return (
    <div className={left < 0 ? 'ww-budget bad' : 'ww-budget'} role="status">
      <b>
        {cost} / {force.limit}
      </b>{' '}
      <span className="small">{t(left < 0 ? 'over' : 'left', { caps: Math.abs(left) })}</span>
      <span className="ww-budget-bar">
        <span style={{ width: `${Math.min(100, (100 * cost) / force.limit)}%` }} />
      </span>
    </div>
  );
}
