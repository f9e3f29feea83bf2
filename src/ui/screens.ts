import type { ReactNode } from 'react';
import type { Shapes } from '../engine/game.ts';
import type { Snapshot } from '../host/connection.ts';
import type { Request, Room } from '../host/online/protocol.ts';
import type { Pack } from '../host/packs.ts';
import type { Save, SeatSetting } from '../host/save.ts';
import type { Course } from './guide/course.ts';

/** A game as far as it has been shown, which may be a little behind the host. */
export interface TableState<G extends Shapes> extends Snapshot<G> {
  /** What has happened since the player last answered or read on. */
  recap: G['event'][];
  /** `playing`: moves are being shown. `reading`: more will be, once the player has read the recap. */
  phase: 'playing' | 'reading' | 'current';
}

export interface TableControls<G extends Shapes> {
  answer(option: G['option']): void;
  /** Answers, and rejects with the refusal instead of having the page show it, so that a form can stay open. */
  attempt(option: G['option']): Promise<void>;
  /** For a game that has several prompts open at once, such as a campaign. */
  answerTo(prompt: number, option: G['option']): void;
  undo(): void;
  setSeat(seat: number, setting: SeatSetting): void;
  readOn(): void;
  skip(): void;
}

export interface BattleRequest {
  id: string;
  game: string;
  config: unknown;
  players: string[];
  habits?: SeatSetting['habits'] | undefined;
}

/** How a long game, such as a campaign, has its battles played. Each is a saved game of its own. */
export interface Battles {
  /** Goes to the battle, which then leads back here. It is set up first, unless one with this id is stored. */
  start(request: BattleRequest): Promise<void>;
  /** Undefined if no such battle is stored. Rejects with a `Problem` if it is damaged. */
  read(id: string): Promise<Save | undefined>;
  newId(): string;
}

/** The people at an online table. A refusal of `ask` is shown by the page. */
export interface Online {
  room: Room;
  ask(request: Request): void;
}

export interface TableProps<G extends Shapes> {
  table: TableState<G>;
  /** Null while a finished or saved game is only being looked through. */
  controls: TableControls<G> | null;
  /** Stands where the decision would. */
  footer?: ReactNode;
  /** What can be done with the saved game, such as exporting it. */
  fileActions: ReactNode;
  /** The way back to the long game that this battle is part of. An ending offers it in place of a new game. */
  wayBack?: ReactNode;
  /** Absent while a game is only being looked through. */
  battles?: Battles;
  online?: Online | undefined;
}

/** How a game's events are to be spread out in time. */
export interface Pacing<G extends Shapes> {
  /** Whether these events are worth a moment on show. */
  lingers(events: readonly G['event'][]): boolean;
  /** Whether the recap must be read before these next events are shown. */
  waits(table: TableState<G>, next: readonly G['event'][]): boolean;
}

export interface SetupProps<G extends Shapes> {
  /**
   * `players` has `human` or a bot's id for each seat. An empty seed means a random one. `habits` are the standing
   * answers that each person begins with, and `packs` the checked content packs that the game is played with.
   */
  onStart(
    config: G['config'],
    players: string[],
    seed: string,
    habits?: SeatSetting['habits'],
    packs?: readonly Pack[],
  ): void;
}

/** A game's part of the app. */
export interface Screens<G extends Shapes = Shapes> {
  Setup(props: SetupProps<G>): ReactNode;
  Table(props: TableProps<G>): ReactNode;
  pacing: Pacing<G>;
  /** Loads its guided first game. */
  course?(): Promise<Course<G>>;
}
