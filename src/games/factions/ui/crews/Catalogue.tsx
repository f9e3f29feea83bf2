import type { ReactNode } from 'react';
import { same } from '../../../../engine/json.ts';
import { localise } from '../../../../text/phrases.ts';
import { Icon } from '../../../../ui/Icon.tsx';
import { newlyBroken, Objection } from '../../../../ui/lists/parts.tsx';
import { usePreferences, useText } from '../../../../ui/preferences.ts';
import type { ModelClass, WeaponSet } from '../../content/cards.ts';
import { type Crew, type Member, MODEL_LIMIT } from '../../content/crew.ts';
import type { Breach } from '../../rules/crews/breaches.ts';
import { checkCrew, classesOf, recruit } from '../../rules/crews/check.ts';
import { setOf, setsOf } from '../../rules/crews/profile.ts';
import { CREW_WORDS, setName } from '../../text/crews.ts';
import { useContent } from '../collection/content.ts';
import { classIcon } from '../icons.ts';
import { SpecialRow } from '../Profile.tsx';
import { MemberWeapons, TermChips } from './parts.tsx';
import { BUILDER } from './text.ts';

interface Props {
  crew: Crew;
  onAdd(member: Member): void;
}

interface OfferProps extends Props {
  modelClass: ModelClass;
  set: WeaponSet;
  /** What the crew breaks already. */
  known: readonly Breach[];
}

/** One that would break a limit is dimmed and says why, but can be had: a crew may be built in any order. */
function Offer({ crew, modelClass, set, known, onAdd }: OfferProps): ReactNode {
  const content = useContent();
  const t = useText(BUILDER);
  const { language } = usePreferences();
  const member = recruit(modelClass.id, set.weapons);
  const broken = newlyBroken(known, checkCrew(content, { ...crew, models: [...crew.models, member] }));
  const objections = broken.map(({ explain }) => explain(language));
  const count = crew.models.filter(
    (other) => other.class === modelClass.id && same(setOf(content, other, crew.figures), set),
  ).length;
  const names = { modelClass: localise(modelClass.name, language), set: setName(content, set.weapons).name[language] };
  return (
    <li>
      <div className="grow">
        <MemberWeapons member={member} figures={crew.figures} inList />
      </div>
      {count > 0 && (
        <b className="good small" data-tip={t('inCrew', { count })}>
          {count}×
        </b>
      )}
      <Objection text={objections.join('\n')} rule={broken[0]?.rule} />
      <button
        type="button"
        className={objections.length > 0 ? 'button ff-crew-add' : 'button ff-crew-add primary'}
        aria-label={`${t('add', names)}, ${t('adds', { rating: set.rating })}`}
        aria-description={objections.join(' ') || undefined}
        data-tip={objections.join('\n') || undefined}
        disabled={crew.models.length >= MODEL_LIMIT}
        onClick={() => onAdd(member)}
      >
        +{set.rating}
      </button>
    </li>
  );
}

/** The Faction's Classes, each with its figures and its Weapon Sets. */
export function Catalogue({ crew, onAdd }: Props): ReactNode {
  const content = useContent();
  const t = useText(BUILDER);
  const words = useText(CREW_WORDS);
  const { language } = usePreferences();
  const known = checkCrew(content, crew);
  return classesOf(content, crew.faction).map((modelClass) => (
    <div key={modelClass.id} className="paper ff-crew-class">
      <header>
        <Icon shape={classIcon(modelClass.id)} />
        <h3>{localise(modelClass.name, language)}</h3>
        <span className="soft small grow">
          {words(modelClass.role)}
          {modelClass.gruntShare && `, ${t('halfAtMost')}`}
          {modelClass.most && `, ${t('atMost', { most: modelClass.most })}`}
        </span>
      </header>
      <SpecialRow special={modelClass.special} health={modelClass.health} />
      <TermChips shelf="perks" terms={modelClass.perks.map((id) => content.perks.get(id))} figures={crew.figures} />
      <ul>
        {setsOf(modelClass, crew.figures).map((set) => (
          <Offer key={set.weapons.join()} {...{ crew, modelClass, set, known, onAdd }} />
        ))}
      </ul>
    </div>
  ));
}
