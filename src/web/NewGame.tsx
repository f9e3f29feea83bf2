import { lazy, type ReactNode, useRef, useState } from 'react';
import type { Shapes } from '../engine/game.ts';
import { newSave } from '../host/journal.ts';
import type { NewTable } from '../host/online/protocol.ts';
import { withPacks } from '../host/packs.ts';
import { Problem } from '../text/problem.ts';
import { OnlineContext } from '../ui/online.ts';
import { useText } from '../ui/preferences.ts';
import { routes, useQuery } from '../ui/routes.ts';
import { Segments } from '../ui/Segments.tsx';
import type { SetupProps } from '../ui/screens.ts';
import { Button } from './Button.tsx';
import { Extra } from './Extra.tsx';
import { Notice } from './Failure.tsx';
import type { LoadedGame } from './games.ts';
import { Masthead } from './Masthead.tsx';
import { newId, writeGame } from './storage.ts';
import { TEXT } from './text.ts';

const OpenTable = lazy(() => import('./online/OpenTable.tsx'));

type Start = SetupProps<Shapes>['onStart'];

export function NewGame({ edition, screens: { Setup } }: LoadedGame): ReactNode {
  const t = useText(TEXT);
  const asksOnline = useQuery().has('online');
  const [where, setWhere] = useState<'here' | 'online'>(asksOnline && edition.placeNames ? 'online' : 'here');
  const starting = useRef(false);
  const [error, setError] = useState<unknown>();
  const [table, setTable] = useState<NewTable['start']>();

  const startHere: Start = async (config, players, seed, habits, packs) => {
    if (starting.current) return;
    starting.current = true;
    try {
      const packed = withPacks(edition, packs);
      const save = newSave(packed.game, config, { id: newId(), seed: seed || newId(), players, habits, packs });
      await writeGame(packed, save, 0, 0);
      location.replace(routes.play(save.id));
    } catch (failure) {
      starting.current = false;
      setError(failure);
    }
  };
  const startOnline: Start = (config, players, _seed, habits, packs = []) =>
    setTable({ game: edition.game.id, config, players, habits, packs: [...packs] });

  return (
    <div className="page">
      <Masthead />
      <div className="notices">
        {error !== undefined && (
          <Notice title={t(error instanceof Problem ? 'notStarted' : 'storageFailed')} error={error}>
            <Button onClick={() => setError(undefined)}>{t('dismiss')}</Button>
          </Notice>
        )}
      </div>
      {edition.placeNames && (
        <section className="where" aria-label={t('where')}>
          <Segments<typeof where>
            name={t('where')}
            value={where}
            options={(['here', 'online'] as const).map((value) => ({ value, label: t(`where.${value}`) }))}
            onChange={setWhere}
          />
        </section>
      )}
      <OnlineContext value={where === 'online'}>
        <Setup key={where} onStart={where === 'online' ? startOnline : startHere} />
      </OnlineContext>
      {table && (
        <Extra>
          <OpenTable start={table} onClose={() => setTable(undefined)} />
        </Extra>
      )}
    </div>
  );
}
