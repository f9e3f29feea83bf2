import type { ReactNode } from 'react';
import { Empty } from '../Empty.tsx';
import { useText } from '../preferences.ts';
import { LIST_WORDS } from './text.ts';

interface Props {
  search: string;
  /** What the search looks through. */
  text: string;
  onClear(): void;
  /** Another way on. */
  children?: ReactNode;
}

export function NoMatch({ search, text, onClear, children }: Props): ReactNode {
  const t = useText(LIST_WORDS);
  return (
    <Empty shape={gameIcon('magnifying-glass')} title={t('noMatch', { search: search.trim() })} text={text}>
      <button type="button" className="button" onClick={onClear}>
        {t('clearSearch')}
      </button>
      {children}
    </Empty>
  );
}
