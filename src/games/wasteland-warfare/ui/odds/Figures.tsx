import type { ReactNode } from 'react';
import { distinct } from '../../../../engine/lists.ts';
import { Figure } from '../../../../ui/odds/Summary.tsx';
import { usePreferences, useText } from '../../../../ui/preferences.ts';
import { totalOf } from '../../rules/fields.ts';
import type { Staged } from '../../rules/odds/matchup.ts';
import { poolOf } from '../../rules/sheets.ts';
import { armourMet, partsText } from '../../text/matchup.ts';
import { effectName, nameOf } from '../../text/names.ts';
import { term } from '../../text/terms.ts';
import { Icons, PoolOfDice } from '../symbols.tsx';
import { TEXT } from './text.ts';

/** All that goes into one attack's odds, with its sources. */
export function Figures({ staged }: { staged: Staged }): ReactNode {
  const t = useText(TEXT);
  const { language } = usePreferences();
  const { world, sheet, order, target, health } = staged;
  const { test, weapon, damage, freeIcons } = sheet;
  const { suit } = target;
  const diceSources = distinct(test.dice.map(({ source }) => nameOf({ content: world.content, language }, source)));
  const effects = weapon.effects.filter(({ criticalOnly }) => order.critical || !criticalOnly);
  const suitLeft = suit ? [suit.degraded ? t('degraded') : t('suitLeft', { left: suit.capacity - suit.damage })] : [];
  return (
    <dl>
      <Figure name={t('skill')} parts={test.certain ? [] : partsText(staged, language, test.skill)}>
        {test.certain ? t('certain') : totalOf(test.skill)}
      </Figure>
      <Figure name={t('dice')} parts={diceSources}>
        {test.dice.length > 0 ? <PoolOfDice pool={poolOf(test)} /> : 0}
      </Figure>
      {test.blanksToDamage > 0 && (
        <Figure name={t('hardened')} parts={[t('blanks')]}>
          {test.blanksToDamage}
        </Figure>
      )}
      {freeIcons.length > 0 && (
        <Figure name={t('freeIcons')}>
          <Icons icons={freeIcons} />
        </Figure>
      )}
      <Figure name={t('damage')} parts={weapon.targetBonus ? [t('bonus', { bonus: weapon.targetBonus })] : []}>
        {damage.map(([type, points]) => `${points} (${term(language, `type.${type}`)})`).join(', ')}
      </Figure>
      {[...effects.entries()].map(([index, effect]) => (
        <Figure key={index} name={t('effect')} parts={[effectName(language, effect)]}>
          <Icons icons={effect.cost} />
        </Figure>
      ))}
      {armourMet(staged, language).map(({ value, parts }) => (
        <Figure key={value} name={t('armour')} parts={parts}>
          {value}
        </Figure>
      ))}
      <Figure name={t('health')} parts={suitLeft}>
        {t('outOf', { left: health - target.regular - target.radiation, health })}
      </Figure>
    </dl>
  );
}
