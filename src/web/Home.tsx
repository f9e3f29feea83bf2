import { lazy, type ReactNode, useState } from 'react';
import type { Box } from '../ui/box.ts';
import { usePreferences, useText } from '../ui/preferences.ts';
import { routes } from '../ui/routes.ts';
import { LINKS } from '../ui/rules/text.ts';
import { BOXES } from './boxes.ts';
import { ThisDevice, UpdateOffer } from './device/ThisDevice.tsx';
import { Extra } from './Extra.tsx';
import { Masthead } from './Masthead.tsx';
import { useHasTables } from './online/known-tables.ts';
import { SavedGames } from './SavedGames.tsx';
import type { Listing } from './storage.ts';
import { TEXT } from './text.ts';

const OnlineGames = lazy(() => import('./online/OnlineGames.tsx'));

function GameBox({ box }: { box: Box }): ReactNode {
  const { id: game, name, tools, long, companion, Poster } = box;
  const { language } = usePreferences();
  const t = useText(TEXT);
  return (
    <section className="game-box paper" aria-label={name}>
      <Poster />
      <div className="stack">
        <p className="label">{box.facts[language]}</p>
        <h2>{name}</h2>
        <p className="grow">{box.pitch[language]}</p>
        <p className="row">
          <a className="button primary large" href={routes.setup(game)}>
            {box.start[language]}
          </a>
          <a className="button learn" href={routes.learn(game)}>
            {t('learn')} <span className="soft small">{t('learnTime')}</span>
          </a>
          <a className="button" href={routes.setup(game, 'online')}>
            {t('playOnline')}
          </a>
          {companion && (
            <a className="button" href={routes.setup(companion.id)}>
              {t('realTable')}
            </a>
          )}
        </p>
        <p className="game-tools">
          <a href={routes.rules(game)}>{useText(LINKS)('rules')}</a>
          {long && <a href={routes.setup(long.id)}>{long.name[language]}</a>}
          {tools.map(({ page, label }) => (
            <a key={page} href={routes.tool(page, game)}>
              {label?.[language] ?? t(`tool.${page}`)}
            </a>
          ))}
        </p>
      </div>
    </section>
  );
}

export function Home(): ReactNode {
  const t = useText(TEXT);
  const hasTables = useHasTables();
  const { language } = usePreferences();
  const [listings, setListings] = useState<Listing[]>();
  const latest = listings?.find(({ over }) => !over);
  return (
    <div className="page">
      <Masthead />
      <main className="sections">
        <div className="row">
          <h1 className="tagline">{t('tagline')}</h1>
          {latest && (
            <a className="button primary" href={routes.play(latest.id)} data-tip={latest.headline[language].title}>
              {t('resumeLatest')}
            </a>
          )}
        </div>
        <UpdateOffer />
        {hasTables && (
          <Extra>
            <OnlineGames />
          </Extra>
        )}
        <div className="game-boxes">
          {BOXES.map((box) => (
            <GameBox key={box.id} box={box} />
          ))}
        </div>
        <SavedGames listings={listings} onListed={setListings} />
        <ThisDevice />
      </main>
      <footer className="soft small">{t('fanWork')}</footer>
    </div>
  );
}
