import { z } from 'zod';
import type { ChoiceOf, Shapes } from '../../engine/game.ts';
import type { Phrase } from '../../text/phrases.ts';
import type { RuleId } from '../../text/rule-id.ts';
import type { LogEntry } from '../connection.ts';
import { type Pack, Packs } from '../packs.ts';
import { Name, SeatSetting, Value } from '../save.ts';
import type { Delta } from './delta.ts';

/** Raised with any change to a message that an older client would misread. */
export const PROTOCOL = 1;

/** Relative to the app's own address. */
export const PATHS = {
  socket: 'api/socket',
  tables: 'api/tables',
  summaries: 'api/summaries',
  save: (table: string): string => `api/tables/${table}/save`,
} as const;

export const LONGEST_NAME = 30;
export const LONGEST_LINE = 500;
export const MESSAGE_LIMIT_KILOBYTES = 256;
export const NEW_TABLE_LIMIT_MEGABYTES = 8;
export const CHAT_KEPT = 200;
export const MOST_SUMMARIES = 100;
/** The first member, who made the table. In a campaign, its organiser. */
export const HOST = 0;

/** 256 random bits. A key proves who someone is at one table; a ticket passes that to another device, once. */
const Secret = z.string().regex(/^[0-9a-f]{64}$/);
export const TableId = z.string().regex(/^[0-9a-f]{24}$/);
const Count = z.int().min(0);

/** One line of what someone typed, without the characters that would turn or break the text around it. */
function typed(longest: number): z.ZodType<string, string> {
  const tidy = (text: string) => text.replace(/[\p{Cc}\p{Cs}\u2028\u2029\u202a-\u202e\u2066-\u2069]+/gu, ' ').trim();
  return z.string().max(longest).transform(tidy).pipe(z.string().min(1));
}

function request<Verb extends string, Shape extends z.ZodRawShape>(verb: Verb, fields: Shape) {
  return z.strictObject({ do: z.literal(verb), ...fields });
}

/** A place is a seat, or in a shared game a crew. All but `enter` and `adopt` are for members. */
export const Request = z.discriminatedUnion('do', [
  /** Makes an onlooker a member, or renames one. It takes no place. */
  request('enter', { name: typed(LONGEST_NAME) }),
  request('claim', { place: Count }),
  /** Frees a place: one's own, or for the host one that is abandoned. */
  request('vacate', { place: Count }),
  /** One's standing answers, or who plays a seat. The host sets that for seats that are free, a bot's or abandoned. */
  request('seat', { seat: Count, setting: SeatSetting }),
  request('answer', { prompt: Count, answer: Value }),
  /** Takes back the member's last decision, or asks the others for leave to. */
  request('undo', {}),
  /** Answers a wish to undo. The one who wished withdraws it by not agreeing. */
  request('consent', { agree: z.boolean() }),
  /** Answers a proposal. The one who made it withdraws it by not agreeing. */
  request('confirm', { proposal: Count, agree: z.boolean() }),
  request('concede', {}),
  request('say', { text: typed(LONGEST_LINE) }),
  /** Lets whoever shows this ticket become this member. */
  request('offer', { ticket: Secret }),
  /** This connection's key takes the place of the key of the member who offered the ticket. */
  request('adopt', { ticket: Secret }),
  /** Sets up the table of one of a shared game's open battles, unless it is there. `Room.battles` then has its id. */
  request('battle', { id: Name }),
  /** Lets a bot that failed try again. */
  request('retry', {}),
]);
export type Request = z.input<typeof Request>;

/** `build` names the app's script. A client that is not the app leaves it out. */
export const Version = z.object({ protocol: z.unknown(), build: z.string().max(200).optional() });

export const ClientMessage = z.discriminatedUnion('type', [
  /** With `since`, the welcome shows the table as it was after that entry, and the rest follows as news. */
  Version.extend({ type: z.literal('hello'), table: TableId, key: Secret, since: Count.optional() }),
  /** A request with the same `id` is carried out once, however often it is sent. */
  z.strictObject({ type: z.literal('ask'), id: z.string().min(8).max(32), request: z.unknown() }),
  z.strictObject({ type: z.literal('ping') }),
]);
export type ClientMessage = z.input<typeof ClientMessage>;

/** Posted to `PATHS.tables`, which answers `{ id }`. The same key gives the same table, so it can be sent again. */
export const NewTable = Version.extend({
  key: Secret,
  name: typed(LONGEST_NAME),
  start: z.union([
    z.strictObject({
      game: z.string().max(60),
      config: Value,
      players: z.array(Name).min(1).max(16),
      habits: SeatSetting.shape.habits.optional(),
      packs: Packs.optional(),
    }),
    /** A shared game that has so far been played at one screen. */
    z.strictObject({ save: z.looseObject({}) }),
  ]),
});
export type NewTable = z.input<typeof NewTable>;

