import type { Field } from './field.ts';
import { type Graph, graphOf, grazes, type Node } from './graph.ts';
import { distance, type Stand } from './measure.ts';
import { type Going, goingOf, isDrop, legLength, type Mover, meetsBlocker, type Path } from './path.ts';

export interface Visit {
  node: Node;
  /** Of the shortest way found from the start. */
  length: number;
  previous: Visit | undefined;
}

export interface Route {
  path: Path;
  length: number;
}

/** Where a route may end. */
export interface Goal {
  /** No route from the stand to the goal is shorter. */
  atLeast(from: Stand): number;
  /** The ends worth trying in a straight line from the stand. */
  ends(from: Stand): readonly Stand[];
}

function routeThrough(last: Visit, end: Stand, length: number): Route {
  const path: Path = distance(last.node, end) > 0 ? [end] : [];
  for (let visit = last; visit.previous; visit = visit.previous) {
    const { x, y, z } = visit.node;
    if (visit.length > visit.previous.length || z !== visit.previous.node.z) path.unshift({ x, y, z });
  }
  return { path, length };
}

/** Dijkstra's search from one mover. It goes only as far as a question needs, and resumes for the next. */
export class Search {
  readonly limit: number;
  readonly #field: Field;
  readonly #mover: Mover;
  readonly #graph: Graph;
  readonly #rough: boolean;
  readonly #settled: Visit[] = [];
  #open: Visit[] | undefined;

  /** Only a rough search climbs and enters difficult ground. */
  constructor(field: Field, mover: Mover, rough: boolean, limit: number) {
    this.limit = limit;
    this.#field = field;
    this.#mover = mover;
    this.#graph = graphOf(field, mover.base.radius);
    this.#rough = rough;
  }

  #allows(going: Going): boolean {
    return going === 'easy' || (this.#rough && going === 'difficult');
  }

  /** Whether the search may take this level leg. */
  canWalk(from: Stand, to: Stand): boolean {
    const mover = this.#mover;
    return this.#allows(goingOf(this.#field, mover.base.radius, from, to)) && !meetsBlocker(mover, from, to);
  }

  #canScale(from: Node, to: Node): boolean {
    const mover = this.#mover;
    const able = isDrop(mover, from, to) || (this.#rough && mover.climbs !== 'no');
    return able && this.canWalk(to, to) && !meetsBlocker(mover, from, to);
  }

  #relax(visit: Visit, open: readonly Visit[]): void {
    const from = visit.node;
    for (const next of open) {
      const to = next.node;
      const level = from.z === to.z;
      // The start may lie inside a ring, where no line grazes it.
      if (level ? visit.previous && !(grazes(from, to) && grazes(to, from)) : !from.ladder.includes(to)) continue;
      const length = visit.length + legLength(this.#mover, from, to);
      if (length >= next.length || length > this.limit) continue;
      const passable = level
        ? this.#allows(this.#graph.going(from, to)) && !meetsBlocker(this.#mover, from, to)
        : this.#canScale(from, to);
      if (!passable) continue;
      next.length = length;
      next.previous = visit;
    }
  }

  #settleNext(): Visit | undefined {
    this.#open ??= this.#graph
      .nodesFor(this.#mover, this.limit)
      .map((node, index) => ({ node, length: index === 0 ? 0 : Number.POSITIVE_INFINITY, previous: undefined }));
    let nearest: Visit | undefined;
    for (const visit of this.#open) if (visit.length < (nearest?.length ?? Number.POSITIVE_INFINITY)) nearest = visit;
    if (!nearest) return undefined;
    this.#open.splice(this.#open.indexOf(nearest), 1);
    this.#settled.push(nearest);
    this.#relax(nearest, this.#open);
    return nearest;
  }

  /** Every node within the limit, the nearest first. */
  visits(): readonly Visit[] {
    while (this.#settleNext());
    return this.#settled;
  }

  /** The shortest route within the limit. */
  routeTo(goal: Goal): Route | undefined {
    const { base } = this.#mover;
    const ideal = goal.atLeast(base);
    if (ideal > this.limit) return undefined;
    // Most goals lie in a straight line, and need no graph.
    const straight = goal.ends(base).find((end) => end.z === base.z && distance(base, end) <= ideal + 2);
    if (straight && distance(base, straight) <= this.limit && this.canWalk(base, straight)) {
      const length = distance(base, straight);
      return { path: length > 0 ? [straight] : [], length };
    }

    let best: Route | undefined;
    let bound = this.limit + 1;
    for (let index = 0; ; index++) {
      const visit = this.#settled[index] ?? this.#settleNext();
      if (!visit || visit.length >= bound) return best;
      if (visit.length + goal.atLeast(visit.node) >= bound) continue;
      for (const end of goal.ends(visit.node)) {
        const length = visit.length + distance(visit.node, end);
        if (length >= bound || end.z !== visit.node.z || !this.canWalk(visit.node, end)) continue;
        best = routeThrough(visit, end, length);
        bound = length;
      }
    }
  }
}
