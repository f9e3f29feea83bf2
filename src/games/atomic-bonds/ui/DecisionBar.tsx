import type { ReactNode } from 'react';
import { memo } from 'react';
import { distinct } from '../../../engine/lists.ts';
import { percent } from '../../../text/figures.ts';
import { Action } from '../../../ui/Action.tsx';
import { ActionPips } from '../../../ui/ActionPips.tsx';
import { offered } from '../../../ui/deciding.ts';
import { Icon } from '../../../ui/Icon.tsx';
import { PlaybackActions } from '../../../ui/PlaybackActions.tsx';
import { useText } from '../../../ui/preferences.ts';
import { setHabit } from '../../../ui/SeatSettings.tsx';
import { OBSTACLES, whyNotCamp, whyNotEncounter, whyNotQuest } from '../rules/actions.ts';
import { findEnemy } from '../rules/enemies.ts';
import { ref } from '../rules/fields.ts';
import { fightAgainst } from '../rules/fight.ts';
import type { Decision } from '../rules/game.ts';
import { isBonded, isCompetitive } from '../rules/mode.ts';
import { rollChances, successChance } from '../rules/odds.ts';
import { DONE } from '../rules/options.ts';
import { questOptions } from '../rules/quests.ts';
import { newRoll } from '../rules/roll-figures.ts';
import { survivorAt } from '../rules/team.ts';
import { useOf as abilityOf } from '../rules/uses.ts';
import { describeBenefit, describeCard, describeGoal } from '../text/cards.ts';
import { nameOf, survivorName } from '../text/names.ts';
import { targetName } from '../text/targets.ts';
import { Answer } from './Answer.tsx';
import { iconOfCard } from './Card.tsx';
import { ICONS } from './icons.ts';
import { Portrait } from './Portrait.tsx';
import { questionOf } from './question.ts';
import { isAskedOnTable } from './stage/stage-of.tsx';
import { Vitals } from './Team.tsx';
import { useTable } from './table-context.ts';
import { MAP } from './text/map.ts';
import { QUESTIONS } from './text/questions.ts';
import { RIVALS } from './text/rivals.ts';

/** Each opens the enemy's sheet, where the figures and the odds stand above the button that fights. */
function FightButtons({ seat, action }: { seat: number; action: boolean }): ReactNode {
  const seated = useTable();
  const t = useText(QUESTIONS);
  return offered(seated, 'fight').map(({ enemy: serial }) => {
    const enemy = findEnemy(seated, serial);
    if (!enemy) return null;
    const chance = successChance(rollChances(seated, newRoll(seat, fightAgainst(seated, seat, enemy, action))));
    return (
      <Action
        key={serial}
        verb="aim"
        option={{ aim: serial }}
        shape={ICONS.fight}
        primary
        onClick={() => seated.attend({ enemy: serial })}
      >
        {t('fightButton', {
          foe: targetName(seated, enemy, offered(seated, 'fight')),
          chance: percent(chance, seated.language),
        })}
      </Action>
    );
  });
}

function KillButtons(): ReactNode {
  const seated = useTable();
  return offered(seated, 'fight').map((option) => {
    const enemy = findEnemy(seated, option.enemy);
    return (
      enemy && (
        <Answer key={option.enemy} option={option} shape={ICONS.fight} primary>
          {targetName(seated, enemy, offered(seated, 'fight'), true)}
        </Answer>
      )
    );
  });
}

