import { type ReactNode, useMemo } from 'react';
import { at } from '../../../../engine/lists.ts';
import { Action } from '../../../../ui/Action.tsx';
import { UI_ICONS } from '../../../../ui/Icon.tsx';
import { useText } from '../../../../ui/preferences.ts';
import { Bar } from '../../../../ui/real-table/Bar.tsx';
import { isConditional, ORDERED, type Order } from '../../real-table/solo/order.ts';
import { ordersFor } from '../../real-table/solo/orders.ts';
import { tellOrder } from '../../real-table/solo/words.ts';
import type { Decision } from '../../rules/game.ts';
import type { Attack, Move, Option } from '../../rules/options.ts';
import { sourceText } from '../../text/names.ts';
import { useTable } from '../table-context.ts';
import { Actor } from './Acting.tsx';
import { useCompanion } from './context.ts';
import { Moving } from './Moving.tsx';
import { News } from './News.tsx';
import { Asking, PieceCard } from './parts.tsx';
import { COMPANION } from './text.ts';

/** The solo AI's orders, if this decision is its own. */
export function useOrders(decision: Decision): Order[] {
  const { state, content } = useTable();
  const isOrdered = useCompanion().isSolo && ORDERED.includes(decision.about.topic);
  return useMemo(
    () => (isOrdered ? ordersFor({ state, content }, decision) : []),
    [isOrdered, state, content, decision],
  );
}

interface Props {
  decision: Decision;
  order: Order;
  /** Opens the sheet of an attack or a move. */
  onOpen(option: Attack | Move): void;
  /** The table does not allow this order. */
  onNext(): void;
  /** The players choose for the solo crew, this once. */
  onOverrule(): void;
}

/** One order, and the ways to carry it out. */
export function SoloOrder({ decision, order, onOpen, onNext, onOverrule }: Props): ReactNode {
  const seated = useTable();
  const t = useText(COMPANION);
  const { answer } = useCompanion();
  const sentence = tellOrder(seated, decision, order);
  const { option, piece } = at(order.ways, 0);
  const isPicked = piece !== undefined && isConditional(order);
  const take = (way: Option) => (way.do === 'attack' || way.do === 'move' ? onOpen(way) : answer(way));
  const model = option.do === 'activate' ? option.model : decision.about.model;
  const otherwise = isConditional(order) && (
    <Action verb="otherwise" onClick={onNext}>
      {t(order.key === 'hold' ? 'solo.there' : isPicked ? 'solo.none' : 'solo.cannot')}
    </Action>
  );
  const overrule = (
    <p>
      <button type="button" className="button" onClick={onOverrule}>
        {t('solo.overrule')}
      </button>
    </p>
  );
  if (option.do === 'move' && !isPicked) {
    return (
      <>
        <News />
        <Moving option={option} order={sentence} exit={otherwise} />
        {overrule}
      </>
    );
  }
  return (
    <>
      <News />
      <Asking hint={option.do === 'use' ? sourceText(seated, option.source) : undefined}>{sentence}</Asking>
      {isPicked ? (
        <div className="ft-cards ft-ranked">
          {order.ways.map((way) => (
            <PieceCard key={way.piece} id={way.piece ?? 0} verb="obey" onClick={() => take(way.option)} />
          ))}
        </div>
      ) : (
        model !== undefined && <Actor model={model} />
      )}
      {overrule}
      <Bar>
        {otherwise}
        {!isPicked && (
          <Action verb="obey" primary shape={UI_ICONS.check} onClick={() => take(option)}>
            {t('solo.obey')}
          </Action>
        )}
      </Bar>
    </>
  );
}
