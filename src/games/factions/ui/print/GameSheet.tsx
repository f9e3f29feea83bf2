import type { ReactNode } from 'react';
import { countOf } from '../../../../engine/lists.ts';
import { localise } from '../../../../text/phrases.ts';
import { Icon } from '../../../../ui/Icon.tsx';
import { usePreferences, useText } from '../../../../ui/preferences.ts';
import type { Crew } from '../../content/crew.ts';
import { isRare, reputationOf } from '../../rules/crews/profile.ts';
import { CREW_WORDS } from '../../text/crews.ts';
import { useContent } from '../collection/content.ts';
import { MemberPerks, type MemberProps, TermChips } from '../crews/parts.tsx';
import { BUILDER } from '../crews/text.ts';
import { factionIcon } from '../icons.ts';
import { ploysInPlay, termsOfModels } from './glossary.ts';
import { Figures, Glossary, useMemberName, Weapons, Who } from './parts.tsx';

function Entry(props: MemberProps): ReactNode {
  return (
    <li aria-label={useMemberName(props.member)}>
      <Who {...props} />
      <Figures {...props} />
      <Weapons {...props} />
      <MemberPerks {...props} />
    </li>
  );
}

function Doses({ crew, rare }: { crew: Crew; rare: boolean }): ReactNode {
  const t = useText(BUILDER);
  const { chems } = useContent();
  const held = chems.all.filter((chem) => crew.chems.includes(chem.id) && isRare(chem, crew.figures) === rare);
  if (held.length === 0) return t('noChems');
  return (
    <TermChips shelf="chems" terms={held} figures={crew.figures} noteOn={({ id }) => ` ×${countOf(crew.chems, id)}`} />
  );
}

interface Props {
  crew: Crew;
  /** A campaign may count it otherwise (FF-STORY-8). */
  reputation?: number | undefined;
}

/** FF-CREW-7, on screen and on paper. */
export function GameSheet({ crew, reputation }: Props): ReactNode {
  const t = useText(BUILDER);
  const words = useText(CREW_WORDS);
  const { language } = usePreferences();
  const content = useContent();
  const { figures } = crew;
  const ploys = ploysInPlay(content, crew);
  const terms = [...termsOfModels(content, crew), ...crew.chems.map((id) => content.chems.get(id)), ...ploys];
  const fields = [
    ['faction', localise(content.factions.get(crew.faction).name, language)],
    ['player', crew.player.trim() || '–'],
    ['tier', crew.tier],
    ['reputation', reputation ?? reputationOf(content, crew)],
    ['commonChems', <Doses key="common" crew={crew} rare={false} />],
    ['rareChems', <Doses key="rare" crew={crew} rare />],
    ['ploys', <TermChips key="ploys" shelf="ploys" terms={ploys} figures={figures} />],
  ] as const;
  return (
    <section className="paper ff-sheet" aria-label={t('view.sheet')}>
      <header>
        <Icon shape={factionIcon(crew.faction)} />
        <h2 className="grow">{crew.name.trim() || words('unnamed')}</h2>
        <p className="label">{t('view.sheet')}</p>
      </header>
      <dl className="ff-sheet-fields">
        {fields.map(([key, value]) => (
          <div key={key}>
            <dt className="label">{t(key)}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      <ul className="ff-sheet-entries">
        {[...crew.models.entries()].map(([place, member]) => (
          <Entry key={place} member={member} figures={figures} />
        ))}
      </ul>
      <Glossary title={t('keywords')} terms={terms} figures={figures} />
    </section>
  );
}
