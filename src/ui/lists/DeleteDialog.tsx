import type { ReactNode } from 'react';
import { useText } from '../preferences.ts';
import { Removal } from '../Removal.tsx';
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
    <Removal
      title={t('deleteTitle', { name })}
      warning={t('deleteWarning')}
      action={t('delete')}
      onRemove={onDelete}
      onKeep={onKeep}
    />
  );
}
