import { type ReactNode, useState } from 'react';
import { Dialog } from '../../../../ui/Dialog.tsx';
import { useText } from '../../../../ui/preferences.ts';
import { CorrectionSheet } from '../../../../ui/real-table/CorrectionSheet.tsx';
import { RuleMark } from '../../../../ui/rules/links.tsx';
import { isBetweenActions } from '../../real-table/asking-again.ts';
import { takesPart } from '../../real-table/correct.ts';
import type { Correction } from '../../real-table/shapes.ts';
import { subjectOf } from '../../real-table/words.ts';
import { SIDES, Side } from '../../rules/fields.ts';
import { idsOf, tokenAt, tokensOf } from '../../rules/models.ts';
import { pieceName, sideName } from '../../text/names.ts';
import { useTable } from '../table-context.ts';
import { CorrectionFields } from './CorrectionFields.tsx';
import { useCompanion } from './context.ts';
import { PieceCard } from './parts.tsx';
import { COMPANION } from './text.ts';

function Subjects({ onPick }: { onPick(draft: Correction): void }): ReactNode {
  const seated = useTable();
  const t = useText(COMPANION);
  const button = (label: string, draft: Correction) => (
    <button key={label} type="button" className="button" onClick={() => onPick(draft)}>
      {label}
    </button>
  );
  const models = (isOwn: (side: number) => boolean) => (
    <div className="ft-cards">
      {idsOf(seated.state.models.filter((model) => isOwn(model.side) && takesPart(model))).map((model) => (
        <PieceCard key={model} id={model} verb="subject" onClick={() => onPick({ of: 'model', model, set: {} })} />
      ))}
    </div>
  );
  return (
    <>
      {button(t('battle'), { of: 'battle', set: {} })}
      {tokensOf(seated, 'terminal').map(({ id, markers }) =>
        button(pieceName(seated, id), { of: 'terminal', token: id, set: { markers } }),
      )}
      {SIDES.map((side) => (
        <section key={side} className="stack tight" aria-label={sideName(seated, side)}>
          <h3 className={`ff-crew-name ff-side-${side}`}>{sideName(seated, side)}</h3>
          {button(t('crew'), { of: 'crew', side, set: {} })}
          {models((each) => each === side)}
        </section>
      ))}
      {models((each) => !Side.safeParse(each).success)}
    </>
  );
}

/** Picks what to correct, unless a model is given, and then sets its values. */
export function Correcting({ model, onClose }: { model: number | undefined; onClose(): void }): ReactNode {
  const seated = useTable();
  const t = useText(COMPANION);
  const { correct } = useCompanion();
  const [draft, setDraft] = useState<Correction | undefined>(
    model === undefined ? model : { of: 'model', model, set: {} },
  );
  if (!draft)
    return (
      <Dialog title={t('whatToCorrect')} onClose={onClose}>
        <Subjects onPick={setDraft} />
      </Dialog>
    );
  const differs =
    draft.of === 'terminal'
      ? draft.set.markers !== tokenAt(seated, draft.token).markers
      : Object.keys(draft.set).length > 0;
  return (
    <CorrectionSheet
      title={subjectOf(seated, draft)}
      onApply={differs ? () => correct(draft) : undefined}
      onClose={onClose}
    >
      <CorrectionFields draft={draft} onChange={setDraft} />
      {draft.of !== 'crew' && !isBetweenActions(seated.state) && (
        <p className="soft small">
          {t('betweenActions')}
          <RuleMark rule="FF-APP-1" />
        </p>
      )}
    </CorrectionSheet>
  );
}
