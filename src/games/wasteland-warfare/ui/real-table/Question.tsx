import type { ReactNode } from 'react';
import { at } from '../../../../engine/lists.ts';
import { offered } from '../../../../ui/deciding.ts';
import { Icon } from '../../../../ui/Icon.tsx';
import { useText } from '../../../../ui/preferences.ts';
import { Bar } from '../../../../ui/real-table/Bar.tsx';
import type { Decision } from '../../rules/game.ts';
import { modelsOnField } from '../../rules/models.ts';
import { DONE } from '../../rules/options.ts';
import { pieceName, sideName } from '../../text/names.ts';
import { Answer } from '../Answer.tsx';
import { Answers } from '../bar/Answers.tsx';
import { questionOf } from '../bar/DecisionBar.tsx';
import { ICONS } from '../icons.ts';
import { useTable } from '../table-context.ts';
import { QUESTIONS } from '../text/questions.ts';
import { Acting } from './Acting.tsx';
import { Attacks } from './Attacks.tsx';
import { Facts } from './Facts.tsx';
import { Layout } from './Layout.tsx';
import { Actor, Ask, PieceKey } from './parts.tsx';
import { Solo } from './Solo.tsx';
import { TEXT } from './text.ts';

interface Props {
  decision: Decision;
}

function Deployment({ decision }: Props): ReactNode {
  const seated = useTable();
  const t = useText(TEXT);
  const hasAi = seated.state.armies.some(({ solo }) => solo);
  return (
    <>
      <Ask>{t('deploy', { side: sideName(seated, decision.seat) })}</Ask>
      {hasAi && <p className="soft small">{t('deployAi')}</p>}
      <Layout />
      <Bar>
        <Answer option={at(decision.options, 0)} primary>
          {t('deployed')}
        </Answer>
      </Bar>
    </>
  );
}

function Turn({ decision: { seat } }: Props): ReactNode {
  const seated = useTable();
  const t = useText(TEXT);
  const ready = modelsOnField(seated, seat).filter(({ status }) => status === 'ready');
  return (
    <>
      <Ask>{t('turn')}</Ask>
      {offered(seated, 'ready')
        .filter(({ go }) => go)
        .map((option) => (
          <div key={option.model} className="wt-turn">
            <PieceKey id={option.model} verb="ready" onClick={() => seated.controls?.answer(option)} />
            <button
              type="button"
              className="button"
              data-answer="wait"
              aria-label={t('waitWith', { who: pieceName(seated, option.model) })}
              onClick={() => seated.controls?.answer({ ...option, go: false })}
            >
              <Icon shape={ICONS.wait} />
              {t('wait')}
            </button>
          </div>
        ))}
      {ready.length > 0 && (
        <p className="soft small">{t('alsoReady', { who: ready.map(({ id }) => pieceName(seated, id)).join(', ') })}</p>
      )}
      {offered(seated, 'ready').some(({ go }) => !go) && <p className="soft small">{t('turnNote')}</p>}
    </>
  );
}

function Choice({ decision }: Props): ReactNode {
  const seated = useTable();
  const t = useText(QUESTIONS);
  const { topic, model } = decision.about;
  const actor = seated.state.models[model ?? -1];
  const models = topic === 'getaway' ? [] : [...offered(seated, 'activate'), ...offered(seated, 'react')];
  return (
    <>
      <Ask>{questionOf(seated, decision)}</Ask>
      {topic === 'walk' && actor && <Attacks model={actor} />}
      {models.map((option) => (
        <PieceKey
          key={option.model}
          id={option.model}
          verb={option.do}
          onClick={() => seated.controls?.answer(option)}
        />
      ))}
      <Bar>
        {topic === 'walk' || topic === 'react' ? (
          <Answer option={DONE}>{t(topic === 'walk' ? 'ceaseFire' : 'noReaction')}</Answer>
        ) : (
          models.length === 0 && <Answers decision={decision} />
        )}
      </Bar>
    </>
  );
}

/** The decision that is put to somebody at this screen. */
export function Question({ decision }: Props): ReactNode {
  const seated = useTable();
  const { topic, model, facts } = decision.about;
  const actor = seated.state.models[model ?? -1];
  if (topic === 'deploy') return <Deployment decision={decision} />;
  if (facts) return <Facts facts={facts} />;
  if (actor && at(seated.state.armies, decision.seat).solo) return <Solo decision={decision} model={actor} />;
  if (actor && topic === 'act') return <Acting decision={decision} model={actor} />;
  return (
    <>
      {actor ? (
        <Actor model={actor} />
      ) : (
        <p className={`wt-side ww-army side-${decision.seat}`}>{sideName(seated, decision.seat)}</p>
      )}
      {topic === 'turn' ? <Turn decision={decision} /> : <Choice decision={decision} />}
    </>
  );
}
