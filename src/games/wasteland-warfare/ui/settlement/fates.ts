import type { Answer } from '../../settlement/answers.ts';
import type { Home } from '../../settlement/flow.ts';
import { priceOf } from '../../settlement/goods.ts';
import { refusalOf } from '../../settlement/refusals.ts';

export type SortingPhase = 'keep' | 'select';
/** Places in the pool, the most wanted first. The rest is sold. */
export type Fates = Record<'take' | 'lock', number[]>;

export function answerFor(phase: SortingPhase, fates: Fates): Answer {
  return phase === 'keep' ? { do: 'keep', take: fates.take } : { do: 'select', ...fates };
}

export function without({ take, lock }: Fates, isDropped: (place: number) => boolean): Fates {
  return { take: take.filter((place) => !isDropped(place)), lock: lock.filter((place) => !isDropped(place)) };
}

/** Those of the places that fit, the first ones first. */
function filled(home: Home, phase: SortingPhase, fates: Fates, fate: keyof Fates, places: readonly number[]): Fates {
  const result = { ...fates, [fate]: [...fates[fate]] };
  for (const place of places) {
    result[fate].push(place);
    if (refusalOf(home, answerFor(phase, result))) result[fate].pop();
  }
  return result;
}

/** The dearest cards that fit, so that nothing is sold for which there is room. */
export function suggestedFates(home: Home, phase: SortingPhase): Fates {
  const places = [...home.state.pool.entries()]
    .sort(([, a], [, b]) => priceOf(home, b) - priceOf(home, a))
    .map(([place]) => place);
  const taken = filled(home, phase, { take: [], lock: [] }, 'take', places);
  return phase === 'keep' ? taken : filled(home, phase, taken, 'lock', places);
}

/** Adds a card. If there is no room, the least wanted make way. */
export function withCard(home: Home, phase: SortingPhase, fates: Fates, fate: keyof Fates, place: number): Fates {
  const others = without(fates, (each) => each === place);
  return filled(home, phase, { ...others, [fate]: [] }, fate, [place, ...others[fate]]);
}
