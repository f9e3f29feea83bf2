import type { ReactNode } from 'react';
import { Icon } from '../../../ui/Icon.tsx';
import type { Model } from '../rules/state.ts';
import { portraitOf } from './icons.ts';

export function Portrait({ model }: { model: Model }): ReactNode {
  return (
    <span className={`portrait ww-side-${model.side}`}>
      <Icon shape={portraitOf(model.unit)} />
    </span>
  );
}
