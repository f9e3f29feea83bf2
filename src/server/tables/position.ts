import { withDelta } from '../../host/online/delta.ts';
import { CHAT_KEPT, type Line } from '../../host/online/protocol.ts';
import type { Entry, Founding, History, Played, Roster } from './entries.ts';

export type Logged = Pick<Played, 'by' | 'member' | 'events'>;

/** A client sends a request again only until it is answered, so far fewer would do. */
const ASKS_KEPT = 2000;
/** An undo that goes further back reads the table's whole history. */
const DECISIONS_AT_HAND = 20;

function dropOldest<Key>(kept: Set<Key> | Map<Key, unknown>, most: number): void {
  const [oldest] = kept.keys();
  if (oldest !== undefined && kept.size > most) kept.delete(oldest);
}

/** What a table's entries add up to. `state` and `roster` are replaced, never changed. */
export class Position {
  readonly about: Pick<Founding, 'game' | 'packs' | 'parent'>;
  seq = 0;
  at: number;
  state: object;
  roster: Roster;
  readonly log: Logged[];
  readonly chat: Line[] = [];
  /** When each member last did anything. */
  readonly active: number[];
  readonly asks = new Set<string>();
  /** The states before the latest decisions, by their place in the log. They share most of their parts. */
  readonly beforeDecisions = new Map<number, object>();

  constructor({ founding, later }: History) {
    const { game, packs, parent, at, opening, roster, moves } = founding;
    this.about = { game, packs, parent };
    this.at = at;
    this.state = opening.state;
    this.roster = roster;
    this.log = [{ by: 'chance', events: opening.events }];
    this.active = [at];
    this.play(moves);
    for (const entry of later) this.take(entry);
  }

  /** Gives the state before the entry's moves, and after each. Its author, who has those already, passes them. */
  take(entry: Entry, states?: readonly object[]): readonly object[] {
    const { at, ask, member, roster, undo, moves = [], line } = entry;
    this.seq += 1;
    this.at = at;
    this.roster = withDelta(this.roster, roster);
    if (member !== undefined) this.active[member] = at;
    if (ask) dropOldest(this.asks.add(ask), ASKS_KEPT);
    if (line && this.chat.push(line) > CHAT_KEPT) this.chat.shift();
    if (undo) {
      this.state = withDelta(this.state, undo.delta);
      this.log.length = undo.kept;
      if (undo.marked) this.log.push({ by: 'undo', events: [] });
    }
    return this.play(moves, states);
  }

  private play(moves: readonly Played[], known?: readonly object[]): object[] {
    const states = [this.state];
    for (const { by, member, events, delta } of moves) {
      if (member !== undefined) dropOldest(this.beforeDecisions.set(this.log.length, this.state), DECISIONS_AT_HAND);
      this.state = known?.[states.length] ?? withDelta(this.state, delta);
      this.log.push({ by, member, events });
      states.push(this.state);
    }
    return states;
  }
}
