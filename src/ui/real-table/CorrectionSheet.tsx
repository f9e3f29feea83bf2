import { type ReactNode, useState } from 'react';
import { explain, ruleBehind } from '../../text/problem.ts';
import { Dialog } from '../Dialog.tsx';
import { usePreferences, useText } from '../preferences.ts';
import { RuleMark } from '../rules/links.tsx';
import { TEXT } from './text.ts';
import './real-table.css';

interface Props {
  /** What is being corrected. */
  title: string;
  /** Undefined while nothing has been changed. The sheet closes after it, unless it is refused. */
  onApply: (() => Promise<void> | undefined) | undefined;
  onClose(): void;
  /** The game's fields. */
  children: ReactNode;
}

export function CorrectionSheet({ title, onApply, onClose, children }: Props): ReactNode {
  const t = useText(TEXT);
  const { language } = usePreferences();
  const [isSent, setSent] = useState(false);
  const [refusal, setRefusal] = useState<unknown>();
  async function apply(): Promise<void> {
    setSent(true);
    setRefusal(undefined);
    try {
      await onApply?.();
      onClose();
    } catch (error) {
      setRefusal(error);
      setSent(false);
    }
  }
  return (
    <Dialog title={title} onClose={onClose}>
      {children}
      <p className="soft small">{t('logged')}</p>
      <div className="correction-keys">
        {refusal !== undefined && (
          <p className="notice" role="alert">
            {explain(refusal, language)}
            <RuleMark rule={ruleBehind(refusal)} />
          </p>
        )}
        <button type="button" className="button" onClick={onClose}>
          {t('cancel')}
        </button>
        <button type="button" className="button primary" disabled={!onApply} onClick={isSent ? undefined : apply}>
          {t('apply')}
        </button>
      </div>
    </Dialog>
  );
}
