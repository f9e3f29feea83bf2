import type { ReactNode } from 'react';
import { Icon } from '../../../ui/Icon.tsx';
import { portraitOf } from './icons.ts';

export function Portrait({ survivor, seat }: { survivor: string; seat: number | null }): ReactNode {
  return (
    <span className="portrait" style={{ background: seat === null ? 'var(--paper-line)' : `var(--seat-${seat})` }}>
      <Icon shape={portraitOf(survivor)} />
    </span>
  );
}
