import { type ReactNode, useState } from 'react';
import { countOf, sum } from '../../../../engine/lists.ts';
import { Action } from '../../../../ui/Action.tsx';
import { offered } from '../../../../ui/deciding.ts';
import { Icon } from '../../../../ui/Icon.tsx';
import { useText } from '../../../../ui/preferences.ts';
import { Stage } from '../../../../ui/Stage.tsx';
import { foeOf, Side } from '../../rules/fields.ts';
import type { Decision } from '../../rules/game.ts';
import { partyOf } from '../../rules/models.ts';
import { suggested } from '../../rules/preparation/suggestions.ts';
import { canBuy, chemPrices } from '../../rules/preparation/supplies.ts';
import { gainName, sideName, sourceName, sourceText } from '../../text/names.ts';
import { MARKS } from '../board/marks.ts';
import { isOverlooked } from '../board/taps.ts';
import { useTable } from '../table-context.ts';
import { Answer } from './Answer.tsx';
import { BAR } from './text.ts';

function Curtain(): ReactNode {
  const seated = useTable();
  const t = useText(BAR);
  return (
    <Action verb="alone" primary onClick={() => seated.intend({ alone: true })}>
      {t('alone')}
    </Action>
  );
}

/** The Stockpile Raid's two real Objectives are tapped on the board. */
export function SecretAnswers(): ReactNode {
  const seated = useTable();
  const t = useText(BAR);
  const { real } = seated.intent;
  const [shuffle, ...pairs] = offered(seated, 'pick');
  const pair = pairs.find(({ model = -1, other = -1 }) => real.includes(model) && real.includes(other));
  return (
    <>
      {isOverlooked(seated) ? (
        <Curtain />
      ) : (
        shuffle && (
          <Answer option={pair ?? shuffle} primary refusal={pair ? undefined : t('pickTwo')} rule="FF-OBJ-2">
            {t('theseAreReal', { count: real.length })}
          </Answer>
        )
      )}
      {shuffle && <Answer option={shuffle}>{t('shuffle')}</Answer>}
    </>
  );
}

function Shelf({ decision }: { decision: Decision }): ReactNode {
  const seated = useTable();
  const t = useText(BAR);
  const [cart, setCart] = useState<string[]>([]);
  const side = Side.parse(decision.seat);
  const prices = chemPrices(seated, side);
  const { chems, chemBudget } = partyOf(seated, side);
  const cost = sum(cart.map((chem) => prices.get(chem) ?? 0));
  const advice = suggested(seated, decision);
  const actions = (
    <>
      <strong className="grow">{t('capsLeft', { count: (decision.about.amount ?? 0) - cost })}</strong>
      <button type="button" className="button" onClick={() => setCart((advice.do === 'buy' && advice.chems) || [])}>
        {t('suggestChems')}
      </button>
      <Answer option={{ do: 'buy', chems: cart }} primary>
        {cart.length > 0 ? t('buy', { count: cost }) : t('buyNothing')}
      </Answer>
    </>
  );
  return (
    <Stage
      name={`${sourceName(seated, 'rules/chems')}: ${sideName(seated, side)}`}
      scene={`${decision.id}`}
      actions={actions}
    >
      {chemBudget > 0 && <p className="small">{t('budget', { count: chemBudget })}</p>}
      {[...prices].map(([chem, price]) => {
        const name = sourceName(seated, `chems/${chem}`);
        const held = countOf(chems, chem);
        return (
          <div key={chem} className="ff-ware">
            <Icon shape={MARKS.chem} />
            <p className="grow small">
              <strong>{name}</strong> <span className="chip">{gainName(seated, 'caps', price)}</span>{' '}
              {held > 0 && <span className="chip">{t('doses', { count: held })}</span>}
              <br />
              {sourceText(seated, `chems/${chem}`)}
            </p>
            <button
              type="button"
              className="button square"
              aria-label={t('less', { name })}
              disabled={!cart.includes(chem)}
              onClick={() => setCart(cart.toSpliced(cart.indexOf(chem), 1))}
            >
              −
            </button>
            <output aria-label={name}>{countOf(cart, chem)}</output>
            <button
              type="button"
              className="button square"
              aria-label={t('more', { name })}
              disabled={!canBuy(seated, side, [...cart, chem])}
              onClick={() => setCart([...cart, chem])}
            >
              +
            </button>
          </div>
        );
      })}
    </Stage>
  );
}

/** Buying Chems, on a sheet over the board. */
export function Shop({ decision }: { decision: Decision }): ReactNode {
  const seated = useTable();
  const t = useText(BAR);
  const side = Side.parse(decision.seat);
  if (!isOverlooked(seated)) return <Shelf key={decision.id} decision={decision} />;
  return (
    <Stage name={sourceName(seated, 'rules/chems')} scene={`${decision.id}`} actions={<Curtain />}>
      <p>{t('curtain', { side: sideName(seated, side), foe: sideName(seated, foeOf(side)) })}</p>
    </Stage>
  );
}
