import type { ReactNode } from 'react';
import { offered } from '../../../../ui/deciding.ts';
import { useText } from '../../../../ui/preferences.ts';
import { ref } from '../../rules/fields.ts';
import { heldItem } from '../../rules/items.ts';
import { DONE } from '../../rules/options.ts';
import { priceOf, resaleValue } from '../../rules/shop.ts';
import { survivorAt } from '../../rules/team.ts';
import { nameOf, survivorName } from '../../text/names.ts';
import { Answer, Pick } from '../Answer.tsx';
import { CARD_ICONS } from '../icons.ts';
import { questionOf } from '../question.ts';
import { Caps, ShopCard } from '../Supplies.tsx';
import { isOffered, useTable } from '../table-context.ts';
import { QUESTIONS } from '../text/questions.ts';
import type { SceneProps } from './scene.ts';

/** A card of the shop's row, which says why if it cannot be had. */
function Ware({ seat, card }: { seat: number; card: string }): ReactNode {
  const seated = useTable();
  const t = useText(QUESTIONS);
  const option = { do: 'buy', card: ref('items', card) } as const;
  const short = priceOf(seated, seat, card) - survivorAt(seated, seat).caps;
  return (
    <div className="ab-ware">
      <Pick option={option}>
        <ShopCard card={card} />
      </Pick>
      {!isOffered(seated, option) && (
        <p className="small bad">{short > 0 ? t('short', { count: short }) : t('wontJoin')}</p>
      )}
    </div>
  );
}

export function ShopScene({ decision, frame }: SceneProps): ReactNode {
  const seated = useTable();
  const t = useText(QUESTIONS);
  const { seat } = decision;
  const body = (
    <>
      <p className="setting">
        <strong>{questionOf(seated, decision)}</strong>
        <Caps amount={survivorAt(seated, seat).caps} />
      </p>
      <div className="ab-cards">
        {[...seated.state.shop.entries()].map(([slot, card]) => (
          <Ware key={slot} seat={seat} card={card} />
        ))}
      </div>
      <div className="row">
        {offered(seated, 'sell').map((option) => {
          const { card } = heldItem(seated, seat, option.item);
          return (
            <Answer key={option.item} option={option}>
              {t('sell', { card: nameOf(seated, ref('items', card)) })} <Caps amount={resaleValue(seated, card)} />
            </Answer>
          );
        })}
        {offered(seated, 'modifications').map((option) => (
          <Answer
            key={`draw ${option.count}`}
            option={option}
            shape={CARD_ICONS.modifications}
            tip={t('modificationsTip')}
          >
            {t('modifications', { count: option.count })}
          </Answer>
        ))}
      </div>
    </>
  );
  const actions = <Answer option={DONE}>{t('leaveShop')}</Answer>;
  return frame({ name: t('shopTitle', { who: survivorName(seated, seat) }), body, actions, wide: true });
}
