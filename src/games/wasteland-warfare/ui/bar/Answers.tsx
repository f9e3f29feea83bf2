import type { ReactNode } from 'react';
import { percent } from '../../../../text/figures.ts';
import { Action } from '../../../../ui/Action.tsx';
import { offered } from '../../../../ui/deciding.ts';
import { useText } from '../../../../ui/preferences.ts';
import { setHabit } from '../../../../ui/SeatSettings.tsx';
import { crySheet } from '../../rules/charge.ts';
import { ref } from '../../rules/fields.ts';
import type { Decision } from '../../rules/game.ts';
import { findMarker, modelAt } from '../../rules/models.ts';
import { testChance } from '../../rules/odds/attack-odds.ts';
import { DONE, LUCK_USES, YES } from '../../rules/options.ts';
import { attackOptions } from '../../rules/targets.ts';
import { describeCard } from '../../text/cards.ts';
import { nameOf, pieceName, sideName } from '../../text/names.ts';
import { term } from '../../text/terms.ts';
import { Answer } from '../Answer.tsx';
import { toolOf } from '../board/plans.ts';
import { ICONS, portraitOf } from '../icons.ts';
import { shotsAt } from '../shots.ts';
import { Die } from '../symbols.tsx';
import { actorOf, useTable } from '../table-context.ts';
import { QUESTIONS } from '../text/questions.ts';
import { ActAnswers, Targets } from './ActAnswers.tsx';
import { Confirmation } from './Confirmation.tsx';
import { Purchases } from './Purchases.tsx';

function Deployments({ seat }: { seat: number }): ReactNode {
  const seated = useTable();
  const t = useText(QUESTIONS);
  const tool = toolOf(seated);
  return (
    <>
      <Action verb="habit" primary tip={t('lineUpTip')} onClick={() => setHabit(seated, seat, 'deploy', 'always')}>
        {t('lineUp')}
      </Action>
      {offered(seated, 'deploy').map((option) => (
        <button
          key={option.model}
          type="button"
          className="button ww-choice"
          aria-pressed={option === tool}
          onClick={() => seated.intend({ piece: option.model })}
        >
          {pieceName(seated, option.model)}
        </button>
      ))}
    </>
  );
}

/** A button for each model that the question is about. A reaction shows the shot that it would have. */
function Models({ decision: { about } }: { decision: Decision }): ReactNode {
  const seated = useTable();
  const t = useText(QUESTIONS);
  return [
    ...offered(seated, 'ready').filter(({ go }) => go),
    ...offered(seated, 'activate'),
    ...offered(seated, 'react'),
  ].map((option) => {
    const model = modelAt(seated, option.model);
    const [shot] =
      about.topic === 'react' && about.other !== undefined
        ? shotsAt(seated, model, attackOptions(seated, model, true), about.other)
        : [];
    const outlook =
      about.topic === 'react' &&
      (shot ? t('couldHit', { chance: percent(shot.odds.hit, seated.language) }) : t('noShot'));
    return (
      <Answer
        key={option.model}
        option={option}
        primary={about.topic !== 'react' || !!shot}
        shape={portraitOf(model.unit)}
      >
        {about.topic === 'getaway'
          ? t('moveAway')
          : [pieceName(seated, option.model), outlook].filter(Boolean).join(' · ')}
      </Answer>
    );
  });
}

function YesOrNo({ decision: { about, seat } }: { decision: Decision }): ReactNode {
  const seated = useTable();
  const t = useText(QUESTIONS);
  const model = actorOf(seated);
  const luck = LUCK_USES.find((use) => use === about.topic);
  const find = findMarker(seated, about.other ?? -1)?.secret;
  const cry = about.topic === 'battleCry' && model && crySheet(seated, model, 'battleCry', false);
  return (
    <>
      <Answer option={YES} primary {...(luck && { shape: ICONS.luck })}>
        {luck
          ? t('spendLuck', { left: model?.luck ?? 0 })
          : cry
            ? t('cry', { chance: percent(testChance(seated.content.dice, cry), seated.language) })
            : t(find === 'item' || find === 'prize' ? 'takeIt' : 'resolve')}
      </Answer>
      <Answer option={DONE}>{t(about.topic === 'search' ? 'leaveIt' : 'no')}</Answer>
      {luck && (
        <Action verb="habit" tip={t('neverTip')} onClick={() => setHabit(seated, seat, luck, 'never')}>
          {t('never')}
        </Action>
      )}
    </>
  );
}

/** The buttons for the open question. */
export function Answers({ decision }: { decision: Decision }): ReactNode {
  const seated = useTable();
  const t = useText(QUESTIONS);
  const { intent, language } = seated;
  const { topic } = decision.about;
  const model = actorOf(seated);
  if (toolOf(seated) && (intent.point || intent.tool)) return <Confirmation />;
  if (topic === 'deploy') return <Deployments seat={decision.seat} />;
  if (topic === 'act' && model) return <ActAnswers model={model} />;
  if (topic === 'buy') return <Purchases />;
  if (offered(seated, 'yes').length > 0) return <YesOrNo decision={decision} />;
  return (
    <>
      <Models decision={decision} />
      {topic === 'walk' && model && <Targets model={model} />}
      {offered(seated, 'first').map((option) => (
        <Answer key={option.side} option={option} primary={option.side === decision.seat}>
          {sideName(seated, option.side)}
        </Answer>
      ))}
      {offered(seated, 'bonus').map((option) => (
        <Answer key={option.die} option={option} primary>
          <Die die={option.die} /> {term(language, `die.${option.die}`)}
        </Answer>
      ))}
      {offered(seated, 'push').map((option) => (
        <Answer key={`${option.follow}`} option={option} primary={option.follow}>
          {t(option.follow ? 'pushAndFollow' : 'push')}
        </Answer>
      ))}
      {offered(seated, 'keep').map((option) => (
        <Answer
          key={option.card}
          option={option}
          primary
          tip={describeCard(seated, ref('cards', option.card)).join('\n')}
        >
          {nameOf(seated, ref('cards', option.card))}
        </Answer>
      ))}
      {offered(seated, 'done').length > 0 && (
        <Answer option={DONE}>{t(topic === 'react' ? 'noReaction' : topic === 'walk' ? 'ceaseFire' : 'no')}</Answer>
      )}
    </>
  );
}
