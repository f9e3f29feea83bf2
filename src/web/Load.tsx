import { type ReactNode, useEffect, useState } from 'react';
import { Problem } from '../text/problem.ts';
import { useText } from '../ui/preferences.ts';
import { Button } from './Button.tsx';
import { FailurePage } from './Failure.tsx';
import { hasCode } from './problems.ts';
import { TEXT } from './text.ts';
import { isUnfetched } from './unfetched.ts';

export function Loading({ title, children }: { title: string; children?: ReactNode }): ReactNode {
  return (
    <main className="loading">
      <img src="./icon.svg" alt="" />
      <h1 aria-live="polite">{title}</h1>
      {children}
    </main>
  );
}

/** The browser's storage or the server may answer the next time. A damaged save stays damaged. */
function mayPass(error: unknown): boolean {
  return error instanceof Problem
    ? hasCode(error, 'noServer', 'storeAway', 'stopping', 'tooOften')
    : !isUnfetched(error);
}

interface Props<Loaded> {
  id: string;
  load(id: string): Promise<Loaded>;
  children(loaded: Loaded): ReactNode;
}

export function Load<Loaded>({ id, load, children }: Props<Loaded>): ReactNode {
  const t = useText(TEXT);
  const [result, setResult] = useState<{ loaded: Loaded } | { error: unknown }>();
  useEffect(() => {
    if (result) return;
    load(id).then(
      (loaded) => setResult({ loaded }),
      (error) => setResult({ error }),
    );
  }, [id, load, result]);
  if (!result) return <Loading title={t('loading')} />;
  if ('loaded' in result) return children(result.loaded);
  return (
    <FailurePage error={result.error}>
      {mayPass(result.error) && <Button onClick={() => setResult(undefined)}>{t('retry')}</Button>}
    </FailurePage>
  );
}
