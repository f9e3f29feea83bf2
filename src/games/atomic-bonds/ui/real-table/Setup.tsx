import { type ReactNode, useState } from 'react';
import { HUMAN } from '../../../../host/save.ts';
import { localise } from '../../../../text/phrases.ts';
import { Icon } from '../../../../ui/Icon.tsx';
import { usePreferences, useText } from '../../../../ui/preferences.ts';
import { Stepper } from '../../../../ui/real-table/Stepper.tsx';
import { RuleMark } from '../../../../ui/rules/links.tsx';
import { SeedField } from '../../../../ui/SeedField.tsx';
import type { SetupProps } from '../../../../ui/screens.ts';
import { Toggle } from '../../../../ui/Toggle.tsx';
import { FACTIONS, type Faction } from '../../content/terms.ts';
import { SCENARIOS, SURVIVORS, withId } from '../../real-table/box.ts';
import type { Companion } from '../../real-table/edition.ts';
import { type Config, hasTwoMaps } from '../../real-table/setup.ts';
import { GOALS_REVEALED, MOST } from '../../real-table/state.ts';
import { word } from '../../real-table/text/names.ts';
import { MAX_SURVIVORS, POWER_LIMIT } from '../../rules/fields.ts';
import { KIND_ICONS } from '../icons.ts';
import { Portrait } from '../Portrait.tsx';
import { Keys, LetterKeys } from './controls.tsx';
import { ownDice } from './own-dice.ts';
import { TEXT } from './text.ts';

type Team = Config['survivors'];

function TeamFields({ team, onChange }: { team: Team; onChange(team: Team): void }): ReactNode {
  const t = useText(TEXT);
  const { language } = usePreferences();
  const cards = team.map(({ card }) => card);
  const nameOf = (card: string) => localise(withId(SURVIVORS, card).name, language);
  const pick = (card: string) => {
    if (cards.includes(card)) onChange(team.filter((each) => each.card !== card));
    else if (team.length < MAX_SURVIVORS) onChange([...team, { card, letters: [withId(SURVIVORS, card).letter] }]);
  };
  return (
    <div className="stack">
      <Keys name={t('team')} size="broad" values={SURVIVORS.map(({ id }) => id)} chosen={cards} onPick={pick}>
        {(card) => (
          <>
            <Portrait survivor={card} seat={cards.includes(card) ? cards.indexOf(card) : null} />
            <span>{nameOf(card)}</span>
          </>
        )}
      </Keys>
      {team.length > 0 && (
        <p className="small soft">
          {t('lettersHint')}
          <RuleMark rule="AB-SET-5" />
        </p>
      )}
      {team.map(({ card, letters }, seat) => (
        <LetterKeys
          key={card}
          name={`${seat + 1}. ${nameOf(card)}`}
          value={letters}
          onChange={(chosen) => onChange(team.with(seat, { card, letters: chosen }))}
        />
      ))}
    </div>
  );
}

export function Setup({ onStart }: SetupProps<Companion>): ReactNode {
  const t = useText(TEXT);
  const reader = usePreferences();
  const [scenario, setScenario] = useState('commonwealth');
  const [largeMap, setLargeMap] = useState(false);
  const [loyal, setLoyal] = useState<Faction>('star');
  const [survivors, setSurvivors] = useState<Team>([]);
  const [goals, setGoals] = useState<number>();
  const [lastSpace, setLastSpace] = useState(POWER_LIMIT);
  const [seed, setSeed] = useState('');
  // AB-SCEN-5
  const goalsRequired = goals ?? Math.max(1, survivors.length);
  const missing =
    survivors.length === 0 ? 'nobody' : survivors.some(({ letters }) => letters.length === 0) && 'noLetter';
  const start = () =>
    onStart(
      { scenario, largeMap, loyal, survivors, goalsRequired, lastSpace, dice: ownDice() },
      survivors.map(() => HUMAN),
      seed.trim(),
    );
  return (
    <main className="sections ab-books">
      <header className="stack tight">
        <h1>{t('setupTitle')}</h1>
        <p className="soft">{t('setupPitch')}</p>
      </header>
      <div className="ab-columns">
        <div className="stack">
          <Keys
            name={t('scenario')}
            size="broad"
            values={SCENARIOS.map(({ id }) => id)}
            chosen={[scenario]}
            onPick={setScenario}
          >
            {(id) => localise(withId(SCENARIOS, id).name, reader.language)}
          </Keys>
          {hasTwoMaps(scenario) && (
            <Toggle on={largeMap} onChange={setLargeMap}>
              {t('largeMap')}
            </Toggle>
          )}
          <Keys name={word(reader, 'field.loyal')} size="broad" values={FACTIONS} chosen={[loyal]} onPick={setLoyal}>
            {(faction) => (
              <>
                <Icon shape={KIND_ICONS[faction]} />
                {word(reader, `faction.${faction}`)}
              </>
            )}
          </Keys>
        </div>
        <TeamFields team={survivors} onChange={setSurvivors} />
        <fieldset className="stack tight">
          <legend className="label">{t('fromSheet')}</legend>
          <Stepper
            name={word(reader, 'field.goalsRequired')}
            value={goalsRequired}
            least={1}
            most={GOALS_REVEALED}
            rule="AB-COOP-2"
            onChange={setGoals}
          />
          <Stepper
            name={word(reader, 'field.lastSpace')}
            value={lastSpace}
            least={2}
            most={MOST.lastSpace}
            onChange={setLastSpace}
          />
        </fieldset>
      </div>
      <div className="ab-start">
        <SeedField seed={seed} onChange={setSeed} />
        <button type="button" className="button primary large" disabled={!!missing} onClick={start}>
          {t(missing || 'start')}
        </button>
      </div>
    </main>
  );
}
