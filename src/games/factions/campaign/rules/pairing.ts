import { at, lowest } from '../../../../engine/lists.ts';
import type { World } from './flow.ts';
import { activeCrews, type Pair } from './league.ts';
import type { Sheet } from './sheet.ts';

/**
 * A fair next round. With an odd number a guest fills in, or else the bye goes to a crew that has had the fewest. Then
 * the crews that have met least are paired, and among those the nearest in Reputation.
 */
export function suggestPairs({ state }: Pick<World, 'state'>): Pair[] {
  const active = activeCrews(state);
  const fought = state.battles.filter(({ status }) => status !== 'cancelled');
  const battlesOf = (...sheets: Sheet[]) =>
    fought.filter(({ crews }) => sheets.every(({ id }) => crews.includes(id))).length;
  let waiting = active.filter(({ guest }) => !guest).sort((a, b) => b.reputation - a.reputation);
  if (waiting.length % 2 === 1) {
    const [guest] = lowest(
      active.filter((each) => each.guest),
      (each) => battlesOf(each),
    );
    const idle = at(
      lowest(
        lowest(waiting, ({ byes }) => byes),
        (each) => -battlesOf(each),
      ),
      -1,
    );
    waiting = guest ? [...waiting, guest] : waiting.filter((each) => each !== idle);
  }
  const costs = waiting.map((a) =>
    waiting.map((b) => 10_000 * battlesOf(a, b) ** 2 + Math.abs(a.reputation - b.reputation)),
  );
  return cheapestPairs(costs).map(([a, b]) => [at(waiting, a).id, at(waiting, b).id]);
}

/** The perfect matching that costs least. With 16 crews there are under 2,000 sets of them to try. */
function cheapestPairs(costs: readonly number[][]): Pair[] {
  const known = new Map<string, { cost: number; pairs: Pair[] }>();
  const best = (left: readonly number[]): { cost: number; pairs: Pair[] } => {
    const [first, ...rest] = left;
    if (first === undefined) return { cost: 0, pairs: [] };
    const ways = () =>
      rest.map((other) => {
        const { cost, pairs } = best(rest.filter((each) => each !== other));
        return { cost: cost + at(at(costs, first), other), pairs: [[first, other] as Pair, ...pairs] };
      });
    const found =
      known.get(left.join()) ??
      at(
        lowest(ways(), ({ cost }) => cost),
        0,
      );
    known.set(left.join(), found);
    return found;
  };
  return best(costs.map((_, index) => index)).pairs;
}
