import type { ReactNode } from 'react';
import { offered } from '../../../../ui/deciding.ts';
import { Inspector } from '../../../../ui/Inspector.tsx';
import { useText } from '../../../../ui/preferences.ts';
import { findMarker, isOnField } from '../../rules/models.ts';
import { holderOf } from '../../rules/scoring.ts';
import { originOf, skillsFor } from '../../rules/searching.ts';
import type { Marker, Model } from '../../rules/state.ts';
import { nameOf, pieceName, sideName } from '../../text/names.ts';
import { term } from '../../text/terms.ts';
import { Answer } from '../Answer.tsx';
import { MarkerAnswers } from '../bar/ActAnswers.tsx';
import { Condition } from '../Forces.tsx';
import { latestRoll } from '../pacing.ts';
import { Resolution } from '../Resolution.tsx';
import { actorOf, useTable } from '../table-context.ts';
import { BOARD } from '../text/board.ts';
import { TargetChoices } from './TargetChoices.tsx';

function AboutModel({ model }: { model: Model }): ReactNode {
  const seated = useTable();
  const t = useText(BOARD);
  const actor = actorOf(seated);
  const attacking = actor && actor.side !== model.side && ['act', 'walk'].includes(seated.decision?.about.topic ?? '');
  return (
    <>
      <div className="setting">
        <Condition model={model} />
        <button type="button" className="button ww-card-button" onClick={() => seated.showCard(model.id)}>
          {t('card')}
        </button>
      </div>
      {attacking && <TargetChoices model={actor} target={model} />}
      <div className="row">
        {offered(seated, 'ready')
          .filter((option) => option.model === model.id)
          .map((option) => (
            <Answer
              key={`${option.go}`}
              option={option}
              primary={option.go}
              tip={t(option.go ? 'activateTip' : 'waitTip')}
            >
              {t(option.go ? 'activate' : 'wait')}
            </Answer>
          ))}
        {[...offered(seated, 'activate'), ...offered(seated, 'react')]
          .filter((option) => option.model === model.id)
          .map((option) => (
            <Answer key={option.do} option={option} primary>
              {t(option.do)}
            </Answer>
          ))}
      </div>
    </>
  );
}

function AboutMarker({ marker }: { marker: Marker }): ReactNode {
  const seated = useTable();
  const t = useText(BOARD);
  const { language, state, decision } = seated;
  const origin = originOf(seated, marker);
  const holder = holderOf(seated, marker);
  const skills = origin?.kind === 'device' ? origin.skills : skillsFor(seated, marker, decision?.seat ?? state.side);
  return (
    <>
      <ul className="small">
        <li>{t(`about.${marker.kind}`)}</li>
        {origin?.kind === 'searchable' && origin.red && marker.kind === 'searchable' && (
          <li className="bad">{t('red')}</li>
        )}
        {holder !== null && <li>{t('heldBy', { side: sideName(seated, holder) })}</li>}
        {marker.secret && (
          <li>
            {t(marker.knownTo.length > 1 ? 'holds' : 'holdsSecretly', {
              find: term(language, `find.${marker.secret}`),
            })}
          </li>
        )}
        {skills.length > 0 && (
          <li>{t('takes', { skills: skills.map((skill) => term(language, `skill.${skill}`)).join(' / ') })}</li>
        )}
        {marker.cards.length > 0 && <li>{marker.cards.map((card) => nameOf(seated, `cards/${card}`)).join(', ')}</li>}
      </ul>
      <div className="row">
        <MarkerAnswers only={marker.id} />
      </div>
    </>
  );
}

/** What a player has tapped, or else the latest roll. */
export function Slip({ corner }: { corner: string }): ReactNode {
  const seated = useTable();
  const t = useText(BOARD);
  const { intent, state, table } = seated;
  const model = state.models[intent.piece ?? -1];
  const marker = findMarker(seated, intent.piece ?? -1);
  if (intent.piece !== null && (marker || (model && isOnField(model)))) {
    return (
      <Inspector
        name={pieceName(seated, intent.piece)}
        corner={corner}
        onClose={() => seated.intend({ piece: null, read: true })}
      >
        {model && <AboutModel key={model.id} model={model} />}
        {marker && <AboutMarker marker={marker} />}
      </Inspector>
    );
  }
  const events = intent.read || intent.point || intent.tool ? [] : latestRoll(table);
  return (
    events.length > 0 && (
      <Inspector name={t('stepByStep')} corner={corner} onClose={() => seated.intend({ read: true })}>
        <Resolution events={events} />
      </Inspector>
    )
  );
}
