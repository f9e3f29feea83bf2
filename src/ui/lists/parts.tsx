import type { ReactNode } from 'react';
import { Dialog } from '../Dialog.tsx';
import { FileButton } from '../files.tsx';
import { useText } from '../preferences.ts';
import { useRoute } from '../routes.ts';
import { type ListStore, useLists } from './store.ts';
import './lists.css';

const TEXT = {
  import: { en: 'Import', de: 'Importieren' },
  unsaved: {
    en: 'Not saved: the browser’s storage is full or switched off. Export your list, or the changes are lost when you close this page.',
    de: 'Nicht gespeichert: Der Speicher des Browsers ist voll oder abgeschaltet. Exportiere deine Liste, sonst gehen die Änderungen mit dieser Seite verloren.',
  },
  unreadable_one: {
    en: 'One saved list is damaged or from a newer Overseer. It has been left untouched.',
    de: 'Eine gespeicherte Liste ist beschädigt oder stammt von einem neueren Overseer. Sie bleibt unangetastet.',
  },
  unreadable_other: {
    en: '{{count}} saved lists are damaged or from a newer Overseer. They have been left untouched.',
    de: '{{count}} gespeicherte Listen sind beschädigt oder stammen von einem neueren Overseer. Sie bleiben unangetastet.',
  },
  deleteTitle: { en: 'Delete “{{name}}”?', de: '„{{name}}“ löschen?' },
  deleteWarning: { en: 'This cannot be undone.', de: 'Das lässt sich nicht rückgängig machen.' },
  keep: { en: 'Keep it', de: 'Behalten' },
  delete: { en: 'Delete', de: 'Löschen' },
} as const;

/** The id of the list that the address names, as in `#/forces/game?list=id`. */
export function useLinkedList(): string | null {
  useRoute();
  return new URLSearchParams(location.hash.split('?')[1]).get('list');
}

export function StorageNotices<List>({ store }: { store: ListStore<List> }): ReactNode {
  const t = useText(TEXT);
  const { unsaved, unreadable } = useLists(store);
  return (
    <>
      {unsaved && (
        <p className="notice list-unsaved" role="alert">
          {t('unsaved')}
        </p>
      )}
      {unreadable > 0 && <p className="bad small">{t('unreadable', { count: unreadable })}</p>}
    </>
  );
}

export function ImportButton({ onFile }: { onFile(file: File): void }): ReactNode {
  return <FileButton name={useText(TEXT)('import')} onFile={onFile} />;
}

export function DeleteDialog({
  name,
  onKeep,
  onDelete,
}: {
  name: string;
  onKeep(): void;
  onDelete(): void;
}): ReactNode {
  const t = useText(TEXT);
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

/** Broken limits, each with its rule. */
export function ProblemList({ problems }: { problems: readonly { rule: string; message: string }[] }): ReactNode {
  if (problems.length === 0) return null;
  return (
    <ul className="list-problems small">
      {[...problems.entries()].map(([index, { rule, message }]) => (
        <li key={index}>
          {message} {/^[A-Z]/.test(rule) && <span className="soft">{rule}</span>}
        </li>
      ))}
    </ul>
  );
}
