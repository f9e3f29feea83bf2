import type { ReactNode } from 'react';
import { localise } from '../../../../text/phrases.ts';
import { Action } from '../../../../ui/Action.tsx';
import { offered } from '../../../../ui/deciding.ts';
import { useText } from '../../../../ui/preferences.ts';
import { hoping } from '../../real-table/drafts.ts';
import { AIM } from '../../rules/fields.ts';
import { armOf } from '../../rules/figures.ts';
import { modelAt } from '../../rules/models.ts';
import type { Attack, Move } from '../../rules/options.ts';
import { fact } from '../../rules/space/fact.ts';
import { pieceName, sourceName } from '../../text/names.ts';
import { Answer } from '../bar/Answer.tsx';
import { Arming } from '../bar/Extras.tsx';
import { Offers } from '../bar/Offers.tsx';
import { MARKS } from '../board/marks.ts';
import { WeaponLine } from '../Profile.tsx';
import { useTable } from '../table-context.ts';
import { useCompanion } from './context.ts';
import { PieceCard, PieceSummary } from './parts.tsx';
import { COMPANION } from './text.ts';

interface Props {
  model: number;
  /** Opens the sheet of an attack or a move. */
  onOpen(option: Attack | Move): void;
}

/** Each weapon with its Targets, so that one tap picks both. */
function Targets({ model, onOpen }: Props): ReactNode {
  const seated = useTable();
  const t = useText(COMPANION);
  return [...Map.groupBy(offered(seated, 'attack'), ({ weapon }) => weapon)].map(([index, attacks]) => {
    const weapon = armOf(hoping(seated), modelAt(seated, model), index);
    const name = t('attack', { weapon: localise(weapon.name, seated.language) });
    return (
      <section key={index} className="stack tight" aria-label={name}>
        <div className="paper ft-paper small">
          <WeaponLine focusable content={seated.content} weapon={weapon} printing={seated.state.printing} />
        </div>
        <div className="ft-cards">
          {attacks.map((option) =>
            option.target === AIM ? (
              <Action key={AIM} verb="aim" shape={MARKS.blast} onClick={() => onOpen(option)}>
                {t('aim')}
              </Action>
            ) : (
              <PieceCard key={option.target} id={option.target} verb="aim" onClick={() => onOpen(option)} />
            ),
          )}
        </div>
      </section>
    );
  });
}

/** All that the acting model can do. */
export function Acting(props: Props): ReactNode {
  const { model, onOpen } = props;
  const seated = useTable();
  const t = useText(COMPANION);
  const { answer } = useCompanion();
  // One Search Token is as good as another.
  const [search] = offered(seated, 'rummage');
  return (
    <>
      <div className="ft-deeds">
        {offered(seated, 'move').map((option) => (
          <Action key={option.gait} verb="way" shape={MARKS.move} onClick={() => onOpen(option)}>
            {t(option.gait === 'back-off' ? 'back-off' : 'get-moving')}
          </Action>
        ))}
        {search && (
          <Action
            verb="rummage"
            shape={MARKS.search}
            onClick={() => answer({ ...search, measured: [[fact('within', model, search.other, 1), 1]] })}
          >
            <span className="ff-pick">
              {sourceName(seated, 'rules/rummage')}
              <small>{t('rummage')}</small>
            </span>
          </Action>
        )}
        {offered(seated, 'patchUp').map((option) => (
          <Answer key={option.other} option={option} shape={MARKS.patchUp}>
            {sourceName(seated, 'rules/patch-up')}
            {option.other !== model && `: ${pieceName(seated, option.other)}`}
          </Answer>
        ))}
        <Offers />
      </div>
      <Targets {...props} />
      <div className="row ft-extras">
        <Arming ploy="teamwork" />
      </div>
    </>
  );
}

/** The acting model's line, which opens its card. */
export function Actor({ model }: { model: number }): ReactNode {
  const seated = useTable();
  return (
    <button
      type="button"
      className={`ft-card ft-actor ff-side-${modelAt(seated, model).side}`}
      onClick={() => seated.showCard(model)}
    >
      <PieceSummary id={model} />
    </button>
  );
}
