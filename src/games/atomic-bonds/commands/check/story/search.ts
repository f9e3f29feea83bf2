import type { Script } from '../../../content/content.ts';
import type { Moment, Story } from './story.ts';

/** The steps that one search may take, and all searches together. The built-in content needs a small part of them. */
const SEARCH_LIMIT = 100_000;
const CHECK_LIMIT = 2_000_000;

/** Thrown when a check has used up its steps. */
export class TooTangled extends Error {}

export interface Node {
  moment: Moment;
  /** How it was first reached. */
  from: { node: Node; move: Script | undefined } | null;
  next: Node[];
  /** The nodes that can count on this one. */
  relying: Node[];
  /** How many more of its ways must lead to the goal. At 0 or below, the goal can be reached for sure. */
  missing: number;
}

function keyOf({ facts, cursor, onMarker }: Moment): string {
  let key = String.fromCharCode(Number(onMarker), ...facts);
  for (let at = cursor; at; at = at.after) key += ` ${at.script.address}:${at.index}`;
  return key;
}

/** A search gives undefined if it has run out of steps. */
export class Search {
  private steps = 0;

  /** Whether any run of luck and choices comes to the goal. */
  reaches(story: Story): boolean | undefined {
    const limit = this.steps + SEARCH_LIMIT;
    const seen = new Set<string>();
    const open = [story.start()];
    for (let moment = open.pop(); moment; moment = open.pop()) {
      if (story.isGoal(moment)) return true;
      if (this.steps > limit) return undefined;
      const key = this.visit(moment);
      if (seen.has(key)) continue;
      seen.add(key);
      for (const { to } of story.fork(moment).ways) open.push(to);
    }
    return false;
  }

  /**
   * Every state that can come about and from which the players cannot count on the goal, the nearest first. A state
   * that is `vouched` for counts as safe, though those after it may not.
   */
  stranded(story: Story, vouched?: (moment: Moment) => boolean): Node[] | undefined {
    const limit = this.steps + SEARCH_LIMIT;
    const nodes = new Map<string, Node>();
    const nodeOf = (moment: Moment, from: Node['from']): Node => {
      const key = this.visit(moment);
      const node = nodes.get(key) ?? { moment, from, next: [], relying: [], missing: story.isGoal(moment) ? 0 : 1 };
      nodes.set(key, node);
      return node;
    };
    nodeOf(story.start(), null);
    // These iterators also visit what is added on the way.
    for (const node of nodes.values()) {
      if (this.steps > limit) return undefined;
      if (node.missing === 0) continue;
      const { ways, blind } = story.fork(node.moment);
      if (blind) node.missing = ways.length;
      if (!node.moment.cursor && vouched?.(node.moment)) node.missing = 0;
      for (const { to, sure, move } of ways) {
        const next = nodeOf(to, { node, move });
        node.next.push(next);
        if (sure || blind) next.relying.push(node);
      }
    }
    const safe = [...nodes.values()].filter((node) => node.missing === 0);
    for (const { relying } of safe) for (const node of relying) if (--node.missing === 0) safe.push(node);
    return [...nodes.values()].filter((node) => node.missing > 0 && !node.moment.cursor);
  }

  spend(steps: number): void {
    this.steps += steps;
    if (this.steps > CHECK_LIMIT) throw new TooTangled();
  }

  private visit(moment: Moment): string {
    // A wide state costs more time and memory.
    this.spend(1 + Math.floor(moment.facts.length / 64));
    return keyOf(moment);
  }
}
