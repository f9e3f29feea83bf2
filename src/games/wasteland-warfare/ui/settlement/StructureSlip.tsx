import type { ReactNode } from 'react';
import { Inspector } from '../../../../ui/Inspector.tsx';
import { useText } from '../../../../ui/preferences.ts';
import { RuleMark } from '../../../../ui/rules/links.tsx';
import type { Built } from '../../settlement/state.ts';
import { gridOf, refundFor } from '../../settlement/structures.ts';
import { describeStructure, structureName } from '../../text/settlement.ts';
import { Caps } from './Caps.tsx';
import { AnswerButton, useSettlement } from './context.tsx';
import { YARD } from './text.ts';

export function StructureSlip({ built }: { built: Built }): ReactNode {
  const seated = useSettlement();
  const t = useText(YARD);
  const { plot, on, card } = built;
  const { needs } = seated.content.structures.get(card);
  const close = () => seated.open(null);
  return (
    <Inspector name={structureName(seated, built)} onClose={close}>
      <p className="small">{describeStructure(seated, built)}</p>
      {needs !== 'nothing' && !gridOf(seated).working.includes(built) && (
        <p className="bad small">
          {on ? `${t(`lacks.${needs}`)} ${t('remedy')}` : t('off')}
          <RuleMark rule="WW-SET-3" />
        </p>
      )}
      {seated.asked === 'build' && (
        <div className="row">
          {needs !== 'nothing' && (
            <AnswerButton answer={{ do: 'switch', plot }}>{t(on ? 'switchOff' : 'switchOn')}</AnswerButton>
          )}
          <AnswerButton answer={{ do: 'scrap', plot }} onAnswered={close}>
            {t('scrap')} <Caps amount={refundFor(seated, built)} />
          </AnswerButton>
        </div>
      )}
    </Inspector>
  );
}
