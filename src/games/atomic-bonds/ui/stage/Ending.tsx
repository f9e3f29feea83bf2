import type { ReactNode } from 'react';
import { localise } from '../../../../text/phrases.ts';
import { useText } from '../../../../ui/preferences.ts';
import { routes } from '../../../../ui/routes.ts';
import { Stage } from '../../../../ui/Stage.tsx';
import type { EventType } from '../../rules/events.ts';
import { ref } from '../../rules/fields.ts';
import { goalsDone } from '../../rules/goals.ts';
import { sideOf } from '../../rules/team.ts';
import { tell } from '../../text/log.ts';
import { nameOf, survivorName } from '../../text/names.ts';
import { Portrait } from '../Portrait.tsx';
import { type Seated, useTable } from '../table-context.ts';
import { SETUP } from '../text/setup.ts';

const MILESTONES: readonly EventType[] = [
  'objective',
  'goal',
  'mutation',
  'death',
  'eliminated',
  'recruit',
  'power',
  'setback',
];

/** The game's turning points, by round. */
function chronicleOf(seated: Seated): Map<number, string[]> {
  const rounds = new Map<number, string[]>();
  let round = 1;
  for (const event of seated.table.log.flatMap(({ events }) => events)) {
    if (event.type === 'round') round = event.amount ?? round;
    if (MILESTONES.includes(event.type)) rounds.set(round, [...(rounds.get(round) ?? []), tell(seated, event)]);
  }
  return rounds;
}

export function Ending({ fileActions }: { fileActions: ReactNode }): ReactNode {
  const seated = useTable();
  const t = useText(SETUP);
  const { state, language } = seated;
  const won = state.outcome === 'won';
  const finale = won ? state.finale : null;
  const actions = (
    <>
      {fileActions}
      <a className="button primary" href={routes.setup('atomic-bonds')}>
        {t('playAgain')}
      </a>
    </>
  );
  return (
    <Stage name={t(won ? 'victory' : 'defeat')} scene="ending" wide actions={actions}>
      <div className={won ? 'ending won' : 'ending'}>
        <h3>{finale ? localise(finale.title, language) : t(state.outcome === 'wipedOut' ? 'wipedOut' : 'overrun')}</h3>
        <p>{t('tally', { round: state.round, goals: goalsDone(seated), fights: state.tally.fights })}</p>
      </div>
      <p className="ab-story large">{localise(finale?.text ?? sideOf(seated, state.loyal).defeat, language)}</p>
      {state.memories.map(({ id, epilogue }) => epilogue && <p key={id}>{localise(epilogue, language)}</p>)}
      <ul className="ab-cards">
        {[...state.survivors.entries()].map(([seat, { card, kills, deaths, letters, mutation }]) => (
          <li key={seat} className="question small">
            <Portrait survivor={card} seat={seat} />
            <p>
              <strong>{survivorName(seated, seat)}</strong> {letters.join(' ')}
              <br />
              {t('record', { kills, deaths })}
              {mutation && ` · ${nameOf(seated, ref('mutations', mutation))}`}
            </p>
          </li>
        ))}
      </ul>
      <h3 className="label">{t('chronicle')}</h3>
      <dl className="ab-chronicle small">
        {[...chronicleOf(seated)].map(([round, lines]) => (
          <div key={round}>
            <dt>{t('round', { round })}</dt>
            <dd>{lines.join('\n')}</dd>
          </div>
        ))}
      </dl>
    </Stage>
  );
}
