import { type ReactNode, useState } from 'react';
import { Action } from '../../../../ui/Action.tsx';
import { offered } from '../../../../ui/deciding.ts';
import { useText } from '../../../../ui/preferences.ts';
import { Bar } from '../../../../ui/real-table/Bar.tsx';
import type { Gait } from '../../real-table/claims.ts';
import type { Decision } from '../../rules/game.ts';
import { currentAct } from '../../rules/models.ts';
import { DONE, type Option } from '../../rules/options.ts';
import { inchesOf } from '../../rules/ranges.ts';
import type { Model } from '../../rules/state.ts';
import { strideOf } from '../../rules/stride.ts';
import { pieceName } from '../../text/names.ts';
import { lengthName } from '../../text/solo.ts';
import { Answer } from '../Answer.tsx';
import { Speeds } from '../bar/ActAnswers.tsx';
import { questionOf } from '../bar/DecisionBar.tsx';
import { ICONS } from '../icons.ts';
import { preferred, useTable } from '../table-context.ts';
import { QUESTIONS } from '../text/questions.ts';
import { Attacks } from './Attacks.tsx';
import { Moving } from './Moving.tsx';
import { OtherActions } from './OtherActions.tsx';
import { Actor, Ask, PieceKey } from './parts.tsx';
import { TEXT } from './text.ts';

/** These have a key of their own. */
const MAIN: readonly Option['do'][] = ['attack', 'move', 'charge', 'done'];

/** What a model does next. Its attacks come first, so that one takes a single tap. */
export function Acting({ decision, model }: { decision: Decision; model: Model }): ReactNode {
  const seated = useTable();
  const [t, questions] = [useText(TEXT), useText(QUESTIONS)];
  const [opened, open] = useState<'charges' | 'other' | Gait>();
  const { as, actions } = currentAct(seated);
  const [move] = preferred(seated, offered(seated, 'move'));
  const charges = preferred(seated, offered(seated, 'charge'));
  const canAttack = offered(seated, 'attack').length > 0;
  const hasOther = decision.options.some((option) => !MAIN.includes(option.do));
  const lengths = ({ do: gait, quick }: Gait) => {
    const { open: length, difficult } = strideOf(seated, model, gait, quick);
    return { length: lengthName(seated, inchesOf(length)), difficult: lengthName(seated, inchesOf(difficult)) };
  };
  const key = (verb: string, shape: string, name: string, screen: typeof opened) => (
    <Action verb={verb} shape={shape} onClick={() => open(screen)}>
      {name}
    </Action>
  );
  const back = (
    <Action verb="back" onClick={() => open(undefined)}>
      {t('back')}
    </Action>
  );

  if (typeof opened === 'object') {
    const target = opened.do === 'charge' ? pieceName(seated, opened.target) : '';
    return (
      <>
        <Actor model={model} />
        <Ask>{t(`go.${opened.do}`, { ...lengths(opened), target })}</Ask>
        <p className="soft small">{t('difficult', lengths(opened))}</p>
        <Moving model={model} gait={opened} back={back} />
      </>
    );
  }
  if (opened) {
    return (
      <>
        <Actor model={model} />
        {opened === 'charges' && charges[0] && <Ask>{t('chargeWhom', lengths(charges[0]))}</Ask>}
        {opened === 'charges' ? (
          charges.map((charge) => (
            <PieceKey key={charge.target} id={charge.target} verb="aim" onClick={() => open(charge)} />
          ))
        ) : (
          <OtherActions model={model} />
        )}
        <Bar>{back}</Bar>
      </>
    );
  }
  return (
    <>
      <Actor model={model} />
      <Speeds />
      {as !== 'activation' && as !== 'getaway' && <Ask>{questionOf(seated, decision)}</Ask>}
      {as === 'activation' && actions === 0 && <Ask>{t('anythingElse')}</Ask>}
      {canAttack ? <Attacks model={model} /> : <OtherActions model={model} />}
      <Bar>
        <div className="wt-verbs">
          {move && key('plan', ICONS.move, t('move'), move)}
          {charges.length > 0 && key('charges', ICONS.charge, t('charge'), 'charges')}
          {canAttack && hasOther && key('other', ICONS.expertise, t('other'), 'other')}
          <Answer option={DONE} shape={ICONS.wait} primary={actions === 0}>
            {as === 'activation' ? t('endActivation') : questions(actions > 0 ? 'pass' : 'done')}
          </Answer>
        </div>
      </Bar>
    </>
  );
}
