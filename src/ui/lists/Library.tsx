import { type ReactNode, useState } from 'react';
import { explain } from '../../text/problem.ts';
import { Empty } from '../Empty.tsx';
import { FileButton } from '../files.tsx';
import { IconButton, UI_ICONS } from '../Icon.tsx';
import { usePreferences, useText } from '../preferences.ts';
import { routes } from '../routes.ts';
import { DeleteDialog } from './DeleteDialog.tsx';
import { ExportButton } from './Export.tsx';
import { type Imported, useRereading } from './imported.ts';
import { ImportQuestion, useImport } from './importing.tsx';
import { type EditorProps, type ListKind, type NamedList, nameOfList } from './kind.ts';
import { Verdict } from './parts.tsx';
import { useLists } from './store.ts';
import { LIST_WORDS } from './text.ts';

/** Leaves room for the mark of a copy within a name's 80 characters. */
const COPIED_LENGTH = 70;

function SavedList<List extends NamedList>({ kind, id, list, imported }: EditorProps<List>): ReactNode {
  const t = useText(LIST_WORDS);
  const { language } = usePreferences();
  const [doomed, setDoomed] = useState(false);
  const name = nameOfList(kind, list, language);
  const duplicate = () =>
    kind.store.add({ ...list, name: t('copyOf', { name: name.slice(0, COPIED_LENGTH) }) }, imported);
  const unmatched = useRereading(kind, imported).reading?.unmatched.length ?? 0;
  return (
    <li className="list-listing stack" aria-label={name}>
      <header className="stack tight">
        <h3>{name}</h3>
        <p className="soft small">
          {kind.totals(list, language)} <Verdict breaches={kind.check(list)} />{' '}
          {unmatched > 0 && <span className="chip bad">{t('unmatched', { count: unmatched })}</span>}
        </p>
      </header>
      {kind.muster(list)}
      <div className="row">
        <a className="button primary" href={routes.tool('forces', kind.game, `list=${id}`)}>
          {t('edit')}
        </a>
        <IconButton shape={UI_ICONS.copy} name={t('duplicate')} onClick={duplicate} />
        <ExportButton {...{ kind, list, imported }} />
        <kind.Print list={list} />
        <IconButton shape={UI_ICONS.remove} name={t('delete')} onClick={() => setDoomed(true)} />
      </div>
      {doomed && <DeleteDialog name={name} onDelete={() => kind.store.put(id, null)} onKeep={() => setDoomed(false)} />}
    </li>
  );
}

interface Props<List extends NamedList> {
  kind: ListKind<List>;
  onAdd(list: List, imported?: Imported): void;
}

export function Library<List extends NamedList>({ kind, onAdd }: Props<List>): ReactNode {
  const t = useText(LIST_WORDS);
  const words = useText(kind.words);
  const { language } = usePreferences();
  const { lists } = useLists(kind.store);
  const { take, busy, asking, failure } = useImport(kind, onAdd);
  const begin = (
    <button type="button" className="button primary" onClick={() => onAdd(kind.blank)}>
      {words('new')}
    </button>
  );
  return (
    <>
      <section className="stack">
        <div className="row">
          <h2 className="list-wide">{words('yours')}</h2>
          {kind.blankSheets}
          <FileButton name={t('import')} onFile={take} />
          {lists.length > 0 && begin}
        </div>
        <p className="soft small" role="status">
          {t(busy ? 'reading' : 'importHint')}
        </p>
        {failure !== undefined && (
          <p className="notice list-refusal" role="alert">
            <b>{t('importFailed')}</b> {explain(failure, language)}
          </p>
        )}
        {asking && <ImportQuestion {...asking} />}
        {lists.length === 0 && (
          <Empty shape={gameIcon('checklist')} title={t('none')} text={words('howToBegin')}>
            {begin}
          </Empty>
        )}
        <ul className="list-listings">
          {lists.toReversed().map((stored) => (
            <SavedList key={stored.id} kind={kind} {...stored} />
          ))}
        </ul>
      </section>
      <section className="stack">
        <h2>{words('ready')}</h2>
        <ul className="list-listings">
          {kind.readyMade(language).map(({ id, text, list }) => (
            <li key={id} className="list-listing paper stack" aria-label={list.name}>
              <header className="stack tight">
                <h3>{list.name}</h3>
                <em className="small">{text}</em>
                <p className="soft small">{kind.totals(list, language)}</p>
              </header>
              {kind.muster(list)}
              <button type="button" className="button" onClick={() => onAdd(list)}>
                {t('startFrom')}
              </button>
            </li>
          ))}
        </ul>
      </section>
    </>
  );
}
