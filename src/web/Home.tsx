import type { ReactNode } from 'react';
import { useText } from '../ui/preferences.ts';
import { routes } from '../ui/routes.ts';
import { Masthead } from './Masthead.tsx';
import { Poster } from './Poster.tsx';
import { SavedGames } from './SavedGames.tsx';
import { TEXT } from './text.ts';

export function Home(): ReactNode {
  const t = useText(TEXT);
  return (
    <div className="page">
      <Masthead />
      <main className="sections">
        <h1 className="tagline">{t('tagline')}</h1>
        <section className="game-box paper">
          <Poster />
          <div className="stack">
            <p className="label">{t('atomicBondsFacts')}</p>
            <h2>Atomic Bonds</h2>
            <p>{t('atomicBondsPitch')}</p>
            <a className="button primary large" href={routes.setup('atomic-bonds')}>
              {t('newGame')}
            </a>
          </div>
        </section>
        <SavedGames />
      </main>
      <footer className="soft small">{t('fanWork')}</footer>
    </div>
  );
}
