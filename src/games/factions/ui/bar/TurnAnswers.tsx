import { type ReactNode, useState } from 'react';
import { Action } from '../../../../ui/Action.tsx';
import { Dialog } from '../../../../ui/Dialog.tsx';
import { offered } from '../../../../ui/deciding.ts';
import { useText } from '../../../../ui/preferences.ts';
import { foeOf, Side } from '../../rules/fields.ts';
import { modelAt, tokensOf } from '../../rules/models.ts';
import { defenderOf } from '../../rules/scenarios/scenario.ts';
import { sideName } from '../../text/names.ts';
import { MARKS } from '../board/marks.ts';
import { useTable } from '../table-context.ts';
import { FaceButton } from './ActAnswers.tsx';
import { Answer } from './Answer.tsx';
import { Offers } from './Offers.tsx';
import { BAR } from './text.ts';

function Retreat({ side }: { side: Side }): ReactNode {
  const seated = useTable();
  const t = useText(BAR);
  const [asking, setAsking] = useState(false);
  const { state, content } = seated;
  const { scenario } = content.objectives.get(state.objective ?? '');
  const scores =
    scenario === 'stockpile-raid' || scenario === 'rumble' || (scenario === 'retrieval-run' && side === state.attacker);
  const costs = [
    t('retreatEnds'),
    tokensOf(seated, 'search').length > 0 &&
      t('retreatLoot', { foe: sideName(seated, foeOf(side)), count: tokensOf(seated, 'search').length }),
    scores && t('retreatPoints', { foe: sideName(seated, foeOf(side)) }),
    t(state.turf && side === defenderOf(seated) && state.mode === 'reach' ? 'retreatTurf' : 'retreatStory'),
  ];
  return (
    <>
      <Action verb="askRetreat" shape={MARKS.retreat} onClick={() => setAsking(true)}>
        {t('retreat')}
      </Action>
      {asking && (
        <Dialog title={t('retreatTitle')} onClose={() => setAsking(false)}>
          {costs.map((cost) => cost && <p key={cost}>{cost}</p>)}
          <div className="row">
            <button type="button" className="button primary" onClick={() => setAsking(false)}>
              {t('fightOn')}
            </button>
            <Answer option={{ do: 'retreat' }} shape={MARKS.retreat}>
              {t('retreatSure')}
            </Answer>
          </div>
        </Dialog>
      )}
    </>
  );
}

export function TurnAnswers(): ReactNode {
  const seated = useTable();
  const activations = offered(seated, 'activate');
  return (
    <>
      <div className="ff-faces">
        {activations.map((option) => (
          <FaceButton
            key={option.model}
            model={modelAt(seated, option.model)}
            verb="activate"
            onClick={() => seated.controls?.answer(option)}
          />
        ))}
      </div>
      <Offers />
    </>
  );
}

export function Passing(): ReactNode {
  const seated = useTable();
  const t = useText(BAR);
  return (
    <>
      {offered(seated, 'pass').map((option) => (
        <Answer
          key="pass"
          option={option}
          primary={offered(seated, 'activate').length === 0}
          shape={MARKS.pass}
          tip={t('passTip')}
        >
          {t('pass')}
        </Answer>
      ))}
      {offered(seated, 'retreat').length > 0 && <Retreat side={Side.parse(seated.decision?.seat)} />}
    </>
  );
}
