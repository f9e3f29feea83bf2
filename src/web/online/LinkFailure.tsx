import { type ReactNode, useState } from 'react';
import { explain } from '../../text/problem.ts';
import { usePreferences, useText } from '../../ui/preferences.ts';
import { Button } from '../Button.tsx';
import { updateApp } from '../device/versions.ts';
import { Notice } from '../Failure.tsx';
import { hasCode } from '../problems.ts';
import { TEXT } from './text.ts';

/** What can be done about a refusal of the whole connection, if anything. */
export function Remedy({ error }: { error: unknown }): ReactNode {
  const t = useText(TEXT);
  const { language } = usePreferences();
  const [hindrance, setHindrance] = useState<unknown>();
  if (!hasCode(error, 'outdated')) return null;
  return (
    <>
      <Button look="primary" onClick={() => updateApp().catch(setHindrance)}>
        {t('update')}
      </Button>
      {hindrance !== undefined && <p>{explain(hindrance, language)}</p>}
    </>
  );
}

/** Being without a network is no fault, so it is said quietly. */
export function LinkFailure({ error, onRetry }: { error: unknown; onRetry(): void }): ReactNode {
  const t = useText(TEXT);
  const { language } = usePreferences();
  if (hasCode(error, 'outdated')) {
    return (
      <Notice error={error}>
        <Remedy error={error} />
      </Notice>
    );
  }
  const isAway = hasCode(error, 'noServer');
  return (
    <div className="row">
      <p className={isAway ? 'soft' : 'bad'}>{isAway ? t('unreachable') : explain(error, language)}</p>
      <Button onClick={onRetry}>{t('tryNow')}</Button>
    </div>
  );
}