function TurnButtons({ seat }: { seat: number }): ReactNode {
  const seated = useTable();
  const t = useText(QUESTIONS);
  const say = useText(MAP);
  const noQuest = whyNotQuest(seated, seat);
  const [noEncounter, noCamp] = [whyNotEncounter(seated, seat), whyNotCamp(seated, seat)];
  return (
    <>
      <FightButtons seat={seat} action />
      {distinct(offered(seated, 'quest').map(({ quest }) => quest)).map((quest) => (
        <Action
          key={quest}
          verb="read"
          option={{ read: quest }}
          shape={ICONS.quest}
          primary={!!seated.content.quests.get(quest).main}
          onClick={() => seated.attend({ quest })}
        >
          {nameOf(seated, ref('quests', quest))}
        </Action>
      ))}
      {noQuest &&
        distinct(questOptions(seated, seat).map(({ quest }) => quest)).map((quest) => (
          <Action
            key={quest}
            verb="read"
            shape={ICONS.quest}
            refusal={say(`why.${noQuest}`)}
            rule={OBSTACLES[noQuest]}
            onClick={() => {}}
          >
            {nameOf(seated, ref('quests', quest))}
          </Action>
        ))}
      {offered(seated, 'goal').map((option) => (
        <Answer key={option.index} option={option} shape={ICONS.goal}>
          {describeGoal(seated, option.index)}
        </Answer>
      ))}
      <Answer
        option={{ do: 'encounter' }}
        shape={ICONS.encounter}
        tip={t('encounterTip')}
        refusal={say(`why.${noEncounter ?? 'noIcon'}`)}
        rule={OBSTACLES[noEncounter ?? 'noIcon']}
      >
        {t('encounterButton')}
      </Answer>
      <Answer
        option={{ do: 'camp' }}
        shape={ICONS.rest}
        tip={t(isBonded(seated) ? 'campTip' : 'campTipPlain')}
        refusal={say(`why.${noCamp ?? 'noActions'}`)}
        rule={OBSTACLES[noCamp ?? 'noActions']}
      >
        {t('campButton')}
      </Answer>
      {offered(seated, 'use').map((option) => (
        <Answer
          key={option.card}
          option={option}
          shape={iconOfCard(seated, option.card)}
          tip={describeCard(seated, option.card).join('\n')}
        >
          {option.card.startsWith('survivors/')
            ? t('ability', { what: describeBenefit(seated, abilityOf(seated, option)) })
            : nameOf(seated, option.card)}
        </Answer>
      ))}
    </>
  );
}

function Buttons({ decision: { about, seat } }: { decision: Decision }): ReactNode {
  const seated = useTable();
  const t = useText(QUESTIONS);
  if (about.topic === 'turn') return <TurnButtons seat={seat} />;
  if (about.topic === 'fightOrder') return <FightButtons seat={seat} action={false} />;
  if (about.topic === 'kill') return <KillButtons />;
  if (about.topic !== 'firstPlayer') return null;
  return (
    <>
      {offered(seated, 'seat').map((option) => (
        <Answer key={option.seat} option={option} primary={option.seat === seat} shape={ICONS.first}>
          {survivorName(seated, option.seat)}
        </Answer>
      ))}
      <Action verb="habit" tip={t('stopAskingTip')} onClick={() => setHabit(seated, seat, 'firstPlayer', 'always')}>
        {t('stopAsking')}
      </Action>
    </>
  );
}

function ActionsLeft(): ReactNode {
  const { turn } = useTable().state;
  const t = useText(QUESTIONS);
  if (!turn) return null;
  return (
    <ActionPips count={turn.actions}>
      {t('actions', { count: turn.actions })}
      {turn.movement > 0 && (
        <span className="amount">
          <Icon shape={ICONS.move} name={t('movementLeft')} />
          {turn.movement}
        </span>
      )}
    </ActionPips>
  );
}

/** Always says who must decide what. */
export const DecisionBar = memo(function DecisionBar({ staged }: { staged: boolean }): ReactNode {
  const seated = useTable();
  const t = useText(QUESTIONS);
  const { decision, state, table } = seated;
  const rivals = useText(RIVALS);
  const seat = decision?.seat ?? seated.handover?.seat ?? state.turn?.seat;
  const waiting = state.outcome
    ? isCompetitive(seated)
      ? rivals('over')
      : t(state.outcome)
    : t(seat !== undefined ? 'playing' : state.round > 0 ? 'enemiesAct' : 'settingUp');
  const reading = staged && !state.outcome && (!decision || isAskedOnTable(decision));
  const onTurn = decision?.about.topic === 'turn' && !staged;
  return (
    <>
      <div className="question">
        {seat !== undefined && !state.outcome && <Portrait survivor={survivorAt(seated, seat).card} seat={seat} />}
        <p className="grow" role="status">
          {seat !== undefined && !state.outcome && <strong>{survivorName(seated, seat)} · </strong>}
          {onTurn && <ActionsLeft />}
          {onTurn && <Vitals seat={decision.seat} />}
          <span className={onTurn ? 'hint' : undefined}>
            {seated.handover
              ? rivals('pass')
              : reading
                ? t('reading')
                : decision
                  ? questionOf(seated, decision)
                  : waiting}
          </span>
        </p>
        {onTurn && (
          <Answer option={DONE} shape={ICONS.endTurn} primary={state.turn?.actions === 0}>
            {t('endTurn')}
          </Answer>
        )}
        {table.phase === 'playing' && !staged && <PlaybackActions {...seated} />}
      </div>
      {decision && !staged && (
        <div className="row answers">
          <Buttons decision={decision} />
        </div>
      )}
    </>
  );
});
