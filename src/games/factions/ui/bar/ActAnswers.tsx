import type { ReactNode } from 'react';
import { percent } from '../../../../text/figures.ts';
import { localise } from '../../../../text/phrases.ts';
import { Action } from '../../../../ui/Action.tsx';
import { offered } from '../../../../ui/deciding.ts';
import { markOf } from '../../../../ui/guide/marks.ts';
import { useText } from '../../../../ui/preferences.ts';
import { Toggle } from '../../../../ui/Toggle.tsx';
import { AIM } from '../../rules/fields.ts';
import { armOf, isRanged } from '../../rules/figures.ts';
import { moveBoosts, orderable } from '../../rules/get-moving.ts';
import { idsOf, inPlay } from '../../rules/models.ts';
import type { Move } from '../../rules/options.ts';
import type { Model } from '../../rules/state.ts';
import { pieceName, sourceName, sourceText } from '../../text/names.ts';
import { MARKS } from '../board/marks.ts';
import { moveOf } from '../board/plans.ts';
import { blastsOf, keyOf, shotsOn, worthOf } from '../board/shots.ts';
import { tapOn } from '../board/taps.ts';
import { NO_ATTACK, toggled, useTable } from '../table-context.ts';
import { Answer, Face } from './Answer.tsx';
import { Arming, Boosts } from './Extras.tsx';
import { Offers } from './Offers.tsx';
import { BAR } from './text.ts';

/** The others are tapped on the table, so that the bar keeps its height. */
const TARGETS_IN_THE_BAR = 2;
const HACK = 'rules/hack';

/** Each opens the target's slip, where the pool and the odds stand above the button that attacks. */
function Targets(): ReactNode {
  const seated = useTable();
  const targets = idsOf(inPlay(seated)).filter((id) => tapOn(seated, id).halo === 'target');
  const shots = targets.flatMap((target) =>
    shotsOn(seated, target)
      .slice(0, 1)
      .map((shot) => ({ target, shot })),
  );
  return shots
    .sort((a, b) => worthOf(seated, b.shot) - worthOf(seated, a.shot))
    .slice(0, TARGETS_IN_THE_BAR)
    .map(({ target, shot: { odds } }) => {
      const fate = odds.victims.find(({ model }) => model === target);
      return (
        <Action
          key={target}
          verb="aim"
          option={{ aim: target }}
          primary
          shape={isRanged(odds.weapon) ? MARKS.fire : MARKS.brawl}
          onClick={() => seated.intend({ ...NO_ATTACK, target, piece: target })}
        >
          {pieceName(seated, target)}
          {fate && ` · ${percent(fate.injured, seated.language)}`}
        </Action>
      );
    });
}

export function TokenAnswers({ only }: { only?: number }): ReactNode {
  const seated = useTable();
  const options = [...offered(seated, 'rummage'), ...offered(seated, 'use').filter(({ source }) => source === HACK)];
  return options
    .filter(({ other }) => only === undefined || other === only)
    .map((option) => {
      const source = option.do === 'use' ? HACK : 'rules/rummage';
      return (
        <Answer
          key={option.other}
          option={option}
          primary
          shape={MARKS[option.do === 'use' ? 'terminal' : 'search']}
          tip={sourceText(seated, source)}
        >
          {sourceName(seated, source)}
        </Answer>
      );
    });
}

/** Who moves along, and the Chems and Ploys that go with the move. */
export function MoveExtras({ move }: { move: Move }): ReactNode {
  const seated = useTable();
  const t = useText(BAR);
  const { boosts = [], orders = [], ...bare } = move;
  const able = orderable(seated, move);
  return (
    <>
      <Boosts
        uses={moveBoosts(seated, bare)}
        taken={boosts}
        onChange={(taken) => seated.intend({ moveBoosts: taken })}
      />
      {able.length > 0 && (
        <fieldset className="ff-faces" aria-label={sourceName(seated, 'rules/orders')}>
          <Toggle
            on={orders.length === able.length}
            tip={sourceText(seated, 'rules/orders')}
            onChange={(on) => seated.intend({ orders: on ? idsOf(able) : [] })}
          >
            {t('orders', { count: orders.length, most: able.length })}
          </Toggle>
          {able.map((model) => (
            <FaceButton
              key={model.id}
              model={model}
              pressed={orders.includes(model.id)}
              onClick={() => seated.intend({ orders: toggled(orders, model.id) })}
            />
          ))}
        </fieldset>
      )}
      {orders.length > 0 && (
        <Answer option={move} tip={t('ordersFirstTip')}>
          {t('ordersFirst')}
        </Answer>
      )}
    </>
  );
}

interface FaceProps {
  model: Model;
  pressed?: boolean;
  verb?: string;
  onClick(): void;
}

export function FaceButton({ model, pressed, verb, onClick }: FaceProps): ReactNode {
  const name = pieceName(useTable(), model.id);
  return (
    <button
      type="button"
      className="ff-face-button"
      aria-label={name}
      aria-pressed={pressed}
      data-tip={name}
      data-answer={verb}
      data-option={verb && markOf({ do: verb, model: model.id })}
      onClick={onClick}
    >
      <Face model={model} />
      <small>{name}</small>
    </button>
  );
}

/** All that the acting model can do but move, which is done on the table. */
export function ActAnswers({ model }: { model: Model }): ReactNode {
  const seated = useTable();
  const t = useText(BAR);
  const move = moveOf(seated);
  return (
    <>
      <Targets />
      <TokenAnswers />
      {blastsOf(seated).map((order) => (
        <Action
          key={order.weapon}
          verb="tool"
          shape={MARKS.blast}
          onClick={() => seated.intend({ ...NO_ATTACK, target: AIM, shot: keyOf(order), piece: null })}
        >
          {t('aimAtPoint', { weapon: localise(armOf(seated, model, order.weapon).name, seated.language) })}
        </Action>
      ))}
      {offered(seated, 'patchUp').map((option) => (
        <Answer key={option.other} option={option} shape={MARKS.patchUp} tip={sourceText(seated, 'rules/patch-up')}>
          {sourceName(seated, 'rules/patch-up')}
          {option.other !== model.id && `: ${pieceName(seated, option.other)}`}
        </Answer>
      ))}
      <Offers without={HACK} />
      {move && seated.intent.target === null && <MoveExtras move={move} />}
      <Arming ploy="teamwork" />
    </>
  );
}
