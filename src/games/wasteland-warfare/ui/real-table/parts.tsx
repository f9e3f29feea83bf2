import type { ReactNode } from 'react';
import { Icon } from '../../../../ui/Icon.tsx';
import { useText } from '../../../../ui/preferences.ts';
import { Segments } from '../../../../ui/Segments.tsx';
import { actOf, findMarker } from '../../rules/models.ts';
import type { Model } from '../../rules/state.ts';
import { modelName, pieceName } from '../../text/names.ts';
import { ActionsLeft } from '../bar/DecisionBar.tsx';
import { Condition } from '../Forces.tsx';
import { ICONS } from '../icons.ts';
import { Portrait } from '../Portrait.tsx';
import { useTable } from '../table-context.ts';
import { TEXT } from './text.ts';

/** A model with its tokens, or a marker. */
export function Piece({ id }: { id: number }): ReactNode {
  const seated = useTable();
  const model = seated.state.models[id];
  return (
    <span className="wt-piece">
      {model ? (
        <Portrait model={model} />
      ) : (
        <span className="portrait wt-marker">
          <Icon shape={ICONS[findMarker(seated, id)?.kind ?? 'attack']} />
        </span>
      )}
      <span className="grow">
        <strong>{pieceName(seated, id)}</strong>
        {model && <Condition model={model} />}
      </span>
    </span>
  );
}

/** A big key that answers with one piece. */
export function PieceKey({ id, verb, onClick }: { id: number; verb: string; onClick(): void }): ReactNode {
  return (
    <button type="button" className="wt-key" data-answer={verb} data-piece={id} onClick={onClick}>
      <Piece id={id} />
    </button>
  );
}

/** The model that is deciding. A tap shows its card. */
export function Actor({ model }: { model: Model }): ReactNode {
  const seated = useTable();
  const t = useText(TEXT);
  const act = actOf(seated, model);
  return (
    <button
      type="button"
      className={`wt-key wt-actor ww-side-${model.side}`}
      aria-description={t('cardOf', { who: modelName(seated, model) })}
      onClick={() => seated.showCard(model.id)}
    >
      <Piece id={model.id} />
      {act?.as === 'activation' && <ActionsLeft act={act} />}
    </button>
  );
}

export function Ask({ children }: { children: ReactNode }): ReactNode {
  return <h2 className="wt-ask">{children}</h2>;
}

interface OneOfProps {
  name: string;
  labels: readonly string[];
  value: number;
  onChange(value: number): void;
}

/** One of a few, by its place. */
export function OneOf({ name, labels, value, onChange }: OneOfProps): ReactNode {
  const options = labels.map((label, index) => ({ value: `${index}`, label }));
  return (
    <div className="wt-one-of">
      <p className="companion-legend">{name}</p>
      <Segments name={name} value={`${value}`} options={options} onChange={(index) => onChange(Number(index))} />
    </div>
  );
}
