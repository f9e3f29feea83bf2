import { lazy, type ReactNode, useMemo, useState } from 'react';
import { HUMAN } from '../host/save.ts';
import { useText } from '../ui/preferences.ts';
import { routes } from '../ui/routes.ts';
import { Button } from './Button.tsx';
import { battlesOf } from './battles.ts';
import { Extra } from './Extra.tsx';
import { Notice } from './Failure.tsx';
import { exportGame } from './files.ts';
import type { StoredGame } from './games.ts';
import { hostLocally } from './hosting.ts';
import { ParentBar, useWayBack } from './ParentBar.tsx';
import { isOvertaken } from './problems.ts';
import { TEXT } from './text.ts';
import { useSeat } from './use-seat.ts';
import { WithCoach } from './WithCoach.tsx';
import { WithHints } from './WithHints.tsx';

const OpenTable = lazy(() => import('./online/OpenTable.tsx'));

export function Play({ game }: { game: StoredGame }): ReactNode {
  const t = useText(TEXT);
  const match = useMemo(() => hostLocally(game), [game]);
  const { table, controls, troubles, dismiss, frame } = useSeat(match, game.screens.pacing);
  const [sharing, setSharing] = useState(false);
  const { id, parent } = game.save;
  const battles = useMemo(() => battlesOf(game.save), [game]);
  const wayBack = useWayBack(parent);
  if (!table) return null;

  const { Table } = game.screens;
  const over = table.phase === 'current' && game.edition.game.outcome(match.state) !== null;
  const button = (label: string, onClick: () => void) => <Button onClick={onClick}>{label}</Button>;
  const exporting = button(t('export'), () => exportGame(id, match.save));
  const retrying = button(t('retry'), () => void match.retry());
  const takeOver = () => {
    const { state, seats } = match.save;
    for (const prompt of game.edition.game.pending(state)) {
      if (prompt.type === 'choice')
        controls.setSeat(prompt.seat, { habits: seats[prompt.seat]?.habits ?? [], player: HUMAN });
    }
  };
  const fileActions = (
    <>
      <a className="button" href={routes.replay(id)}>
        {t('stepThrough')}
      </a>
      {exporting}
      {game.edition.sharing && !over && button(t('takeOnline'), () => setSharing(true))}
    </>
  );

  return (
    <div className={parent && 'with-parent'} {...frame}>
      {parent && <ParentBar over={over} wayBack={wayBack} />}
      <WithHints edition={game.edition} table={table} controls={controls}>
        <WithCoach game={game} match={match} table={table}>
          <Table table={table} controls={controls} fileActions={fileActions} wayBack={wayBack} battles={battles} />
        </WithCoach>
      </WithHints>
      {sharing && (
        <Extra>
          <OpenTable start={{ save: { ...match.save } }} onClose={() => setSharing(false)} />
        </Extra>
      )}
      <div className="notices stack">
        {!!troubles.save && (
          <Notice title={t('trouble.save')} error={troubles.save}>
            {isOvertaken(troubles.save) ? button(t('reload'), () => location.reload()) : retrying}
            {exporting}
          </Notice>
        )}
        {!!troubles.bot && (
          <Notice title={t('trouble.bot')} error={troubles.bot}>
            {retrying}
            {button(t('takeOver'), takeOver)}
          </Notice>
        )}
        {!!troubles.rules && (
          <Notice title={t('trouble.rules')} error={troubles.rules}>
            {retrying}
            {exporting}
          </Notice>
        )}
        {!!troubles.refusal && <Notice error={troubles.refusal}>{button(t('dismiss'), dismiss)}</Notice>}
      </div>
    </div>
  );
}
