import { type ReactNode, useState } from 'react';
import { localise } from '../../../../text/phrases.ts';
import { Dialog } from '../../../../ui/Dialog.tsx';
import { Icon } from '../../../../ui/Icon.tsx';
import { type Editing, Field, NameInput } from '../../../../ui/lists/editing.tsx';
import { usePreferences, useText } from '../../../../ui/preferences.ts';
import { RuleMark } from '../../../../ui/rules/links.tsx';
import { Segments } from '../../../../ui/Segments.tsx';
import type { Crew } from '../../content/crew.ts';
import { Printing } from '../../content/terms.ts';
import { asNew } from '../../rules/crews/check.ts';
import { BUDGET, capsOf, ploysOf } from '../../rules/crews/profile.ts';
import { CREW_WORDS } from '../../text/crews.ts';
import { useContent } from '../collection/content.ts';
import { factionIcon } from '../icons.ts';
import { FactionPicker } from './FactionPicker.tsx';
import { TermChips, Tick } from './parts.tsx';
import { BUILDER } from './text.ts';

export interface CrewProps {
  crew: Crew;
  editing: Editing<Crew>;
}

/** A crew that has nothing yet opens with the choice. */
export function FactionChoice({ crew, editing }: CrewProps): ReactNode {
  const content = useContent();
  const t = useText(BUILDER);
  const { language } = usePreferences();
  const [open, setOpen] = useState(crew.models.length === 0 && crew.name === '');
  const faction = content.factions.get(crew.faction);
  const choose = (id: string) => {
    if (id !== crew.faction) editing.change({ faction: id, models: [] });
    setOpen(false);
  };
  return (
    <div className="ff-crew-faction">
      <Icon shape={factionIcon(faction.id)} />
      <div className="stack tight list-wide">
        <h2>{localise(faction.name, language)}</h2>
        <p className={faction.incomplete ? 'bad small' : 'soft small'}>
          {faction.parent &&
            `${t('subfactionOf', { parent: localise(content.factions.get(faction.parent.id).name, language) })} `}
          {localise(faction.text, language)}
        </p>
        <div className="row">
          <span className="label">{t('ploys')}</span>
          <TermChips
            shelf="ploys"
            terms={faction.limits.resources ? [content.rules.get('resources')] : ploysOf(content, crew)}
            figures={crew.figures}
          />
        </div>
      </div>
      <button type="button" className="button" onClick={() => setOpen(true)}>
        {t('changeFaction')}
      </button>
      {open && (
        <Dialog title={t('faction')} onClose={() => setOpen(false)}>
          {crew.models.length > 0 && <p className="bad small">{t('factionWarning')}</p>}
          <FactionPicker onChoose={choose} />
        </Dialog>
      )}
    </div>
  );
}

export function Identity({ crew, editing }: CrewProps): ReactNode {
  const content = useContent();
  const t = useText(BUILDER);
  const unnamed = useText(CREW_WORDS)('unnamed');
  const experienced = crew.games > 0;
  const setExperienced = (on: boolean) => {
    const { name, player, ...rest } = on ? { ...crew, games: 1, caps: capsOf(content, crew) } : asNew(crew);
    editing.change(rest);
  };
  return (
    <div className="list-fields ff-crew-identity">
      <Field label={t('crewName')} wide>
        <NameInput
          label={t('crewName')}
          value={crew.name}
          placeholder={unnamed}
          onChange={(name) => editing.type({ name })}
        />
      </Field>
      <Field label={t('player')} wide>
        <NameInput label={t('player')} value={crew.player} onChange={(player) => editing.type({ player })} />
      </Field>
      <Field label={t('figures')}>
        <Segments
          name={t('figures')}
          value={crew.figures}
          options={Printing.options.map((value) => ({ value, label: t(`figures.${value}`) }))}
          onChange={(figures) => editing.change({ figures })}
        />
      </Field>
      <Tick checked={experienced} onChange={setExperienced}>
        <b>{t('experienced')}</b>
      </Tick>
      <p className="soft small">
        {t(experienced ? 'note.experienced' : 'note.new', { budget: BUDGET })}
        <RuleMark rule={experienced ? 'FF-CREW-1' : 'FF-CREW-2'} />
      </p>
    </div>
  );
}
