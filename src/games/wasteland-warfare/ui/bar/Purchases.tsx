import type { ReactNode } from 'react';
import { at } from '../../../../engine/lists.ts';
import { decimal } from '../../../../text/figures.ts';
import { offered } from '../../../../ui/deciding.ts';
import { useText } from '../../../../ui/preferences.ts';
import { Price } from '../../content/terms.ts';
import { marketOf, strikeOf } from '../../rules/attack.ts';
import { unspent } from '../../rules/damage/purchase.ts';
import { isIdle } from '../../rules/idle.ts';
import { modelAt } from '../../rules/models.ts';
import { strikeOdds } from '../../rules/odds/attack-odds.ts';
import { DONE } from '../../rules/options.ts';
import { attackSheet } from '../../rules/sheets.ts';
import { effectName } from '../../text/names.ts';
import { Answer } from '../Answer.tsx';
import { Icons } from '../symbols.tsx';
import { useTable } from '../table-context.ts';
import { QUESTIONS } from '../text/questions.ts';

/** The special effects that the rolled icons can buy, and what each makes of the hit (WW-DMG-10). */
export function Purchases(): ReactNode {
  const seated = useTable();
  const t = useText(QUESTIONS);
  const { state, language } = seated;
  const attacking = state.stack.findLast((open) => open.kind === 'attack');
  if (!attacking) return null;
  const market = marketOf(seated, attacking);
  const victim = state.models[attacking.victim];
  const { cover, weapon } = attackSheet(seated, modelAt(seated, attacking.model), attacking.order);
  const meanWith = (...more: number[]) =>
    victim &&
    ` · ⌀ ${decimal(strikeOdds(seated, victim, strikeOf(seated, attacking, [...attacking.bought, ...more]), cover > 0 && !weapon.area).mean, language)}`;
  return (
    <>
      <span className="ww-purse">
        {t('toSpend')} <Icons icons={unspent(market).filter((icon) => Price.safeParse(icon).success)} />
      </span>
      {offered(seated, 'buy').map((option) => (
        <Answer
          key={option.effect}
          option={option}
          primary={!isIdle(seated, attacking.model, option)}
          tip={t('meanTip')}
        >
          <Icons icons={at(market.effects, option.effect).cost} />{' '}
          {effectName(language, at(market.effects, option.effect))}
          {meanWith(option.effect)}
        </Answer>
      ))}
      <Answer option={DONE} tip={t('meanTip')}>
        {t('buyNothing')}
        {meanWith()}
      </Answer>
    </>
  );
}
