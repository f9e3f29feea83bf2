import type { ReactNode } from 'react';
import { range } from '../../../../engine/lists.ts';
import { localise } from '../../../../text/phrases.ts';
import { Icon } from '../../../../ui/Icon.tsx';
import { usePreferences, useText } from '../../../../ui/preferences.ts';
import type { Term } from '../../content/cards.ts';
import type { Member } from '../../content/crew.ts';
import type { Printing } from '../../content/terms.ts';
import { abilities } from '../../rules/abilities/registry.ts';
import { profileOf } from '../../rules/crews/profile.ts';
import { HARM_LIMIT } from '../../rules/damage.ts';
import { CREW_WORDS, memberName } from '../../text/crews.ts';
import { useContent } from '../collection/content.ts';
import { type MemberProps, MemberSpecial } from '../crews/parts.tsx';
import { BUILDER } from '../crews/text.ts';
import { classIcon } from '../icons.ts';
import { WeaponLine } from '../Profile.tsx';
import { glossaryOf, weaponsInPlay } from './glossary.ts';
import './sheet.css';

/** Boxes to tick on paper. */
export function Track({ name, boxes, ticked = 0 }: { name?: string; boxes: number; ticked?: number }): ReactNode {
  return (
    <span className="ff-sheet-track" role="img" aria-label={name ? `${name}: ${boxes}` : `${ticked} / ${boxes}`}>
      {name}
      {range(boxes).map((box) => (
        <i key={box} className={box < ticked ? 'ticked' : undefined} />
      ))}
    </span>
  );
}

export function Tracks({ harm, injuries }: { harm: number; injuries: number }): ReactNode {
  const t = useText(BUILDER);
  return (
    <div className="ff-sheet-tracks soft">
      <Track name={t('harm')} boxes={harm} />
      <Track name={t('injuries')} boxes={injuries} />
    </div>
  );
}

export function useMemberName(member: Member): string {
  return memberName(useContent(), member).name[usePreferences().language];
}

export function Who({ member, figures }: MemberProps): ReactNode {
  const t = useText(BUILDER);
  const words = useText(CREW_WORDS);
  const { language } = usePreferences();
  const content = useContent();
  const { name: className, role } = content.classes.get(member.class);
  const notes = [
    member.name.trim() && localise(className, language),
    words(role),
    `${words('rating')}\u00a0${profileOf(content, member, figures).rating}`,
    member.upgrades.length > 0 && t('upgradeCount', { count: member.upgrades.length }),
    member.absent && t('absent'),
  ];
  return (
    <div className="ff-sheet-who">
      <Icon shape={classIcon(member.class)} />
      <div className="grow">
        <h3>{useMemberName(member)}</h3>
        <p className="soft small">{notes.filter(Boolean).join('\u00a0· ')}</p>
      </div>
    </div>
  );
}

export function Figures({ member, figures }: MemberProps): ReactNode {
  const { health, perks } = profileOf(useContent(), member, figures);
  const raised = perks.map((id) => abilities().get(`perks/${id}`)?.own?.harmLimit);
  const harmLimit = Math.max(HARM_LIMIT, ...raised.filter((limit) => typeof limit === 'number'));
  return (
    <div className="stack tight">
      <MemberSpecial member={member} figures={figures} />
      <Tracks harm={harmLimit} injuries={health} />
    </div>
  );
}

export function Weapons({ member, figures }: MemberProps): ReactNode {
  const content = useContent();
  return (
    <div className="stack tight ff-sheet-weapons">
      {weaponsInPlay(content, member).map((weapon) => (
        <WeaponLine key={weapon.id} focusable content={content} weapon={weapon} printing={figures} />
      ))}
    </div>
  );
}

export function Glossary({ title, terms, figures }: { title: string; terms: Term[]; figures: Printing }): ReactNode {
  const { language } = usePreferences();
  if (terms.length === 0) return null;
  return (
    <div className="ff-sheet-rules">
      <h3 className="label">{title}</h3>
      <ul className="ff-sheet-glossary">
        {glossaryOf(terms, figures, language).map(({ name, text }) => (
          <li key={name}>
            <b>{name}</b> {text}
          </li>
        ))}
      </ul>
    </div>
  );
}
