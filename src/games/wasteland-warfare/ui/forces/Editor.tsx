import { type ReactNode, useEffect, useState } from 'react';
import { Dialog } from '../../../../ui/Dialog.tsx';
import { IconButton, UI_ICONS } from '../../../../ui/Icon.tsx';
import { usePreferences, useText } from '../../../../ui/preferences.ts';
import { routes } from '../../../../ui/routes.ts';
import { builtInContent as content } from '../../content/built-in.ts';
import { type Force, MODEL_LIMIT } from '../../content/force.ts';
import { checkSide } from '../../rules/forces/match.ts';
import { Budget } from './Budget.tsx';
import { exportForce } from './files.ts';
import { Preview } from './Preview.tsx';
import { CardPicker, UnitPicker } from './pickers.tsx';
import { SquadPanel } from './SquadPanel.tsx';
import { Breaches, Verdict } from './Summary.tsx';
import { GAME, savedForces } from './store.ts';
import { Terms } from './Terms.tsx';
import { BUILDER } from './text.ts';

/** Every change is saved at once. */
export function Editor({ id, force }: { id: string; force: Force }): ReactNode {
  const t = useText(BUILDER);
  const { language } = usePreferences();
  const [earlier, setEarlier] = useState<Force['units'][]>([]);
  const [chosen, setChosen] = useState(0);
  const [dialog, setDialog] = useState<'units' | 'cards' | 'preview' | null>(null);
  useEffect(() => void scrollTo(0, 0), []);

  const { units } = force;
  const index = Math.min(chosen, units.length - 1);
  const breaches = checkSide(content, force, false);
  const roomy = units.length < MODEL_LIMIT;
  const close = () => setDialog(null);
  const change = (changed: Force) => {
    if (changed.units !== units) setEarlier([...earlier, units]);
    savedForces.put(id, changed);
  };
  const undo = () => {
    savedForces.put(id, { ...force, units: earlier.at(-1) ?? units });
    setEarlier(earlier.slice(0, -1));
  };
  const recruit = (changed: Force) => {
    change(changed);
    setChosen(units.length);
    setDialog('cards');
  };

  return (
    <div className="stack">
      <div className="row">
        <a className="button" href={routes.tool('forces', GAME)}>
          {t('back')}
        </a>
        <span className="row ww-squad-tools">
          <IconButton shape={UI_ICONS.export} name={t('export')} onClick={() => exportForce(force, language)} />
          <a className="button primary" href={`${routes.setup(GAME)}?list=${id}`}>
            {t('play')}
          </a>
        </span>
      </div>
      <Terms force={force} onChange={change} />
      <div className="ww-editor-bar">
        <Budget force={force} />
        <Verdict breaches={breaches} />
        <IconButton shape={UI_ICONS.undo} name={t('undo')} disabled={earlier.length === 0} onClick={undo} />
      </div>
      <div className="ww-editor">
        <div className="stack">
          <Breaches breaches={breaches.filter(({ squad }) => squad === null)} />
          {[...units.entries()].map(([place, squad]) => (
            <SquadPanel
              key={place}
              {...{ squad, roomy, prices: force.prices, selected: place === index }}
              breaches={breaches.filter((breach) => breach.squad === place)}
              onReplace={(...squads) => change({ ...force, units: units.toSpliced(place, 1, ...squads) })}
              onSelect={() => setChosen(place)}
              onOpen={(opened) => {
                setChosen(place);
                setDialog(opened);
              }}
            />
          ))}
          <button type="button" className="button large" disabled={!roomy} onClick={() => setDialog('units')}>
            {t('addUnit')}
          </button>
        </div>
        <aside aria-label={t('modelCard')}>
          {index >= 0 ? <Preview force={force} index={index} /> : <p className="soft small">{t('noCard')}</p>}
        </aside>
      </div>
      {dialog === 'units' && <UnitPicker force={force} onChange={recruit} onClose={close} />}
      {dialog === 'cards' && index >= 0 && <CardPicker force={force} index={index} onChange={change} onClose={close} />}
      {dialog === 'preview' && index >= 0 && (
        <Dialog title={t('modelCard')} onClose={close}>
          <Preview force={force} index={index} />
        </Dialog>
      )}
    </div>
  );
}
