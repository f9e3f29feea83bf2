import type { ReactNode } from 'react';
import { Dialog } from '../ui/Dialog.tsx';
import { useText } from '../ui/preferences.ts';
import { Button } from './Button.tsx';
import { TEXT } from './text.ts';

interface Props {
  title: string;
  warning: string;
  action: string;
  onRemove(): void;
  onKeep(): void;
}

/** Asks before something goes for good. */
export function Removal({ title, warning, action, onRemove, onKeep }: Props): ReactNode {
  const t = useText(TEXT);
  return (
    <Dialog title={title} onClose={onKeep}>
      <p>{warning}</p>
      <div className="row">
        <Button look="primary" onClick={onKeep}>
          {t('keep')}
        </Button>
        <Button look="bad" onClick={onRemove}>
          {action}
        </Button>
      </div>
    </Dialog>
  );
}
