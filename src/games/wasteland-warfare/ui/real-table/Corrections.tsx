import type { ReactNode } from 'react';
import { Dialog } from '../../../../ui/Dialog.tsx';
import { useText } from '../../../../ui/preferences.ts';
import { CorrectionSheet } from '../../../../ui/real-table/CorrectionSheet.tsx';
import { useDraft } from '../../../../ui/real-table/draft.ts';
import { RuleMark } from '../../../../ui/rules/links.tsx';
import { isBetweenActions } from '../../real-table/correct.ts';
import type { Correction } from '../../real-table/correction.ts';
import { modelAt } from '../../rules/models.ts';
import { pieceName } from '../../text/names.ts';
import { useTable } from '../table-context.ts';
import { BattleFields, battleAsItIs } from './BattleFields.tsx';
import { ModelFields, modelAsItIs } from './ModelFields.tsx';
import { PieceKey } from './parts.tsx';
import { TEXT } from './text.ts';

/** A model's id, the battle, or the choice between them. */
export type Mending = number | 'battle' | 'what';

interface Props {
  mending: Mending;
  onPick(mending: Mending | null): void;
  /** Rejects if it is refused. */
  onCorrect(correction: Correction): Promise<void> | undefined;
}

function MidAction(): ReactNode {
  const t = useText(TEXT);
  return (
    !isBetweenActions(useTable().state) && (
      <p className="soft small">
        {t('midAction')}
        <RuleMark rule="WW-APP-2" />
      </p>
    )
  );
}

function OfModel({ id, onPick, onCorrect }: Props & { id: number }): ReactNode {
  const seated = useTable();
  const model = modelAt(seated, id);
  const [values, change, edit] = useDraft(modelAsItIs(seated, model));
  return (
    <CorrectionSheet
      title={pieceName(seated, id)}
      onApply={change && (() => onCorrect({ of: 'model', model: id, change }))}
      onClose={() => onPick(null)}
    >
      <ModelFields model={model} values={values} edit={edit} />
      <MidAction />
    </CorrectionSheet>
  );
}

function OfBattle({ onPick, onCorrect }: Props): ReactNode {
  const t = useText(TEXT);
  const [values, change, edit] = useDraft(battleAsItIs(useTable()));
  return (
    <CorrectionSheet
      title={t('battle')}
      onApply={change && (() => onCorrect({ of: 'battle', change }))}
      onClose={() => onPick(null)}
    >
      <BattleFields values={values} edit={edit} />
    </CorrectionSheet>
  );
}

export function Corrections(props: Props): ReactNode {
  const { mending, onPick } = props;
  const { state } = useTable();
  const t = useText(TEXT);
  if (mending === 'battle') return <OfBattle {...props} />;
  if (mending !== 'what') return <OfModel {...props} id={mending} />;
  return (
    <Dialog title={t('correctWhat')} onClose={() => onPick(null)}>
      <button type="button" className="button" disabled={!isBetweenActions(state)} onClick={() => onPick('battle')}>
        {t('battle')}
      </button>
      <MidAction />
      <div className="stack tight">
        {state.models.map(({ id }) => (
          <PieceKey key={id} id={id} verb="mend" onClick={() => onPick(id)} />
        ))}
      </div>
    </Dialog>
  );
}
