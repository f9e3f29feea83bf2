import type { ReactNode } from 'react';
import { Dialog } from '../Dialog.tsx';
import { useText } from '../preferences.ts';
import { LIST_WORDS } from './text.ts';

export function DeleteDialog({
  name,
  onDelete,
  onKeep,
}: {
  name: string;
  onDelete(): void;
  onKeep(): void;
}): ReactNode {
  const t = useText(LIST_WORDS);
  return (
    <Dialog title={t('deleteTitle', { name })} onClose={onKeep}>
      <p>{t('deleteWarning')}</p>
      <div className="row">
        <button type="button" className="button primary" onClick={onKeep}>
          {t('keep')}
        </button>
        <button type="button" className="button bad" onClick={onDelete}>
          {t('delete')}
        </button>
      </div>
    </Dialog>
  );
}