/**
 * Posted to `PATHS.summaries`, which answers with a `Summary` of each table that has gone past `seq`, or is missing.
 * One that the server cannot read is left out.
 */
export const Enquiry = Version.extend({
  tables: z.array(z.strictObject({ id: TableId, key: Secret, seq: Count.optional() })).max(MOST_SUMMARIES),
});
export type Enquiry = z.input<typeof Enquiry>;

export type Summary =
  | { id: string; missing: true }
  | {
      id: string;
      seq: number;
      game: string;
      title: Phrase;
      standing: Phrase;
      stage: Room['stage'];
      /** Those who hold a place. */
      names: string[];
      /** The table waits for this key's decision, consent or confirmation. */
      yours: boolean;
      /** The same for all of one turn, so that it is announced once. */
      turn: string;
      /** A bot is to move. Ask again without `seq`, which sets it going after a restart. */
      busy: boolean;
      /** Of the last entry, in milliseconds since 1970. */
      at: number;
    };

/** A `Problem`, on its way to a client. An HTTP refusal has it as its body. */
export interface Refusal {
  code: string;
  text: Phrase;
  rule?: RuleId;
  /** Nothing is wrong with the request, so the client sends it again by itself. */
  again?: true;
}

export interface Place {
  /** `human` or a bot's id; in a shared game `human`, or `closed` for what no person can hold. */
  player: string;
  /** A member, by their place in `Room.members`. */
  holder: number | null;
}

/** An input of a shared game that waits to be confirmed. */
export interface Proposal {
  id: number;
  member: number;
  input: { prompt: number; answer?: unknown };
  /** Places. The host may always confirm. */
  confirmers: number[];
}

/** The people at a table, as one of them may know them. */
export interface Room {
  /** Null for an onlooker who has not entered. */
  you: number | null;
  members: { name: string }[];
  places: Place[];
  /** Play begins by itself once every seat is filled. A shared game has no lobby. */
  stage: 'lobby' | 'playing' | 'over';
  /** The places whose decision is open. */
  awaited: number[];
  /** The seats that gave up, if that ended the game. */
  conceded: number[];
  /** A wish to undo, and the members who have yet to agree. Any player's decision ends it. */
  undo: { member: number; waiting: number[] } | null;
  proposals: Proposal[];
  /** A shared game's open battles that have a table. One that was conceded has no result to book. */
  battles: { id: string; table: string; conceded: boolean }[];
  /** Whether `PATHS.save` gives the saved game: once it is over, or if it has no secrets. */
  exportable: boolean;
  /** Why a bot has not moved. */
  trouble: Refusal | null;
}

export type NoteKind =
  | 'claimed'
  | 'vacated'
  | 'toBot'
  | 'toPerson'
  | 'moved'
  | 'reissued'
  | 'conceded'
  | 'undid'
  | 'undoDeclined'
  | 'confirmed'
  | 'rejected';

/** A line of the chat: what a member said, or did. */
export type Line = { at: number; member: number } & ({ text: string } | { note: NoteKind; place?: number });

/** What a client knows beside the view and the log. */
export interface Standing {
  /** A number is the id of one of the view's `prompts`. Another's prompt that the view lacks has no options. */
  prompt: ChoiceOf<Shapes> | number | null;
  yours: boolean;
  canUndo: boolean;
  /** As screens take them: only one's own seats are `human`, and only they have habits. */
  seats: SeatSetting[];
  room: Room;
}

export interface Welcome {
  type: 'welcome';
  game: string;
  packs: Pack[];
  /** The table of the shared game that this battle is part of. Its members use the same key here. */
  parent?: string | undefined;
  seq: number;
  /** The last entry. News up to it follows at once. */
  head: number;
  view: object;
  log: LogEntry<Shapes>[];
  standing: Standing;
  chat: Line[];
}

/** One input's change to the view, and its events. */
export type Beat = [view: Delta, events: unknown[]];

/** What one entry changed. Whatever it did not is left out. */
export interface News {
  type: 'news';
  seq: number;
  /** A change to the view that no input made: an undo, or another seat's secrets. It comes before the beats. */
  view?: Delta | undefined;
  /** The log is cut to so many entries, and with `marked` gains the line for something taken back. */
  undo?: { kept: number; marked: boolean } | undefined;
  /** A list of `Beat`s, in the shorthand that began with this connection's welcome. */
  beats?: unknown;
  standing?: Delta | undefined;
  line?: Line | undefined;
  /** This client's request that made the entry, which is durable. */
  done?: string | undefined;
}

export type ServerMessage =
  | Welcome
  | News
  | { type: 'done'; id: string }
  | { type: 'refused'; id: string; refusal: Refusal }
  /** The connection is closed next. Only with `again` is it worth opening another. */
  | { type: 'bye'; refusal: Refusal }
  | { type: 'pong' };
