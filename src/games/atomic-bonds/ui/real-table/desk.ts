import { translator } from '../../../../text/phrases.ts';
import type { Refused } from '../../../../ui/refused.ts';
import { tableContext } from '../../../../ui/seating.ts';
import type { Correction } from '../../real-table/corrections.ts';
import type { Entry } from '../../real-table/entries.ts';
import { refusalOf } from '../../real-table/refusals.ts';
import type { Reader } from '../../real-table/text/names.ts';
import { TEXT } from './text.ts';

/** What a dialog is open for. */
export type Sheet =
  { for: 'gear'; seat: number } | { for: 'goal'; index: number } | { for: 'corrections' | 'faces' | 'ending' };

/** The books as every part of the screen knows them. */
export interface Desk extends Reader {
  /** Someone at this screen may write in them. */
  writable: boolean;
  enter(entry: Entry): void;
  correct(correction: Correction): void;
  /** The same for a sheet, which shows the refusal that this rejects with. */
  apply(correction: Correction): Promise<void> | undefined;
  open(sheet: Sheet | null): void;
}

export const [DeskContext, useDesk] = tableContext<Desk>();

/** Why this cannot be entered now, in the reader's words. */
export function whyNot({ state, language, writable }: Desk, entry: Entry): Refused | undefined {
  if (!writable) return { refusal: translator(TEXT, language)('readOnly') };
  if (state.roll?.thrown.length) return { refusal: translator(TEXT, language)('diceFirst'), rule: 'AB-DICE-1' };
  const problem = refusalOf(state, entry);
  return problem && { refusal: problem.explain(language), rule: problem.rule };
}
