import { type ReactNode, useRef, useState } from 'react';
import { HUMAN } from '../../../../host/save.ts';
import { IconButton, UI_ICONS } from '../../../../ui/Icon.tsx';
import { LineupPage, OptionCard, StartBar } from '../../../../ui/lineup/parts.tsx';
import { usePartner } from '../../../../ui/online.ts';
import { useText } from '../../../../ui/preferences.ts';
import { routes } from '../../../../ui/routes.ts';
import { SeedField } from '../../../../ui/SeedField.tsx';
import type { SetupProps } from '../../../../ui/screens.ts';
import type { Settings } from '../../campaign/rules/commands.ts';
import { type Campaign, factionsCampaign } from '../../campaign/rules/game.ts';
import { MOST_ACTIVE } from '../../campaign/rules/state.ts';
import type { Mode } from '../../content/terms.ts';
import { useContent } from '../collection/content.ts';
import { Tick } from '../crews/parts.tsx';
import { GAME } from '../crews/store.ts';
import { SETUP } from '../setup/text.ts';
import { problemWith } from './desk.ts';
import { type Entrant, EntrantCard, entryOf, freshOffer, useOffers } from './Entrant.tsx';
import { Button, Refusal } from './parts.tsx';
import { SettingsFields } from './Settings.tsx';
import { WORDS } from './text.ts';

const MODES = ['reach', 'control'] as const;
const USUAL_CREWS = ['survivors', 'wasteland-raiders', 'brotherhood-of-steel', 'super-mutants'];

export function Setup({ onStart }: SetupProps<Campaign>): ReactNode {
  const t = useText(WORDS);
  const content = useContent();
  const build = useText(SETUP)('build');
  const offers = useOffers();
  const reason = useRef<HTMLDivElement>(null);
  const [mode, setMode] = useState<Mode>('reach');
  const [settings, setSettings] = useState<Settings>({ name: '', dice: 'app', parkRules: false });
  const amongBots = usePartner() !== HUMAN;
  const [entrants, setEntrants] = useState<Entrant[]>(
    USUAL_CREWS.map((offer, index) => ({ offer, bot: amongBots && index > 0 })),
  );
  const [starter, setStarter] = useState(false);
  const [seed, setSeed] = useState('');

  const crews = entrants.map((entrant) => entryOf(offers, entrant));
  const config = { mode, printing: starter ? 'starter' : 'current', settings, crews } as const;
  const problem = problemWith(() => factionsCampaign(content).setup(config));
  const factions = crews.map(({ crew }) => crew.faction);
  const add = () =>
    setEntrants([...entrants, { offer: freshOffer(offers, factions), bot: entrants.at(-1)?.bot ?? true }]);

  return (
    <LineupPage game="Factions" title={t('title')}>
      <p>{t('pitch')}</p>
      <fieldset className="fc">
        <legend className="label">{t('mode')}</legend>
        <div className="stack">
          <div className="lineup-scenarios">
            {MODES.map((each) => (
              <OptionCard key={each} group="mode" checked={each === mode} onPick={() => setMode(each)}>
                <strong>{t(`mode.${each}`)}</strong>
                {t(`about.${each}`)}
              </OptionCard>
            ))}
          </div>
          <SettingsFields mode={mode} settings={settings} onChange={setSettings} />
        </div>
      </fieldset>
      <fieldset className="fc">
        <legend className="label">{t('crews')}</legend>
        <div className="stack">
          <div className="lineup-pair">
            {[...entrants.entries()].map(([id, entrant]) => (
              <EntrantCard key={id} {...{ id, offers, entrant }} onChange={(to) => setEntrants(entrants.with(id, to))}>
                <IconButton
                  shape={UI_ICONS.remove}
                  name={t('drop', { name: entryOf(offers, entrant).crew.name })}
                  disabled={entrants.length <= 2}
                  onClick={() => setEntrants(entrants.toSpliced(id, 1))}
                />
              </EntrantCard>
            ))}
          </div>
          <Refusal problem={problem} />
          <div ref={reason} className="row">
            <Button disabled={entrants.length >= MOST_ACTIVE} onClick={add}>
              {t('addCrew')}
            </Button>
            <a className="button" href={routes.tool('forces', GAME)}>
              {build}
            </a>
          </div>
        </div>
      </fieldset>
      <SeedField seed={seed} onChange={setSeed}>
        <Tick checked={starter} onChange={setStarter}>
          {t('starter')}
        </Tick>
      </SeedField>
      <StartBar
        obstacle={!!problem && t('blocked')}
        onExplain={() => reason.current?.scrollIntoView({ block: 'center' })}
      >
        <button
          type="button"
          className="button primary large"
          disabled={!!problem}
          onClick={() => onStart(config, [HUMAN, 'normal'], seed.trim())}
        >
          {t('begin')}
        </button>
      </StartBar>
    </LineupPage>
  );
}
