import type { ReactNode } from 'react';
import { dimmedBy, type Refused } from './refused.ts';

interface Props {
  name: string;
  sign: '−' | '+';
  /** The number can go no further this way. */
  isLast: boolean;
  refused?: Refused | undefined;
  onClick(): void;
}

/** One of the two keys beside a number. */
export function StepKey({ name, sign, isLast, refused, onClick }: Props): ReactNode {
  return (
    <button
      type="button"
      className="button square"
      aria-label={name}
      data-counts
      disabled={isLast && !refused}
      {...dimmedBy(refused)}
      onClick={refused ? undefined : onClick}
    >
      {sign}
    </button>
  );
}
