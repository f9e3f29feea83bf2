import { type ReactNode, useState } from 'react';
import { same } from '../../../../engine/json.ts';
import { Action } from '../../../../ui/Action.tsx';
import { useText } from '../../../../ui/preferences.ts';
import { Bar } from '../../../../ui/real-table/Bar.tsx';
import { Toggle } from '../../../../ui/Toggle.tsx';
import { draftMove, type MoveWish } from '../../real-table/drafts.ts';
import { enemiesOf, idsOf, modelAt } from '../../rules/models.ts';
import type { Move } from '../../rules/options.ts';
import { refused } from '../../rules/problems.ts';
import { pieceName } from '../../text/names.ts';
import { Boosts } from '../bar/Extras.tsx';
import { BAR } from '../bar/text.ts';
import { MARKS } from '../board/marks.ts';
import { useTable } from '../table-context.ts';
import { useCompanion } from './context.ts';
import { Asking, PieceToggles } from './parts.tsx';
import { siteLines } from './site-words.ts';
import { COMPANION } from './text.ts';

interface Props {
  /** The boosts that it has are switched on at first. */
  option: Move;
  /** The solo AI's sentence. Its models neither Hurry nor give Movement Orders. */
  order?: string;
  /** The way out, beside the answer. */
  exit: ReactNode;
}

/** One move: how far it may go, who goes along, and whom it ends up touching. */
export function Moving({ option: { boosts = [], ...option }, order, exit }: Props): ReactNode {
  const seated = useTable();
  const t = useText(COMPANION);
  const bar = useText(BAR);
  const { answer } = useCompanion();
  const [wish, setWish] = useState<MoveWish>({ boosts, orders: [], hurry: false, touching: [] });
  const change = (changed: Partial<MoveWish>) => setWish({ ...wish, ...changed });
  const draft = draftMove(seated, option, wish);
  const { inches, hurried, bogged, engages, rush, outside } = option.stride;
  const model = pieceName(seated, option.model);
  const limits = [
    bogged && t('bogged', { inches: bogged }),
    !engages && t('keepsClear'),
    ...siteLines(seated, { outside }),
  ];
  const refusal = draft.refusal && refused(seated.content, draft.refusal);
  return (
    <>
      <Asking hint={limits.filter(Boolean).join(' ')}>
        {order ?? t(draft.movesNow ? 'moves' : 'ordersFirst', { model, inches: (wish.hurry && hurried) || inches })}
      </Asking>
      {!order && (
        <>
          <div className="row ft-extras">
            {hurried !== undefined && (
              <Toggle on={wish.hurry} onChange={(hurry) => change({ hurry })}>
                {t('hurry', { inches: hurried })}
                {!rush && <span className="chip">{bar('oneFatigue')}</span>}
              </Toggle>
            )}
            <Boosts
              uses={draft.boosts}
              taken={draft.boosts.filter((use) => wish.boosts.some((each) => same(each, use)))}
              onChange={(taken) => change({ boosts: taken })}
            />
          </div>
          <PieceToggles
            name={t('orders', { inches: draft.control })}
            pieces={draft.orderable}
            chosen={wish.orders}
            onChange={(orders) => change({ orders })}
          />
        </>
      )}
      {engages && draft.movesNow && (
        <PieceToggles
          name={t('touching')}
          pieces={idsOf(enemiesOf(seated, modelAt(seated, option.model).side))}
          chosen={wish.touching}
          onChange={(touching) => change({ touching })}
        />
      )}
      <Bar>
        {exit}
        <Action
          verb="move"
          primary
          shape={MARKS.move}
          refusal={refusal?.explain(seated.language)}
          rule={refusal?.rule}
          onClick={() => answer(draft.answer)}
        >
          {t(draft.movesNow ? (wish.touching.length > 0 ? 'charged' : 'moved') : 'giveOrders')}
        </Action>
      </Bar>
    </>
  );
}
