import type { ComponentProps, ReactNode } from 'react';
import { range } from '../engine/lists.ts';

/** A pip for each action, before the words for them. */
export function ActionPips({ count, children, ...rest }: { count: number } & ComponentProps<'span'>): ReactNode {
  return (
    <span className="actions-left" {...rest}>
      {range(count).map((action) => (
        <i key={action} />
      ))}
      {children}
    </span>
  );
}
