import type { ReactNode } from 'react';
import { Dialog } from './Dialog.tsx';
import { useText } from './preferences.ts';

const TEXT = { keep: { en: 'Keep it', de: 'Behalten' } } as const;

interface Props {
  title: string;
  warning: string;
  action: string;
  /** The words for not doing it, if the usual ones do not fit. */
  keep?: string;
  onRemove(): void;
  onKeep(): void;
}

/** Asks before something goes for good. */
export function Removal({ title, warning, action, keep, onRemove, onKeep }: Props): ReactNode {
  const t = useText(TEXT);
  return (
    <Dialog title={title} onClose={onKeep}>
      <p>{warning}</p>
      <div className="row">
        <button type="button" className="button primary" onClick={onKeep}>
          {keep ?? t('keep')}
        </button>
        <button type="button" className="button bad" onClick={onRemove}>
          {action}
        </button>
      </div>
    </Dialog>
  );
}
