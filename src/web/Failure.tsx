import type { ReactNode } from 'react';
import { explain, ruleBehind } from '../text/problem.ts';
import { usePreferences, useText } from '../ui/preferences.ts';
import { routes } from '../ui/routes.ts';
import { RuleMark } from '../ui/rules/links.tsx';
import { Button } from './Button.tsx';
import { TEXT } from './text.ts';
import { inPlainWords, isUnfetched } from './unfetched.ts';

export function Notice({
  title,
  error,
  children,
}: {
  title?: string | undefined;
  error: unknown;
  children?: ReactNode;
}): ReactNode {
  const t = useText(TEXT);
  const { language } = usePreferences();
  return (
    <div className="notice stack tight" role="alert">
      {title && <strong>{title}</strong>}
      <p>
        {explain(inPlainWords(error), language)}
        <RuleMark rule={ruleBehind(error)} />
      </p>
      <div className="row notice-actions">
        {isUnfetched(error) && <Button onClick={() => location.reload()}>{t('reloadPage')}</Button>}
        {children}
      </div>
    </div>
  );
}

export function FailurePage({ error, children }: { error: unknown; children?: ReactNode }): ReactNode {
  const t = useText(TEXT);
  return (
    <main className="page stack failure">
      <img src="./icon.svg" alt="" />
      <h1>{t('cannotOpen')}</h1>
      <Notice error={error}>{children}</Notice>
      <p>{t('untouched')}</p>
      <p>
        <a className="button primary" href={routes.home}>
          {t('home')}
        </a>
      </p>
    </main>
  );
}
