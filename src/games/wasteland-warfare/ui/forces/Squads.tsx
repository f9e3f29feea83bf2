import { type ReactNode, useState } from 'react';
import { Dialog } from '../../../../ui/Dialog.tsx';
import { Empty } from '../../../../ui/Empty.tsx';
import { Breaches } from '../../../../ui/lists/parts.tsx';
import { LIST_WORDS } from '../../../../ui/lists/text.ts';
import { useText } from '../../../../ui/preferences.ts';
import { type Force, MODEL_LIMIT } from '../../content/force.ts';
import type { Breach } from '../../rules/forces/breaches.ts';
import { useArmoury } from './armoury.ts';
import { Preview } from './Preview.tsx';
import { CardPicker, UnitPicker } from './pickers.tsx';
import { SquadPanel } from './SquadPanel.tsx';
import { BUILDER } from './text.ts';
import './forces.css';

interface Props {
  force: Force;
  breaches: readonly Breach[];
  onChange(force: Force): void;
}

/** A force's units, to be changed, beside the card of the one in hand. */
export function Squads({ force, breaches, onChange: change }: Props): ReactNode {
  const [t, lists] = [useText(BUILDER), useText(LIST_WORDS)];
  const { scarce } = useArmoury();
  const [chosen, setChosen] = useState(0);
  const [dialog, setDialog] = useState<'units' | 'cards' | 'preview' | null>(null);

  const { units } = force;
  const index = Math.min(chosen, units.length - 1);
  const roomy = units.length < MODEL_LIMIT;
  const close = () => setDialog(null);
  const recruit = (changed: Force) => {
    change(changed);
    setChosen(units.length);
    setDialog(scarce ? null : 'cards');
  };
  const addUnit = (
    <button
      type="button"
      className={units.length > 0 ? 'button large' : 'button large primary'}
      disabled={!roomy}
      onClick={() => setDialog('units')}
    >
      {t('addUnit')}
    </button>
  );

  return (
    <>
      <div className="ww-editor">
        <div className="stack">
          {units.length === 0 && (
            <Empty shape={gameIcon('three-friends')} title={lists('noModels')} text={t('howToRecruit')}>
              {addUnit}
            </Empty>
          )}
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
          {units.length > 0 && addUnit}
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
    </>
  );
}
