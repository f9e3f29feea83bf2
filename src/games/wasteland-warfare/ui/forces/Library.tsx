import { type ReactNode, useState } from 'react';
import { localise } from '../../../../text/phrases.ts';
import { explain } from '../../../../text/problem.ts';
import { IconButton, UI_ICONS } from '../../../../ui/Icon.tsx';
import { DeleteDialog, ImportButton } from '../../../../ui/lists/parts.tsx';
import { type Stored, useLists } from '../../../../ui/lists/store.ts';
import { usePreferences, useText } from '../../../../ui/preferences.ts';
import { routes } from '../../../../ui/routes.ts';
import { builtInContent as content } from '../../content/built-in.ts';
import type { Force } from '../../content/force.ts';
import { readyForce } from '../../content/ready-forces.ts';
import type { Breach } from '../../rules/forces/breaches.ts';
import { checkSide } from '../../rules/forces/match.ts';
import { DEFAULT_LIMIT } from '../../rules/forces/roster.ts';
import { FORCE_WORDS } from '../../text/forces.ts';
import { exportForce, importForce } from './files.ts';
import { Muster, Totals, Verdict } from './Summary.tsx';
import { GAME, savedForces } from './store.ts';
import { BUILDER } from './text.ts';

/** Leaves room for the mark of a copy within a name's 80 characters. */
const COPIED_LENGTH = 70;

function SavedForce({ id, list: force }: Stored<Force>): ReactNode {
  const t = useText(BUILDER);
  const words = useText(FORCE_WORDS);
  const { language } = usePreferences();
  const [doomed, setDoomed] = useState(false);
  const name = force.name.trim() || words('unnamed');
  const duplicate = () => savedForces.add({ ...force, name: t('copyOf', { name: name.slice(0, COPIED_LENGTH) }) });
  return (
    <li className="ww-listing stack" aria-label={name}>
      <header className="stack tight">
        <h3>{name}</h3>
        <p className="soft small">
          <Totals force={force} /> <Verdict breaches={checkSide(content, force, false)} />
        </p>
      </header>
      <Muster force={force} />
      <div className="row">
        <a className="button primary" href={routes.tool('forces', GAME, `list=${id}`)}>
          {t('edit')}
        </a>
        <button type="button" className="button" onClick={duplicate}>
          {t('duplicate')}
        </button>
        <IconButton shape={UI_ICONS.export} name={t('export')} onClick={() => exportForce(force, language)} />
        <IconButton shape={UI_ICONS.remove} name={t('delete')} onClick={() => setDoomed(true)} />
      </div>
      {doomed && (
        <DeleteDialog name={name} onKeep={() => setDoomed(false)} onDelete={() => savedForces.put(id, null)} />
      )}
    </li>
  );
}

export function Library({ onAdd }: { onAdd(force: Force, unknown?: readonly Breach[]): void }): ReactNode {
  const t = useText(BUILDER);
  const { language } = usePreferences();
  const { lists } = useLists(savedForces);
  const [failure, setFailure] = useState<{ file: string; error: unknown }>();
  const take = (file: File) =>
    importForce(file).then(
      ({ force, unknown }) => onAdd(force, unknown),
      (error) => setFailure({ file: file.name, error }),
    );
  return (
    <>
      <section className="stack">
        <div className="row">
          <h2 className="ww-forces-wide">{t('yours')}</h2>
          <ImportButton onFile={take} />
          <button
            type="button"
            className="button primary"
            onClick={() => onAdd({ name: '', limit: DEFAULT_LIMIT, prices: 'wave9', units: [] })}
          >
            {t('new')}
          </button>
        </div>
        {failure && (
          <p className="notice" role="alert">
            <b>{t('importFailed', { file: failure.file })}</b> {explain(failure.error, language)}
          </p>
        )}
        {lists.length === 0 && <p className="soft">{t('none')}</p>}
        <ul className="ww-listings">
          {lists.toReversed().map((stored) => (
            <SavedForce key={stored.id} {...stored} />
          ))}
        </ul>
      </section>
      <section className="stack">
        <h2>{t('ready')}</h2>
        <ul className="ww-listings">
          {content.forces.all.map(({ id, text }) => {
            const force = readyForce(content, id, language);
            return (
              <li key={id} className="ww-listing paper stack" aria-label={force.name}>
                <header className="stack tight">
                  <h3>{force.name}</h3>
                  <em className="small">{localise(text, language)}</em>
                  <p className="soft small">
                    <Totals force={force} />
                  </p>
                </header>
                <Muster force={force} />
                <button type="button" className="button" onClick={() => onAdd(force)}>
                  {t('startFrom')}
                </button>
              </li>
            );
          })}
        </ul>
      </section>
    </>
  );
}
