import { useMemo, useState } from 'react';
import { isHuman } from '../../../ui/deciding.ts';
import type { TableState } from '../../../ui/screens.ts';
import type { AtomicBonds, Decision } from '../rules/game.ts';
import type { Topic } from '../rules/options.ts';
import { type View, withHandCovered } from '../rules/view.ts';

/** The questions that need a look at one's agendas. A roll or a route is answered in front of everyone. */
const PRIVATE: readonly Topic[] = ['start', 'turn', 'camp', 'consent', 'handLimit', 'choose', 'objective'];

/** The device is to go to this seat, whose player then takes it. */
export interface Handover {
  seat: number;
  take(): void;
}

interface HotSeat {
  state: View;
  decision: Decision | null;
  handover: Handover | null;
}

/** Rivals at one screen see only the hand of whoever has said that they hold the device (AB-WIN-1). */
export function useHotSeat(table: TableState<AtomicBonds>, decision: Decision | null): HotSeat {
  const [holder, setHolder] = useState<number>();
  const { view, seats } = table;
  const isShared =
    view.mode === 'competitive' && !view.outcome && seats.filter((_, seat) => isHuman(table, seat)).length > 1;
  const passing = isShared && decision !== null && decision.seat !== holder;
  if (passing && holder !== undefined) setHolder(undefined);
  return useMemo(() => {
    if (!isShared) return { state: view, decision, handover: null };
    const survivors = view.survivors.map((each, seat) => (seat === holder && !passing ? each : withHandCovered(each)));
    const state = { ...view, survivors };
    if (!passing || !PRIVATE.includes(decision.about.topic)) return { state, decision, handover: null };
    return { state, decision: null, handover: { seat: decision.seat, take: () => setHolder(decision.seat) } };
  }, [view, decision, holder, isShared, passing]);
}
