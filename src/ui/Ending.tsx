import type { ReactNode } from 'react';
import { routes } from './routes.ts';
import { Stage } from './Stage.tsx';

interface BannerProps {
  title: string;
  won: boolean;
  drawn?: boolean;
  children: ReactNode;
}

/** Who has won, in large letters. */
export function Banner({ title, won, drawn, children }: BannerProps): ReactNode {
  return (
    <div className={won ? 'ending won' : drawn ? 'ending drawn' : 'ending'}>
      <h2>{title}</h2>
      <p>{children}</p>
    </div>
  );
}

interface Props {
  name: string;
  game: string;
  /** What the link to a new game says. */
  again: string;
  fileActions: ReactNode;
  /** In place of that link, for a battle that is part of a long game. */
  wayBack?: ReactNode;
  children: ReactNode;
}

/** The sheet that ends a game. */
export function EndingStage({ name, game, again, fileActions, wayBack, children }: Props): ReactNode {
  const actions = (
    <>
      {fileActions}
      {wayBack ?? (
        <a className="button primary" href={routes.setup(game)}>
          {again}
        </a>
      )}
    </>
  );
  return (
    <Stage name={name} scene="ending" wide actions={actions}>
      {children}
    </Stage>
  );
}
