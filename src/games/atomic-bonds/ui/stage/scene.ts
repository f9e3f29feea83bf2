import type { ReactNode } from 'react';
import type { Decision } from '../../rules/game.ts';

/** What every question on the stage is given. */
export interface SceneProps {
  decision: Decision;
  /** Lays the question on the stage, beneath what led to it. */
  frame(parts: { name: string; body: ReactNode; actions?: ReactNode; wide?: boolean }): ReactNode;
}
