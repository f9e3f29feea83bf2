import { type ReactNode, useState } from 'react';
import { StorageNotices, useLinkedList } from '../../../../ui/lists/parts.tsx';
import { useLists } from '../../../../ui/lists/store.ts';
import { useText } from '../../../../ui/preferences.ts';
import { routes } from '../../../../ui/routes.ts';
import type { Force } from '../../content/force.ts';
import type { Breach } from '../../rules/forces/breaches.ts';
import { Editor } from './Editor.tsx';
import { Library } from './Library.tsx';
import { Breaches } from './Summary.tsx';
import { GAME, savedForces } from './store.ts';
import { BUILDER } from './text.ts';

export function Tool(): ReactNode {
  const t = useText(BUILDER);
  const linked = useLinkedList();
  const open = useLists(savedForces).lists.find(({ id }) => id === linked);
  const [added, setAdded] = useState<{ id: string; unknown: readonly Breach[] }>();
  const add = (force: Force, unknown: readonly Breach[] = []) => {
    const id = savedForces.add(force);
    setAdded({ id, unknown });
    location.hash = routes.tool('forces', GAME, `list=${id}`);
  };
  return (
    <main className="sections">
      <header className="stack tight">
        <p className="label">Wasteland Warfare</p>
        <h1>{t('title')}</h1>
      </header>
      <StorageNotices store={savedForces} />
      {linked && !open && <p className="bad">{t('gone')}</p>}
      {added && added.id === open?.id && added.unknown.length > 0 && (
        <div className="stack tight" role="alert">
          <b>{t('leftOut')}</b>
          <Breaches breaches={added.unknown} />
        </div>
      )}
      {open ? <Editor key={open.id} id={open.id} force={open.list} /> : <Library onAdd={add} />}
    </main>
  );
}
