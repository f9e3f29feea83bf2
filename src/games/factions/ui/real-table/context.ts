import type { TableOption } from '../../../../host/real-table/shapes.ts';
import { tableContext } from '../../../../ui/seating.ts';
import type { TableAnswer } from '../../real-table/answers.ts';
import type { Correction } from '../../real-table/shapes.ts';

/** What the companion's parts share besides the battle itself, which they read as the screen's do. */
export interface Companionship {
  /** Whoever is asked. */
  seat: number;
  /** That crew is the solo AI's, for which the players move and roll. */
  isSolo: boolean;
  answer(option: TableAnswer | (TableOption<Correction> & { counted?: true })): void;
  /** Rejects if it is refused. */
  correct(correction: Correction): Promise<void> | undefined;
  /** Brings the top of the question into sight, after it has been put in another way. */
  show(): void;
}

export const [CompanionContext, useCompanion] = tableContext<Companionship>();
