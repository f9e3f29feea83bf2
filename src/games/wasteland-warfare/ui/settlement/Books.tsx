import type { ReactNode } from 'react';
import { Icon } from '../../../../ui/Icon.tsx';
import { LedgerTable } from '../../../../ui/Ledger.tsx';
import { useText } from '../../../../ui/preferences.ts';
import { SETTLEMENT_LINES } from '../../reference/settlement-links.ts';
import { ref } from '../../rules/fields.ts';
import { PHASES } from '../../settlement/state.ts';
import { LAND } from '../../settlement/structures.ts';
import { nameOf } from '../../text/names.ts';
import { entryWords } from '../../text/settlement.ts';
import { SETTLEMENT_WORDS } from '../../text/settlement-phrases.ts';
import { ExtraCard } from '../extras/ExtraCard.tsx';
import { Muster, Totals } from '../forces/Summary.tsx';
import { useSettlement } from './context.tsx';
import { Goods } from './Good.tsx';
import { SIGNS } from './icons.ts';
import { BOOKS } from './text.ts';

/** Its caps, its battles, and where it stands in the round of phases. */
export function Standing(): ReactNode {
  const { state } = useSettlement();
  const t = useText(BOOKS);
  const words = useText(SETTLEMENT_WORDS);
  const won = state.battles.filter(({ result }) => result === 'win').length;
  return (
    <>
      <div className="standing">
        <span className="label">{t('caps')}</span>
        <strong className="ww-purse">
          <Icon shape={SIGNS.caps} /> {state.caps}
        </strong>
      </div>
      <div className="standing">
        <span className="label">{t('won')}</span>
        <strong>
          {won}/{state.battles.length}
        </strong>
      </div>
      <ol className="ww-phases label">
        {PHASES.map((phase) => (
          <li key={phase} aria-current={phase === state.phase && 'step'}>
            {words(`phase.${phase}`)}
          </li>
        ))}
      </ol>
    </>
  );
}

export function Holdings(): ReactNode {
  const seated = useSettlement();
  const t = useText(BOOKS);
  const { state } = seated;
  const unspent = state.questsDone.length - state.questsSpent;
  return (
    <div className="stack ww-holdings">
      <section className="stack tight">
        <h2 className="label">{t('force')}</h2>
        <Muster force={state.force} />
        <p className="soft small">
          <Totals force={state.force} />
        </p>
      </section>
      {(['stores', 'pool', 'lockers'] as const).map(
        (place) =>
          state[place].length > 0 && (
            <section key={place} className="stack tight">
              <h2 className="label">{t(place)}</h2>
              <Goods goods={state[place]} />
            </section>
          ),
      )}
      {state.perks.length > 0 && (
        <section className="stack tight small">
          <h2 className="label">{t('perks')}</h2>
          {state.perks.map(({ unit, card }) => (
            <p key={`${unit} ${card}`}>
              {nameOf(seated, ref('units', unit))}: {nameOf(seated, ref('cards', card))}
            </p>
          ))}
        </section>
      )}
      <section className="stack tight">
        <h2 className="label">{t('quests')}</h2>
        {state.quest && <ExtraCard shelf="quests" id={state.quest} />}
        <p className="soft small">{t('questsDone', { done: state.questsDone.length, unspent, cost: LAND.quests })}</p>
      </section>
    </div>
  );
}

/** Every cap gained or spent. */
export function Ledger(): ReactNode {
  const seated = useSettlement();
  const t = useText(BOOKS);
  let total = 0;
  const lines = seated.state.ledger.map((line) => {
    total += line.amount;
    return { line, total };
  });
  if (lines.length === 0) return <p className="soft small">{t('noLines')}</p>;
  return (
    <div className="ww-ledger paper stack">
      <LedgerTable
        lines={lines}
        rowOf={({ line, total: after }) => ({
          section: t('afterBattle', { number: line.battle }),
          text: entryWords(seated, line),
          rule: SETTLEMENT_LINES[line.type],
          booked: { amount: line.amount, total: after },
        })}
      />
    </div>
  );
}
