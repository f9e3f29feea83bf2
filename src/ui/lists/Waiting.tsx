import { type ReactNode, useState } from 'react';
import { listOf } from '../../text/phrases.ts';
import { collectionLink } from '../packs/link.ts';
import { usePreferences, useText } from '../preferences.ts';
import { routes } from '../routes.ts';
import { DeleteDialog } from './DeleteDialog.tsx';
import { type ListKind, type NamedList, nameOfList } from './kind.ts';
import { useLists } from './store.ts';

const WORDS = {
  lacks: {
    en: 'It is kept, but needs {{names}}. Put that back in your collection, or switch its pack on.',
    de: 'Die Liste bleibt erhalten, braucht aber {{names}}. Nimm das Fehlende wieder in deine Sammlung auf oder schalte sein Paket ein.',
  },
  quoted: { en: '“{{name}}”', de: '„{{name}}“' },
  add: { en: 'Add {{name}}', de: '{{name}} anlegen' },
  without: { en: 'Make a copy without', de: 'Kopie ohne diese Karten' },
  delete: { en: 'Delete the list', de: 'Liste löschen' },
};

/** The card is gone, but its id was made from its name. */
function nameIn(id: string): string {
  return id.replaceAll('-', ' ').replace(/\b[a-z]/g, (letter) => letter.toUpperCase());
}

/** The saved lists that name a card which the player no longer has. */
export function Waiting<List extends NamedList>({ kind }: { kind: ListKind<List> }): ReactNode {
  const t = useText(WORDS);
  const { language } = usePreferences();
  const [doomed, setDoomed] = useState<string>();
  return useLists(kind.store).waiting.map(({ id, list, lack: { cards, rest } }) => {
    const name = nameOfList(kind, list, language);
    const back = routes.tool('forces', kind.game);
    const names = cards.map((card) => t('quoted', { name: nameIn(card.id) }));
    return (
      <section key={id} className="list-listing stack unprinted" aria-label={name}>
        <h2>{name}</h2>
        <p className="bad">{t('lacks', { names: listOf(names, language) })}</p>
        <div className="row">
          {cards.map(
            ({ id, add }) =>
              add && (
                <a key={id} className="button primary" href={collectionLink(kind.game, { add, id, name: '', back })}>
                  {t('add', { name: nameIn(id) })}
                </a>
              ),
          )}
          {rest && (
            <button type="button" className="button" onClick={() => kind.store.add(rest)}>
              {t('without')}
            </button>
          )}
          <button type="button" className="button bad" onClick={() => setDoomed(id)}>
            {t('delete')}
          </button>
        </div>
        {doomed === id && (
          <DeleteDialog name={name} onDelete={() => kind.store.put(id, null)} onKeep={() => setDoomed(undefined)} />
        )}
      </section>
    );
  });
}
