import type { ReactNode } from 'react';
import { distinct } from '../../../../engine/lists.ts';
import { listOf, localise, translator } from '../../../../text/phrases.ts';
import { isHuman, isWatchedOnly } from '../../../../ui/deciding.ts';
import { Banner, EndingStage } from '../../../../ui/Ending.tsx';
import { eventsOf } from '../../../../ui/log-lines.ts';
import { LuckChart } from '../../../../ui/luck/LuckChart.tsx';
import { useText } from '../../../../ui/preferences.ts';
import { FACTIONS } from '../../content/terms.ts';
import { handOf } from '../../rules/agendas.ts';
import type { EventType } from '../../rules/events.ts';
import { POWER_LIMIT, ref } from '../../rules/fields.ts';
import { goalsDone } from '../../rules/goals.ts';
import { influenceOf, influenceToWin, seatsByInfluence } from '../../rules/influence.ts';
import { isBonded, isCompetitive } from '../../rules/mode.ts';
import { powerOf } from '../../rules/power.ts';
import { sideOf } from '../../rules/team.ts';
import { endingOf, survivorNames, tell } from '../../text/log.ts';
import { diceRecordOf } from '../../text/luck.ts';
import { factionName, nameOf, survivorName } from '../../text/names.ts';
import { AgendaCard } from '../Agendas.tsx';
import { Portrait } from '../Portrait.tsx';
import { type Seated, useTable } from '../table-context.ts';
import { RIVALS } from '../text/rivals.ts';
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
  for (const event of eventsOf(seated.table.log)) {
    if (event.type === 'round') round = event.amount ?? round;
    if (MILESTONES.includes(event.type)) rounds.set(round, [...(rounds.get(round) ?? []), tell(seated, event)]);
  }
  return rounds;
}

/** The stage's name, and the ending's title and text. */
function verdictOf(seated: Seated): { name: string; title: string; text: string[] } {
  const { state, language } = seated;
  const [t, rivals] = [translator(SETUP, language), translator(RIVALS, language)];
  const won = state.outcome === 'won';
  const lost = t(state.outcome === 'wipedOut' ? 'wipedOut' : 'overrun');
  if (!isCompetitive(seated)) {
    const { title, text } = endingOf(seated);
    if (won) return { name: t('victory'), title: localise(title, language), text: [localise(text, language)] };
    return { name: t('defeat'), title: lost, text: [localise(sideOf(seated, state.loyal).defeat, language)] };
  }
  const story = state.finale ? [localise(state.finale.text, language)] : [];
  if (state.winners) {
    const who = survivorNames(seated, state.winners);
    const name = t(
      state.winners.some((seat) => isHuman(seated.table, seat)) || isWatchedOnly(seated.table) ? 'victory' : 'defeat',
    );
    return {
      name,
      title: rivals('winners', { who, count: state.winners.length }),
      text: [...story, rivals('crowned', { who })],
    };
  }
  const ahead = FACTIONS.filter((faction) => powerOf(seated, faction) >= POWER_LIMIT).map((faction) =>
    factionName(seated, faction),
  );
  const end = ahead.length > 0 ? [rivals('prevailed', { faction: listOf(ahead, language) })] : [];
  return { name: rivals('nobody'), title: lost, text: [...story, ...end] };
}

/** Every hand, now that it is no secret. */
function Hands(): ReactNode {
  const seated = useTable();
  const t = useText(RIVALS);
  return seatsByInfluence(seated).map((seat) => (
    <section key={seat} className="stack tight">
      <h3 className="label">
        {t('hand', { who: survivorName(seated, seat), have: influenceOf(seated, seat), need: influenceToWin(seated) })}
      </h3>
      <div className="ab-cards">
        {handOf(seated, seat).map((card) => (
          <AgendaCard key={card} card={card} seat={seat} />
        ))}
      </div>
    </section>
  ));
}

export function Ending({ fileActions }: { fileActions: ReactNode }): ReactNode {
  const seated = useTable();
  const t = useText(SETUP);
  const { state, language } = seated;
  const { name, title, text } = verdictOf(seated);

  return (
    <EndingStage name={name} game="atomic-bonds" again={t('playAgain')} fileActions={fileActions}>
      <Banner title={title} won={name === t('victory')}>
        {t(isBonded(seated) ? 'tally' : 'tallyPlain', {
          round: state.round,
          goals: goalsDone(seated),
          fights: state.tally.fights,
        })}
      </Banner>
      {text.map((line) => (
        <p key={line} className="ab-story large">
          {line}
        </p>
      ))}
      {isCompetitive(seated) && <Hands />}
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
      <LuckChart record={diceRecordOf(seated, eventsOf(seated.table.log))} seats />
      <h3 className="label">{t('chronicle')}</h3>
      <dl className="ab-chronicle small">
        {[...chronicleOf(seated)].map(([round, lines]) => (
          <div key={round}>
            <dt>{t('round', { round })}</dt>
            <dd>{distinct(lines).join('\n')}</dd>
          </div>
        ))}
      </dl>
    </EndingStage>
  );
}
