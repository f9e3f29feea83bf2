import { type ReactNode, useState } from 'react';
import type { Change } from '../../host/packs.ts';
import { Empty } from '../Empty.tsx';
import { FileButton } from '../files.tsx';
import { IconButton, UI_ICONS } from '../Icon.tsx';
import { useText } from '../preferences.ts';
import { Toggle } from '../Toggle.tsx';
import { COLLECTION, type Entry } from './library.ts';
import { TEXT } from './text.ts';
import type { Library, Packs } from './use-packs.ts';

const MOST_NAMED = 12;

export function Problems({ title, problems }: { title: string; problems: readonly string[] }): ReactNode {
  return (
    <div className="notice stack tight pack-problems" role="alert">
      <strong>{title}</strong>
      <ul className="stack tight small">
        {[...new Set(problems)].map((problem) => (
          <li key={problem}>{problem}</li>
        ))}
      </ul>
    </div>
  );
}

function Changes({ changes }: { changes: readonly Change[] }): ReactNode {
  const t = useText(TEXT);
  const named = (names: readonly string[]) =>
    `${names.slice(0, MOST_NAMED).join(', ')} ${names.length > MOST_NAMED ? t('more', { count: names.length - MOST_NAMED }) : ''}`;
  if (changes.length === 0) return <p className="small soft">{t('nothing')}</p>;
  return (['added', 'replaced'] as const).map((how) => {
    const kinds = changes.filter((change) => change[how].length > 0);
    return (
      kinds.length > 0 && (
        <div key={how} className="pack-changes small">
          <h4 className="label">{t(how)}</h4>
          <ul>
            {kinds.map((change) => (
              <li key={change.kind}>
                <b>{change.kind}:</b> {named(change[how])}
              </li>
            ))}
          </ul>
        </div>
      )
    );
  });
}

function Listing({ entry, packs, changes }: { entry: Entry; packs: Packs; changes: Change[] | undefined }): ReactNode {
  const t = useText(TEXT);
  const [doomed, setDoomed] = useState(false);
  const name = entry.name === COLLECTION ? t('collection') : entry.name;
  return (
    <li className={entry.on ? 'pack stack paper' : 'pack stack'} aria-label={name}>
      <header className="row">
        <h3 className="grow">{doomed ? t('removeTitle', { name }) : name}</h3>
        {doomed ? (
          <button type="button" className="button primary" onClick={() => setDoomed(false)}>
            {t('keep')}
          </button>
        ) : (
          <Toggle on={entry.on} disabled={packs.busy} onChange={(on) => packs.turn(entry, on)}>
            {t('on')}
          </Toggle>
        )}
        {!doomed && <IconButton shape={UI_ICONS.remove} name={t('remove')} onClick={() => setDoomed(true)} />}
      </header>
      {doomed && (
        <button type="button" className="button bad" onClick={() => packs.remove(entry)}>
          {t('remove')}
        </button>
      )}
      {changes && <Changes changes={changes} />}
    </li>
  );
}

export function PackList({ game, packs, library }: { game: string; packs: Packs; library: Library }): ReactNode {
  const t = useText(TEXT);
  const { refusal, busy } = packs;
  return (
    <>
      <p className="soft">{t('about')}</p>
      <div className="row">
        <FileButton name={t('add')} onFile={packs.add} />
        <a className="button" href={`packs/${game}.example.yaml`} download>
          {t('example')}
        </a>
        <a className="button" href={`packs/${game}.schema.json`} download>
          {t('schema')}
        </a>
        <span className="small" role="status">
          {busy && t('checking')}
        </span>
      </div>
      {refusal && <Problems title={t('refused', { name: refusal.name })} problems={refusal.problems} />}
      {library.problems.length > 0 && <Problems title={t('faulty')} problems={library.problems} />}
      <ul className="stack">
        {library.entries.map((entry) => (
          <Listing key={entry.name} entry={entry} packs={packs} changes={library.changes.get(entry.name)} />
        ))}
      </ul>
      {library.entries.length > 0 ? (
        <p className="small soft">{t('kept')}</p>
      ) : (
        <Empty shape={gameIcon('cardboard-box')} title={t('none')} text={t('howToBegin')} />
      )}
    </>
  );
}
