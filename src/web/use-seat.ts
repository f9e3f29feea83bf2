import { type MouseEvent, useEffect, useRef, useState } from 'react';
import type { Shapes } from '../engine/game.ts';
import type { SeatConnection, TroubleKind } from '../host/connection.ts';
import { Playback } from '../ui/playback.ts';
import { PACES, preferences } from '../ui/preferences.ts';
import type { Pacing, TableControls, TableState } from '../ui/screens.ts';

type Troubles = Partial<Record<TroubleKind | 'refusal', unknown>>;

interface Seated {
  table: TableState<Shapes> | undefined;
  controls: TableControls<Shapes>;
  troubles: Troubles;
  /** Shows the refusal, if the request meets one, and then gives false. */
  send(request: Promise<unknown>): Promise<boolean>;
  dismiss(): void;
  /** For the element around the table. */
  frame: { onClickCapture(event: MouseEvent): void; 'data-prompt': number | 'none' | undefined };
}

/** The second tap of a double tap would land on whatever the first brought up, and answer a question unread. */
function dropSecondTap(event: MouseEvent): void {
  if (event.detail > 1 && event.target instanceof Element && event.target.closest('[data-answer]'))
    event.stopPropagation();
}

/** Follows a game at the player's pace, whether its host is in this page or on a server. */
export function useSeat(host: SeatConnection<Shapes>, pacing: Pacing<Shapes>): Seated {
  const playback = useRef<Playback<Shapes>>(undefined);
  const answering = useRef<number>(undefined);
  const [table, setTable] = useState<TableState<Shapes>>();
  const [troubles, setTroubles] = useState<Troubles>({});

  const known = useRef(troubles);
  // Every move reports that all is well, which is no reason to draw the table again.
  const note = (kind: keyof Troubles, error: unknown) => {
    if ((known.current[kind] ?? null) === error) return;
    known.current = { ...known.current, [kind]: error };
    setTroubles(known.current);
  };

  useEffect(() => {
    const joining = host.join({
      update: (update) => playback.current?.receive(update),
      trouble: note,
    });
    void joining.then((snapshot) => {
      playback.current = new Playback(snapshot, pacing, () => PACES[preferences().pace], setTable);
      setTable(playback.current.table);
    });
    return () => {
      host.leave();
      playback.current?.stop();
    };
  }, [host, pacing]);

  const report = (refusal: unknown) => note('refusal', refusal);
  const send = async (request: Promise<unknown>) => {
    const refusal = await request.then(
      () => null,
      (error: unknown) => error,
    );
    report(refusal);
    return refusal === null;
  };
  const handIn = (prompt: number | undefined, option: unknown): Promise<void> | undefined => {
    const shown = table?.prompt?.id;
    // A second press, made before the table could change, is no mistake to tell the player about.
    if (prompt === undefined || prompt === answering.current) return;
    if (!playback.current || shown !== playback.current.table.prompt?.id) return;
    answering.current = prompt;
    playback.current.begin();
    return host.answer({ prompt, answer: option }).finally(() => {
      answering.current = undefined;
    });
  };
  const answerTo = (prompt: number | undefined, option: unknown) => {
    const request = handIn(prompt, option);
    if (request) void send(request);
  };
  const controls: TableControls<Shapes> = {
    answer: (option) => answerTo(table?.prompt?.id, option),
    attempt: async (option) => handIn(table?.prompt?.id, option),
    answerTo,
    undo: () => send(host.undo()),
    setSeat: (seat, setting) => send(host.setSeat(seat, setting)),
    readOn: () => playback.current?.readOn(),
    skip: () => playback.current?.skip(),
  };
  const asked = table?.phase === 'current' ? (table.prompt?.id ?? 'none') : undefined;
  const frame: Seated['frame'] = { onClickCapture: dropSecondTap, 'data-prompt': asked };
  return { table, controls, troubles, send, dismiss: () => report(null), frame };
}
