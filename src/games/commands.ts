import type { z } from 'zod';
import type { Finding, Pack } from '../host/packs.ts';
import type { Lineup } from '../host/simulation.ts';
import type { Language, Phrase } from '../text/phrases.ts';

/** Where a value stands in a file, such as `['enemy', 'areas', 0]`. */
export type Path = readonly PropertyKey[];

/** Output for people. The command line draws it, and makes its text safe for a terminal. */
export type Block = { type: 'lines'; lines: string[] } | { type: 'table'; head?: string[]; rows: Cell[][] };

/** Text, a count, or a part of a whole that is drawn as a bar. */
export type Cell = string | number | { share: number };

/** A command's answer, for programs and for people. */
export interface Report {
  json: object;
  blocks: Block[];
  /** A check failed, or the rules forbid it. */
  failed?: boolean;
}

/** A file that was given on the command line. */
export interface Source {
  name: string;
  data: unknown;
  /** Throws a `Problem` that names the field and the line. */
  parse<Shape>(schema: z.ZodType<Shape>): Shape;
  /** The `Problem` for a field that no schema could know to be wrong. */
  wrongField(path: Path, why: string): Error;
}

/** An option of one game's own. Without `value` it is a switch. Its name is one word. */
export interface Flag {
  name: string;
  value?: string;
  help: Phrase;
}

/** The options that were given, as they were typed. */
export type Flags = Readonly<Record<string, string | true | undefined>>;

/** One game of a simulation. */
export interface Fixture extends Lineup {
  /** The rows of the table of results in which this game counts, such as its team size. */
  groups(language: Language): string[];
}

/** What it takes to tell which cards a simulation never reaches. */
export interface Survey<Event = unknown, State = object> {
  cards: readonly string[];
  shownBy(event: Event): readonly string[];
  /** Asked of a game's first state and its last. */
  shownIn(state: State): readonly string[];
}

export interface Schedule {
  /** 1 for a co-operative game, which has no draws. */
  teams: number;
  /** It depends on the index alone, so that any worker may play any game. */
  fixture(index: number): Fixture;
  survey?: Survey;
}

export type { Finding };

/**
 * A game's part of the commands: the `commands` export of its `commands/index.ts`. That file is loaded for `--help`
 * too, so it imports the rules and the content only when they are needed.
 */
export interface GameCommands {
  simulateFlags: readonly Flag[];
  oddsFlags: readonly Flag[];
  /** Settings of its lists' format that `roster check` takes as options, in a game with a `commands/roster.ts`. */
  rosterFlags: readonly Flag[];
  /** The same commands over checked packs. Present if the game's edition takes packs. */
  withPacks?(packs: readonly Pack[]): GameCommands;
  schedule(bots: readonly string[], flags: Flags): Promise<Schedule>;
  odds(file: Source | undefined, flags: Flags, language: Language): Promise<Report>;
  /** Applies dice that were really rolled, in a game that has a use for it. */
  resolve?(file: Source, language: Language): Promise<Report>;
  /** Checks the built-in content, with the pack merged over it if there is one. */
  checkContent(pack: Source | undefined, language: Language): Promise<Finding[]>;
  /** Some of the built-in content, as a pack to start from. */
  excerpt?(name: string): Promise<object>;
  countContent(language: Language): Promise<{ key: string; label: string; count: number }[]>;
}
