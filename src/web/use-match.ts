import { useEffect, useMemo, useRef, useState } from 'react';
import type { Shapes } from '../engine/game.ts';
import type { TroubleKind } from '../host/connection.ts';
import { Match } from '../host/match.ts';
import { Playback } from '../ui/playback.ts';
import { PACES, preferences } from '../ui/preferences.ts';
import type { TableControls, TableState } from '../ui/screens.ts';
import { think } from './bots.ts';
import type { StoredGame } from './games.ts';
import { writeGame } from './storage.ts';

export type Troubles = Partial<Record<TroubleKind | 'refusal', unknown>>;

interface Seated {
  match: Match<Shapes>;
  table: TableState<Shapes> | undefined;
  controls: TableControls<Shapes>;
  troubles: Troubles;
  dismiss(): void;
}

function hostLocally({ edition, save, revision: opened }: StoredGame): Match<Shapes> {
  let revision = opened;
  return new Match(edition.game, save, {
    think,
    async store(latest, kept) {
      revision = await writeGame(edition, latest, kept, revision);
    },
  });
}

/** Hosts a stored game in this page, and follows it at the player's pace. */
export function useMatch(game: StoredGame): Seated {
  const match = useMemo(() => hostLocally(game), [game]);
  const playback = useRef<Playback<Shapes>>(undefined);
  const [table, setTable] = useState<TableState<Shapes>>();
  const [troubles, setTroubles] = useState<Troubles>({});

  useEffect(() => {
    const joining = match.join({
      update: (update) => playback.current?.receive(update),
      trouble: (kind, error) =>
        setTroubles((known) => ((known[kind] ?? null) === error ? known : { ...known, [kind]: error })),
    });
    void joining.then((snapshot) => {
      playback.current = new Playback(snapshot, game.screens.pacing, () => PACES[preferences().pace], setTable);
      setTable(playback.current.table);
    });
    return () => {
      match.leave();
      playback.current?.stop();
    };
  }, [match, game]);

  const report = (refusal: unknown) => setTroubles((known) => ({ ...known, refusal }));
  const send = (request: Promise<void>) => void request.then(() => report(null), report);
  const controls: TableControls<Shapes> = {
    answer(option) {
      if (!table?.prompt) return;
      playback.current?.begin();
      send(match.answer({ prompt: table.prompt.id, answer: option }));
    },
    undo() {
      playback.current?.skip();
      send(match.undo());
    },
    setSeat: (seat, setting) => send(match.setSeat(seat, setting)),
    readOn: () => playback.current?.readOn(),
    skip: () => playback.current?.skip(),
  };
  return { match, table, controls, troubles, dismiss: () => report(null) };
}
