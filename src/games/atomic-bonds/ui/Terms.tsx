import type { ReactNode } from 'react';
import { chanceThat } from '../../../dice/chances.ts';
import { percent } from '../../../text/figures.ts';
import { Icon } from '../../../ui/Icon.tsx';
import { useText } from '../../../ui/preferences.ts';
import type { Choice } from '../content/effects.ts';
import type { Objective } from '../content/schema.ts';
import { EnemyType } from '../content/terms.ts';
import { amountOf, type Context } from '../rules/conditions.ts';
import { successChance } from '../rules/odds.ts';
import { foeName, kindName, survivorName } from '../text/names.ts';
import { openParts } from '../text/open-parts.ts';
import { describeCondition, describeCost, describeTrigger } from '../text/requirements.ts';
import { rewardsOf } from '../text/rewards.ts';
import { term } from '../text/terms.ts';
import { ICONS } from './icons.ts';
import { useTable } from './table-context.ts';
import { ROLLS } from './text/rolls.ts';
import { firstTrial, type Trial, trialChances } from './trials.ts';

function TrialChip({ trial, context }: { trial: Trial; context: Context }): ReactNode {
  const seated = useTable();
  const t = useText(ROLLS);
  const { language } = seated;
  const chances = trialChances(seated, trial, context);
  const chance = successChance(chances);
  const death = chanceThat(chances, ({ died }) => died);
  const type = trial.do === 'fight' ? EnemyType.safeParse(trial.enemy).data : undefined;
  const name =
    trial.do === 'test'
      ? t('testChip', {
          letters: trial.letters.join(', ') || '–',
          difficulty: amountOf(seated, trial.difficulty, context),
        })
      : t('fightChip', { foe: type ? kindName(seated, type) : foeName(seated, trial.enemy) });
  const letters =
    trial.do === 'test' ? trial.letters.map((letter) => term(language, `letter.${letter}`)).join(', ') : '';
  const exactly = t('exactlyFor', { who: survivorName(seated, context.seat), fraction: chance.toFraction() });
  return (
    <>
      <span
        className="chip ab-trial"
        data-tip={`${letters}\n${exactly}`.trim()}
        data-rule={trial.do === 'test' ? 'AB-TEST-1' : 'AB-FIGHT-8'}
      >
        <Icon shape={trial.do === 'test' ? ICONS.dice : ICONS.fight} />
        {name} · {percent(chance, language)}
      </span>
      {!death.equals(0) && (
        <span className="chip bad">
          {t('die')} · {percent(death, language)}
        </span>
      )}
    </>
  );
}

interface Props {
  of: Choice | Objective;
  context: Context;
  /** An encounter keeps its results to itself until one is chosen (AB-ENC-2). */
  rewards: boolean;
}

/** What an option or an objective asks, what it risks and what it brings. */
export function Terms({ of, context, rewards }: Props): ReactNode {
  const seated = useTable();
  const trial = firstTrial(seated, of.effects, context);
  const needs = [
    ...('on' in of && of.on ? [describeTrigger(seated, of.on)] : []),
    ...describeCondition(seated, openParts(seated, of.requires) ?? of.requires),
    ...describeCost(seated, of.cost),
  ];
  const gains = rewards ? rewardsOf(seated, of.effects, context) : [];
  return (
    <>
      <span className="chips">
        {needs.map((need) => (
          <span key={need} className="chip">
            {need}
          </span>
        ))}
        {trial && <TrialChip trial={trial} context={context} />}
      </span>
      {gains.length > 0 && (
        <span className="ab-rewards">
          {gains.map(({ text, harmful }) => (
            <span key={text} className={harmful ? 'bad' : 'good'}>
              {text}
            </span>
          ))}
        </span>
      )}
    </>
  );
}
