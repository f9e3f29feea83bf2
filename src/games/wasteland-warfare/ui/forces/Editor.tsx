import { type ReactNode, useState } from 'react';
import { Dialog } from '../../../../ui/Dialog.tsx';
import { EditorBar, EditorLinks, useEditing } from '../../../../ui/lists/editing.tsx';
import type { EditorProps } from '../../../../ui/lists/kind.ts';
import { Breaches } from '../../../../ui/lists/parts.tsx';
import { useText } from '../../../../ui/preferences.ts';
import { builtInContent as content } from '../../content/built-in.ts';
import { type Force, MODEL_LIMIT } from '../../content/force.ts';
import { checkSide } from '../../rules/forces/match.ts';
import { Budget } from './Budget.tsx';
import { Preview } from './Preview.tsx';
import { CardPicker, UnitPicker } from './pickers.tsx';
import { SquadPanel } from './SquadPanel.tsx';
import { Terms } from './Terms.tsx';
import { BUILDER } from './text.ts';

export function Editor(props: EditorProps<Force>): ReactNode {
  const t = useText(BUILDER);
  const editing = useEditing(props);
  const [chosen, setChosen] = useState(0);
  const [dialog, setDialog] = useState<'units' | 'cards' | 'preview' | null>(null);

  const force = props.list;
  const { units } = force;
  const index = Math.min(chosen, units.length - 1);
  const breaches = checkSide(content, force, false);
  const roomy = units.length < MODEL_LIMIT;
  const close = () => setDialog(null);
  const change = (changed: Force) => editing.change({ units: changed.units });
  const recruit = (changed: Force) => {
    change(changed);
    setChosen(units.length);
    setDialog('cards');
  };

  return (
    <div className="stack">
      <EditorLinks {...props} />
      <Terms force={force} onChange={editing.type} />
      <EditorBar breaches={breaches} undo={editing.undo}>
        <Budget force={force} />
      </EditorBar>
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
