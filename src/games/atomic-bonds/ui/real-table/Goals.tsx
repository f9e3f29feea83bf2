import type { ReactNode } from 'react';
import { same } from '../../../../engine/json.ts';
import { at, range } from '../../../../engine/lists.ts';
import { Icon, UI_ICONS } from '../../../../ui/Icon.tsx';
import { useText } from '../../../../ui/preferences.ts';
import { RuleMark } from '../../../../ui/rules/links.tsx';
import { survivorIn } from '../../real-table/books.ts';
import { goalProgress, hasGoalsToWin } from '../../real-table/goals.ts';
import { seatInTurn } from '../../real-table/round.ts';
import { Counter, GOALS_REVEALED, MOST } from '../../real-table/state.ts';
import { goalName, kindName, survivorName, word } from '../../real-table/text/names.ts';
import { goalsDone } from '../../rules/goals.ts';
import { opposingFaction, turnOrder } from '../../rules/team.ts';
import { ICONS, KIND_ICONS } from '../icons.ts';
import { Count, Enter } from './controls.tsx';
import { useDesk } from './desk.ts';
import { TEXT } from './text.ts';

/** Until the first turn is over, a phone asks for the goals, whose own tab it does not show at first (AB-COOP-2). */
export function GoalsToEnter(): ReactNode {
  const desk = useDesk();
  const t = useText(TEXT);
  const { state } = desk;
  const index = state.goals.findIndex(({ terms, done }) => !terms && !done);
  if (index < 0 || !desk.writable || state.round > 1 || seatInTurn(state) !== state.first) return null;
  return (
    <button type="button" className="button" onClick={() => desk.open({ for: 'goal', index })}>
      <Icon shape={ICONS.goal} />
      {t('nextGoal', { number: index + 1, count: GOALS_REVEALED })}
    </button>
  );
}

function Goal({ index }: { index: number }): ReactNode {
  const desk = useDesk();
  const t = useText(TEXT);
  const { state } = desk;
  const { terms, done } = at(state.goals, index);
  const name = goalName(desk, index, terms);
  const progress = goalProgress(state, index);
  const repeats =
    terms &&
    state.goals.slice(0, index).some((goal) => same(goal.terms, terms) && (terms.measure !== 'other' || terms.name));
  if (done) {
    return (
      <li className="ab-goal good">
        <span className="grow">{name}</span>
        <Icon shape={UI_ICONS.check} name={t('completed')} />
      </li>
    );
  }
  const isPaid = terms?.measure === 'caps';
  const payers = isPaid ? turnOrder(desk).filter((seat) => survivorIn(state, seat).caps >= terms.amount) : [];
  return (
    <li className="ab-goal">
      <button
        type="button"
        className="grow"
        disabled={!desk.writable}
        onClick={() => desk.open({ for: 'goal', index })}
      >
        {name}
        {!terms && <span className="hint">{t('enterGoal')}</span>}
        {repeats && <span className="hint">{t('secondCopy')}</span>}
        {isPaid && payers.length === 0 && <span className="hint">{t('nobodyPays')}</span>}
      </button>
      {isPaid && payers.length === 0 && <RuleMark rule="AB-GOAL-2" />}
      {progress && <strong>{`${progress.have}/${progress.need}`}</strong>}
      {payers.map((payer) => (
        <Enter key={payer} entry={{ do: 'complete', index, payer }} shape={ICONS.caps}>
          {survivorName(desk, payer)}
        </Enter>
      ))}
      {!progress && !isPaid && <Enter entry={{ do: 'complete', index, payer: null }}>{t('complete')}</Enter>}
    </li>
  );
}

function Power(): ReactNode {
  const desk = useDesk();
  const t = useText(TEXT);
  const { power, lastSpace, loyal } = desk.state;
  const name = t('powerOf', { faction: kindName(desk, opposingFaction(desk)), last: lastSpace });
  return (
    <section className="stack tight">
      <h2 className="label">{t('powerTrack')}</h2>
      <Count name={name} value={power} most={lastSpace} entry={(by) => ({ do: 'power', by })} />
      <Enter entry={{ do: 'loyalBonus' }} shape={KIND_ICONS[loyal]} tip={t('loyalTip')}>
        {t('loyalAdvances', { faction: kindName(desk, loyal) })}
      </Enter>
    </section>
  );
}

function Supplies(): ReactNode {
  const desk = useDesk();
  const t = useText(TEXT);
  const { goals, counts, camps, campsInHand } = desk.state;
  const counted = Counter.options.filter(
    (counter) => counter === 'upgrades' || goals.some(({ terms }) => terms?.measure === counter),
  );
  return (
    <section className="stack tight">
      <h2 className="label">{t('teamHas')}</h2>
      {counted.map((counter) => (
        <Count
          key={counter}
          name={word(desk, `measure.${counter}`)}
          value={counts[counter]}
          most={MOST.count}
          entry={(by) => ({ do: 'count', counter, by })}
        />
      ))}
      <div className="row">
        <span className="grow">
          {t('camps')}
          <span className="hint">{t('campsNow', { camps, campsInHand })}</span>
        </span>
        <Enter entry={{ do: 'gainCamp' }}>{t('gainCamp')}</Enter>
        <Enter entry={{ do: 'placeCamp' }} tip={t('placeCampTip')}>
          {t('placeCamp')}
        </Enter>
      </div>
    </section>
  );
}

/** How to win, how close defeat is, and what the team owns together. */
export function Goals(): ReactNode {
  const desk = useDesk();
  const t = useText(TEXT);
  const { state } = desk;
  return (
    <div className="stack ab-goals">
      <section className="stack tight">
        <h2 className="label">{t('goalsOf', { done: goalsDone(desk), required: state.goalsRequired })}</h2>
        <ul className="stack tight">
          {range(GOALS_REVEALED).map((index) => (
            <Goal key={index} index={index} />
          ))}
        </ul>
        {hasGoalsToWin(state) && (
          <p className="small good">
            {t('surplus')}
            <RuleMark rule="AB-GOAL-2" />
          </p>
        )}
      </section>
      <Power />
      <Supplies />
      <button
        type="button"
        className={hasGoalsToWin(state) ? 'button primary' : 'button'}
        disabled={!desk.writable}
        onClick={() => desk.open({ for: 'ending' })}
      >
        <Icon shape={ICONS.goal} />
        {t('endGame')}
      </button>
    </div>
  );
}
