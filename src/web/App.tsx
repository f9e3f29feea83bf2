import { lazy, type ReactNode, useEffect } from 'react';
import { BoxesContext } from '../ui/box.ts';
import { SimulatorContext } from '../ui/lists/trial/trial.ts';
import { NO_PACKS, PacksContext } from '../ui/packs/context.ts';
import { usePreferences } from '../ui/preferences.ts';
import { routes, useRoute } from '../ui/routes.ts';
import { Tips } from '../ui/Tips.tsx';
import { BOXES } from './boxes.ts';
import { Extra } from './Extra.tsx';
import { FailurePage } from './Failure.tsx';
import { loadGame, loadStoredGame, loadTool } from './games.ts';
import { Home } from './Home.tsx';
import { Load } from './Load.tsx';
import { Masthead } from './Masthead.tsx';
import { NewGame } from './NewGame.tsx';
import { useHasTables } from './online/known-tables.ts';
import { Play } from './Play.tsx';
import { appProblem } from './problems.ts';
import { Replay } from './Replay.tsx';
import { RuleLookups } from './rules/RuleLookups.tsx';
import { Safety } from './Safety.tsx';
import { startSimulator } from './simulator.ts';

const TurnNotices = lazy(() => import('./online/TurnNotices.tsx'));
const loadOnlinePages = () => import('./online/pages.tsx');
const loadRules = async (game?: string) => (await import('./rules/pages.tsx')).loadRulesPage(game);
const loadRulings = () => loadRules();
const learn = async (game: string) => (await import('./learn.ts')).startGuidedGame(game);

function Page({ page, id }: { page: string; id: string }): ReactNode {
  if (page === '') return <Home />;
  if (page === 'new') {
    return (
      <Load id={id} load={loadGame}>
        {(game) => <NewGame {...game} />}
      </Load>
    );
  }
  if (page === 'learn') {
    return (
      <Load id={id} load={learn}>
        {() => null}
      </Load>
    );
  }
  if (page === 'odds' || page === 'forces' || page === 'collection') {
    return (
      <Load id={`${page}/${id}`} load={loadTool}>
        {({ Tool }) => (
          <div className="page">
            <Masthead />
            <SimulatorContext value={startSimulator}>
              <BoxesContext value={BOXES}>
                <Tool />
              </BoxesContext>
            </SimulatorContext>
          </div>
        )}
      </Load>
    );
  }
  if (page === 'rules' || page === 'rulings') {
    return (
      <Load id={id} load={page === 'rules' ? loadRules : loadRulings}>
        {(rules) => rules}
      </Load>
    );
  }
  if (page === 'table' || page === 'table-replay') {
    return (
      <Load id={id} load={loadOnlinePages}>
        {({ TablePage, TableReplay }) => (page === 'table' ? <TablePage id={id} /> : <TableReplay id={id} />)}
      </Load>
    );
  }
  if (page !== 'game' && page !== 'replay') return <FailurePage error={appProblem('noSuchPage')} />;
  return (
    <Load id={id} load={loadStoredGame}>
      {(game) => (
        <PacksContext value={game.save.packs ?? NO_PACKS}>
          {page === 'game' ? <Play game={game} /> : <Replay game={game} back={routes.play(id)} />}
        </PacksContext>
      )}
    </Load>
  );
}

export function App(): ReactNode {
  const { page, id } = useRoute();
  const { language } = usePreferences();
  const hasTables = useHasTables();
  useEffect(() => {
    document.documentElement.lang = language;
  }, [language]);
  return (
    <>
      <Safety key={`${page}/${id}`} game={page === 'game' || page === 'replay' ? id : undefined}>
        <Page page={page} id={id} />
      </Safety>
      {hasTables && (
        <Extra>
          <TurnNotices />
        </Extra>
      )}
      <Extra key={`rules of ${page}/${id}`}>
        <RuleLookups />
      </Extra>
      <Tips />
    </>
  );
}
