import { type ReactNode, useState } from 'react';
import { at } from '../../../engine/lists.ts';
import { HUMAN } from '../../../host/save.ts';
import { localise, translator } from '../../../text/phrases.ts';
import { usePartner } from '../../../ui/online.ts';
import { usePreferences, useText } from '../../../ui/preferences.ts';
import { SeedField } from '../../../ui/SeedField.tsx';
import { Segments } from '../../../ui/Segments.tsx';
import type { SetupProps } from '../../../ui/screens.ts';
import { MAX_SURVIVORS, ref } from '../rules/fields.ts';
import type { AtomicBonds } from '../rules/game.ts';
import { newState } from '../rules/new-state.ts';
import { describeCard } from '../text/cards.ts';
import { nameOf, type Reader } from '../text/names.ts';
import { term } from '../text/terms.ts';
import { Portrait } from './Portrait.tsx';
import { useContent } from './packs/content.ts';
import { configOf, firstWishes, ScenarioFields } from './ScenarioFields.tsx';
import { SETUP } from './text/setup.ts';
import './setup.css';

const PLAYERS = ['absent', HUMAN, 'normal', 'strong'] as const;
type Player = (typeof PLAYERS)[number];

function giftsOf(reader: Reader, id: string): string[] {
  const { item, trait, letter, caps } = reader.content.survivors.get(id);
  const gear = item && `${nameOf(reader, ref('items', item))}: ${describeCard(reader, ref('items', item)).join('. ')}`;
  const t = translator(SETUP, reader.language);
  return [
    t('letter', { name: term(reader.language, `letter.${letter}`) }),
    ...(trait ? [t('trait', { name: term(reader.language, `trait.${trait}`) })] : []),
    ...(caps ? [t('caps', { caps })] : []),
    ...describeCard(reader, ref('survivors', id)),
    ...(gear ? [gear] : []),
  ];
}

export function Setup({ onStart }: SetupProps<AtomicBonds>): ReactNode {
  const t = useText(SETUP);
  const { language } = usePreferences();
  const content = useContent();
  const recruits = content.survivors.all;
  const [wishes, setWishes] = useState(() => firstWishes(content));
  const partner = usePartner();
  const [players, setPlayers] = useState<Player[]>(
    recruits.map((_, index) => (index === 0 ? HUMAN : index === 1 ? partner : 'absent')),
  );
  const [seed, setSeed] = useState('');
  const team = recruits.filter((_, index) => players[index] !== 'absent').map(({ id }) => id);
  const config = configOf(content, wishes, team.length > 0 ? team : [at(recruits, 0).id]);
  const reader = { content, language, state: newState(content, config) };
  // The survivors' cards lie below the fold, so the bar says whom the button would send out.
  const party = recruits.flatMap(({ name }, index) =>
    players[index] === 'absent' ? [] : `${localise(name, language)} (${t(at(players, index))})`,
  );
  const start = () =>
    onStart(
      config,
      players.filter((player) => player !== 'absent'),
      seed.trim(),
    );
  return (
    <main className="sections">
      <h1>Atomic Bonds</h1>
      <ScenarioFields reader={reader} config={config} wishes={wishes} onChange={setWishes} />
      <fieldset>
        <legend className="label">{t('survivors', { most: MAX_SURVIVORS })}</legend>
        <div className="ab-recruits">
          {recruits.map(({ id, name, text }, index) => {
            const seat = team.indexOf(id);
            const full = seat < 0 && team.length >= MAX_SURVIVORS;
            return (
              <section key={id} className={seat < 0 ? 'ab-recruit' : 'ab-recruit paper'}>
                <header className="question">
                  <Portrait survivor={id} seat={seat < 0 ? null : seat} />
                  <h2>{localise(name, language)}</h2>
                </header>
                <em className="small soft">{localise(text, language)}</em>
                <ul className="small grow">
                  {giftsOf(reader, id).map((line) => (
                    <li key={line}>{line}</li>
                  ))}
                </ul>
                <Segments
                  name={localise(name, language)}
                  value={at(players, index)}
                  options={PLAYERS.map((value) => ({ value, label: t(value), disabled: full && value !== 'absent' }))}
                  onChange={(player) => setPlayers(players.with(index, player))}
                />
              </section>
            );
          })}
        </div>
      </fieldset>
      <div className="ab-start">
        <p className="ab-party small">{party.join(' · ')}</p>
        <SeedField seed={seed} onChange={setSeed} />
        <button type="button" className="button primary large" disabled={team.length === 0} onClick={start}>
          {t(team.length > 0 ? 'start' : 'nobody')}
        </button>
      </div>
    </main>
  );
}
