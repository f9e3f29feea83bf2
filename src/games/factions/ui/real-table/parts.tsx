import type { ReactNode } from 'react';
import { Icon } from '../../../../ui/Icon.tsx';
import { useText } from '../../../../ui/preferences.ts';
import { Toggles } from '../../../../ui/real-table/Toggles.tsx';
import { dimmedBy, type Refused } from '../../../../ui/refused.ts';
import { engagedWith, idsOf, isInPlay } from '../../rules/models.ts';
import { CREW_WORDS } from '../../text/crews.ts';
import { pieceName, pieceNames, sideName } from '../../text/names.ts';
import { Face } from '../bar/Answer.tsx';
import { MARKS } from '../board/marks.ts';
import { PANEL_ICONS } from '../panels/icons.ts';
import { statusName, Tracks } from '../panels/parts.tsx';
import { PANELS } from '../panels/text.ts';
import { useTable } from '../table-context.ts';
import { useCompanion } from './context.ts';
import { COMPANION } from './text.ts';

/** Who is asked, and what. */
export function Asking({
  children,
  hint,
  ofBoth,
}: {
  children: ReactNode;
  hint?: string | undefined;
  ofBoth?: boolean;
}): ReactNode {
  const seated = useTable();
  const t = useText(COMPANION);
  const { seat: side, isSolo } = useCompanion();
  return (
    <div className={`ft-asking ff-side-${side}`} role="status">
      <p className="label">
        {ofBoth ? t('both') : sideName(seated, side)}
        {isSolo && !ofBoth && ` · ${t('solo')}`}
      </p>
      <h2>{children}</h2>
      {hint && <p className="soft small">{hint}</p>}
    </div>
  );
}

/** A piece at a glance: for a model its face, its name and its tracks. */
export function PieceSummary({ id }: { id: number }): ReactNode {
  const seated = useTable();
  const t = useText(PANELS);
  const model = seated.state.models[id];
  if (!model) {
    const kind = seated.state.tokens.find((token) => token.id === id)?.kind;
    return (
      <>
        <Icon shape={MARKS[kind ?? 'blast']} />
        <strong>{pieceName(seated, id)}</strong>
      </>
    );
  }
  const role = model.leader ? 'leader' : model.role;
  const foes = idsOf(engagedWith(seated, model));
  return (
    <>
      <Face model={model} />
      <strong>
        {pieceName(seated, id)}{' '}
        {role !== 'grunt' && <Icon shape={PANEL_ICONS[role]} name={CREW_WORDS[role][seated.language]} />}
        {foes.length > 0 && (
          <Icon shape={PANEL_ICONS.engaged} name={t('engaged', { others: pieceNames(seated, foes) })} />
        )}
      </strong>
      <span className="ff-tracks">
        {isInPlay(model) || model.status === 'waiting' ? (
          <Tracks reading={seated} model={model} />
        ) : (
          <span className="label">{statusName(seated, model)}</span>
        )}
      </span>
    </>
  );
}

interface CardProps {
  id: number;
  verb: string;
  refused?: Refused | undefined;
  onClick(): void;
}

export function PieceCard({ id, verb, refused, onClick }: CardProps): ReactNode {
  const side = useTable().state.models[id]?.side;
  return (
    <button
      type="button"
      className={`ft-card ff-side-${side}`}
      data-answer={refused ? undefined : verb}
      data-piece={id}
      {...dimmedBy(refused)}
      onClick={refused ? undefined : onClick}
    >
      <PieceSummary id={id} />
    </button>
  );
}

interface TogglesProps {
  name: string;
  pieces: readonly number[];
  chosen: readonly number[];
  onChange(chosen: number[]): void;
}

/** Any number of these pieces. */
export function PieceToggles({ pieces, ...props }: TogglesProps): ReactNode {
  const seated = useTable();
  const classOf = (id: number) => `ff-side-${seated.state.models[id]?.side}`;
  return <Toggles {...props} among={pieces} label={(id) => pieceName(seated, id)} classOf={classOf} />;
}

export function BackButton({ onClick }: { onClick(): void }): ReactNode {
  return (
    <button type="button" className="button ft-back" onClick={onClick}>
      {useText(COMPANION)('back')}
    </button>
  );
}
