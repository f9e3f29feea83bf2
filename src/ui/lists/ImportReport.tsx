import { type ReactNode, useEffect, useState } from 'react';
import { same } from '../../engine/json.ts';
import type { Fields } from '../../lists/format.ts';
import { repricing } from '../../lists/notes.ts';
import { isSlip, merged, renamed } from '../../lists/rematch.ts';
import { explain } from '../../text/problem.ts';
import { isRuleId } from '../../text/rule-id.ts';
import type { Wanted } from '../packs/link.ts';
import { usePreferences, useText } from '../preferences.ts';
import { RuleMark } from '../rules/links.tsx';
import { fieldsOf, type Imported, useRereading } from './imported.ts';
import type { EditorProps, NamedList, Unmatched } from './kind.ts';
import { LIST_WORDS } from './text.ts';

interface EntryProps extends Unmatched {
  data: Fields;
  onChange(data: Fields): void;
  onWant(wanted: Wanted): void;
}

function Entry({ breach, entries, wanted, data, onChange, onWant }: EntryProps): ReactNode {
  const t = useText(LIST_WORDS);
  const { language } = usePreferences();
  const { typed = '', nearest = '' } = breach.name ?? {};
  const isNear = isSlip(typed, nearest);
  const isNew = breach.rule === 'unknown-name' && typed !== '' && !isNear;
  const corrected = isNear ? renamed(data, typed, nearest) : data;
  return (
    <li>
      <div className="list-wide">
        <p>
          {isNew ? t('lacked', { name: typed }) : breach.explain(language)}
          {isRuleId(breach.rule) && <RuleMark rule={breach.rule} />}
        </p>
        <p className="soft small">{entries.join('; ')}</p>
      </div>
      <div className="row">
        {!same(corrected, data) && (
          <button type="button" className="button" onClick={() => onChange(corrected)}>
            {t('useNearest', { name: nearest })}
          </button>
        )}
        {wanted && (
          <button
            type="button"
            className="button"
            aria-label={t('addOwnNamed', { name: typed })}
            onClick={() => onWant(wanted)}
          >
            {t('addOwn')}
          </button>
        )}
      </div>
    </li>
  );
}

interface Props<List extends NamedList> extends EditorProps<List> {
  imported: Imported;
  onAdd(list: List, imported: Imported): void;
}

/** The list with what its file gives now. Undefined if that clashes with the player's changes, or is too much. */
function updated<List extends NamedList>({ kind, list, imported }: Props<List>, now: Fields): List | undefined {
  try {
    return kind.store.parse(merged(fieldsOf(list), imported.matched, now));
  } catch {
    return undefined;
  }
}

/** What a file holds that its list does not. As soon as the content has a missing card, the list gets it. */
export function ImportReport<List extends NamedList>(props: Props<List>): ReactNode {
  const { kind, id, list, imported, onAdd } = props;
  const t = useText(LIST_WORDS);
  const { language } = usePreferences();
  const [wanted, setWanted] = useState<Wanted>();
  const { reading, error } = useRereading(kind, imported);
  const matched = reading ? fieldsOf(reading.list) : imported.matched;
  const isBehind = !same(matched, imported.matched);
  const next = isBehind ? updated(props, matched) : undefined;
  useEffect(() => void (next && kind.store.put(id, next, { ...imported, matched })));

  const unmatched = reading?.unmatched ?? [];
  const isOpen = unmatched.length > 0 || isBehind || !reading;
  const notes = [...imported.notes, ...repricing(imported.stated, kind.cost(list)).map(({ text }) => text)];
  const want = (card: Wanted) =>
    setWanted({ ...card, cost: imported.prices.find(([name]) => name === card.name)?.[1] });
  return (
    <section className="list-import stack unprinted" aria-label={t('importedFrom', { file: imported.file })}>
      <header className="stack tight">
        <p className="soft small">{t('importedFrom', { file: imported.file })}</p>
        {reading && <h2>{unmatched.length > 0 ? t('unmatched', { count: unmatched.length }) : t('allMatched')}</h2>}
        {unmatched.length > 0 && <p className="small">{t('kept')}</p>}
      </header>
      {isOpen && (
        <div role="alert">
          {!reading && <p className="bad">{explain(error, language)}</p>}
          <ul className="list-unmatched">
            {unmatched.map((each) => (
              <Entry
                key={each.breach.explain('en')}
                {...each}
                data={imported.data}
                onChange={(data) => kind.store.put(id, list, { ...imported, data })}
                onWant={want}
              />
            ))}
          </ul>
          {isBehind && !next && <p className="bad">{t('clash')}</p>}
        </div>
      )}
      {notes.map((text) => (
        <p key={text.en} className="soft small">
          {text[language]}
        </p>
      ))}
      <div className="row">
        {reading && isBehind && !next && (
          <button
            type="button"
            className="button primary"
            onClick={() => onAdd(reading.list, { ...imported, matched })}
          >
            {t('importAgain')}
          </button>
        )}
        <button type="button" className="button" onClick={() => kind.store.put(id, list, null)}>
          {t(isOpen ? 'forget' : 'gotIt')}
        </button>
      </div>
      {wanted && <kind.OwnCard wanted={wanted} onClose={() => setWanted(undefined)} />}
    </section>
  );
}
