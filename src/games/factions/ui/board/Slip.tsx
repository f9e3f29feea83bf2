import type { ReactNode } from 'react';
import { offered } from '../../../../ui/deciding.ts';
import { Inspector } from '../../../../ui/Inspector.tsx';
import { useText } from '../../../../ui/preferences.ts';
import { AIM } from '../../rules/fields.ts';
import { isInPlay } from '../../rules/models.ts';
import { MIDDLE } from '../../rules/space/zones.ts';
import type { Token } from '../../rules/state.ts';
import { pieceName, sourceText } from '../../text/names.ts';
import { TokenAnswers } from '../bar/ActAnswers.tsx';
import { latestRoll } from '../pacing.ts';
import { Resolution } from '../panels/Resolution.tsx';
import { actorOf, isActing, NO_ATTACK, useTable } from '../table-context.ts';
import { AttackSheet } from './AttackSheet.tsx';
import { isOverlooked } from './taps.ts';
import { BOARD } from './text.ts';

const RULES = {
  search: 'rules/rummage',
  radiation: 'rules/radiation',
  terminal: 'rules/hack',
  distraction: 'ploys/animatronic-distraction',
};

/** What came of a roll is told last, and matters most. */
function showEnd(end: HTMLElement | null): void {
  end?.parentElement?.scrollTo({ top: end.parentElement.scrollHeight });
}

function AboutToken({ token: { id, kind, hidden, real, markers } }: { token: Token }): ReactNode {
  const seated = useTable();
  const t = useText(BOARD);
  const { state, decision } = seated;
  const isAsked = decision?.options.some((option) => 'other' in option && option.other === id);
  const mayGo = (kind === 'search' || kind === 'terminal') && !isAsked && offered(seated, 'move').length > 0;
  return (
    <>
      <p className="small">
        {sourceText(seated, kind === 'objective' ? `objectives/${state.objective}` : RULES[kind])}
      </p>
      {markers > 0 && <strong className="small">{t('markers', { count: markers })}</strong>}
      {real !== null &&
        (hidden && isOverlooked(seated) ? (
          <button type="button" className="button" onClick={() => seated.intend({ alone: true })}>
            {t('peek')}
          </button>
        ) : (
          <strong className="small">{t(real ? 'real' : 'decoy')}</strong>
        ))}
      {mayGo && <p className="small soft">{t('goNear')}</p>}
      <div className="row">
        <TokenAnswers only={id} />
      </div>
    </>
  );
}

/** What a player has tapped, or else the latest roll. `docked`, it lies above the model's card and not on the board. */
export function Slip({ docked }: { docked: boolean }): ReactNode {
  const seated = useTable();
  const t = useText(BOARD);
  const { intent, state, table, decision } = seated;
  const actor = actorOf(seated);
  const model = state.models[intent.piece ?? -1];
  const token = state.tokens.find(({ id }) => id === intent.piece);
  const { x = 0 } = (model ?? token ?? actor)?.at ?? {};
  const corner = docked ? 'ff-slip docked' : x < MIDDLE.x ? 'ff-slip right' : 'ff-slip';
  const close = () => seated.intend({ ...NO_ATTACK, piece: null, read: true, alone: false });
  const target = actor && isActing(decision) ? intent.target : null;
  if (target !== null || token || (model && isInPlay(model) && !docked)) {
    return (
      <Inspector
        name={target === AIM ? t('blast') : pieceName(seated, intent.piece ?? AIM)}
        corner={corner}
        onClose={close}
      >
        {token && <AboutToken token={token} />}
        {actor && target !== null && <AttackSheet model={actor} target={target} />}
        {model && target === null && (
          <button type="button" className="button" onClick={() => seated.showCard(model.id)}>
            {t('card')}
          </button>
        )}
      </Inspector>
    );
  }
  const events = intent.read || intent.point || model ? [] : latestRoll(table);
  return (
    events.length > 0 && (
      <Inspector name={t('stepByStep')} corner={corner} onClose={close}>
        <Resolution reading={seated} events={events} />
        <div key={events.length} ref={showEnd} />
      </Inspector>
    )
  );
}
