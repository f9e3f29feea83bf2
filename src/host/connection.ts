import type { ChoiceOf, Shapes } from '../engine/game.ts';
import type { Input } from '../engine/prompt.ts';
import type { Patch, SeatSetting } from './save.ts';

/** What one input added to the log. */
export interface LogEntry<G extends Shapes> {
  events: G['event'][];
  /** Something was taken back here, past a roll or another's decision. */
  undone: boolean;
}

export interface Status<G extends Shapes> {
  /** The decision that is open, a bot's included. Null between decisions, and once the game is over. */
  prompt: ChoiceOf<G> | null;
  /** Whether someone at this screen must answer it. */
  yours: boolean;
  seats: SeatSetting[];
  canUndo: boolean;
}

export interface Snapshot<G extends Shapes> extends Status<G> {
  view: G['view'];
  log: LogEntry<G>[];
}

/** The log is cut to `logKept` entries, and then `entries` are added. */
export interface Update<G extends Shapes> extends Status<G> {
  patch: Patch;
  logKept: number;
  entries: LogEntry<G>[];
}

/** What can go wrong while nobody is waiting for an answer. None of it loses a move, and `retry` tries again. */
export type TroubleKind = 'save' | 'bot' | 'rules';

export interface Listener<G extends Shapes> {
  update(update: Update<G>): void;
  /** `error` is the cause, for `explain`; the screen says what `kind` means. It is null once that trouble has passed. */
  trouble(kind: TroubleKind, error: unknown): void;
}

/** All that a screen knows of its host. A refusal rejects with a `Problem`, and changes nothing. */
export interface SeatConnection<G extends Shapes> {
  join(listener: Listener<G>): Promise<Snapshot<G>>;
  answer(input: Input): Promise<void>;
  undo(): Promise<void>;
  setSeat(seat: number, setting: SeatSetting): Promise<void>;
  retry(): Promise<void>;
  leave(): void;
}
