import type { ReactNode } from 'react';
import { type Language, localise } from '../../../../text/phrases.ts';
import { Icon } from '../../../../ui/Icon.tsx';
import { Choice, Figure, Folded, Group, Part } from '../../../../ui/packs/collection/fields.tsx';
import { useFilling } from '../../../../ui/packs/collection/form-context.ts';
import type { CardScreens } from '../../../../ui/packs/collection/kind.ts';
import { Picks, Rows } from '../../../../ui/packs/collection/list-fields.tsx';
import { byName } from '../../../../ui/packs/collection/options.ts';
import { usePreferences, useText } from '../../../../ui/preferences.ts';
import { ModelClass } from '../../content/cards.ts';
import type { Content } from '../../content/content.ts';
import { STATS } from '../../content/terms.ts';
import { CREW_WORDS, STAT_NAMES } from '../../text/crews.ts';
import { TermChips } from '../crews/parts.tsx';
import { classIcon } from '../icons.ts';
import { SpecialRow, WeaponLine } from '../Profile.tsx';
import { useContent } from './content.ts';
import { BLANK_SET, factionOf } from './forms/model-class.ts';
import { OWN } from './text.ts';

function kindOf(content: Content, id: string, language: Language): string {
  return [factionOf(content, id, language), CREW_WORDS[content.classes.get(id).role][language]]
    .filter(Boolean)
    .join(' · ');
}

function Sets({ path }: { path: string }): ReactNode {
  const t = useText(OWN);
  const words = useText(CREW_WORDS);
  const options = byName(useContent().weapons.all, usePreferences().language);
  return (
    <Rows path={path} label={t('sets')} row={t('set')} most={12} blank={{ ...BLANK_SET, weapons: [] }}>
      {(row) => (
        <>
          <Picks
            path={`${row}.weapons`}
            label={words('weapons')}
            options={options}
            maker={{ form: 'weapon', label: t('newWeapon') }}
          />
          <Figure path={`${row}.rating`} label={words('rating')} />
          <Figure path={`${row}.most`} label={t('sharers')} placeholder={t('usual')} />
        </>
      )}
    </Rows>
  );
}

function Fields(): ReactNode {
  const t = useText(OWN);
  const words = useText(CREW_WORDS);
  const { language } = usePreferences();
  const { factions, perks } = useContent();
  const { role, sets } = useFilling().draft;
  const roles = ModelClass.shape.role.options.map((value) => ({ value, label: words(value) }));
  const shares = ModelClass.shape.gruntShare.unwrap().options.map((value) => ({ value, label: t(value) }));
  return (
    <>
      <Choice
        path="faction"
        label={t('faction')}
        options={byName(factions.all, language)}
        none={{ label: t('noFaction'), value: null }}
      />
      <Choice path="role" label={t('role')} options={roles} />
      <Group title="S.P.E.C.I.A.L." tight>
        {STATS.map((stat) => (
          <Figure key={stat} path={`special.${stat}`} label={STAT_NAMES[stat][language]} short={stat} />
        ))}
      </Group>
      <Figure path="health" label={STAT_NAMES.health[language]} />
      <Picks path="perks" label={t('perks')} options={byName(perks.all, language)} />
      <Sets path="sets" />
      <Folded title={t('more')} paths={['most', 'starterSets']}>
        <Figure path="most" label={t('most')} placeholder={t('any')} />
        {role === 'grunt' && (
          <Choice path="gruntShare" label={t('share')} options={shares} none={{ label: t('any') }} />
        )}
        <Part path="starterSets" label={t('starterSets')} on={sets}>
          <Sets path="starterSets" />
        </Part>
      </Folded>
    </>
  );
}

function Preview({ id }: { id: string }): ReactNode {
  const words = useText(CREW_WORDS);
  const { language } = usePreferences();
  const content = useContent();
  const { name, special, health, perks, sets } = content.classes.get(id);
  return (
    <article className="paper own-card stack tight">
      <header className="row">
        <Icon shape={classIcon(id)} />
        <h3>{localise(name, language)}</h3>
        <span className="soft">{kindOf(content, id, language)}</span>
      </header>
      <SpecialRow special={special} health={health} />
      <TermChips shelf="perks" terms={perks.map((perk) => content.perks.get(perk))} figures="current" />
      {sets.map(({ weapons, rating }) => (
        <div key={weapons.join()} className="row">
          <div className="grow">
            {weapons.map((weapon) => (
              <WeaponLine key={weapon} focusable content={content} weapon={content.weapons.get(weapon)} />
            ))}
          </div>
          <b data-tip={words('rating')}>{rating}</b>
        </div>
      ))}
    </article>
  );
}

export const MODEL_CLASS: CardScreens = {
  Fields,
  Preview,
};
