import type { ReactNode } from 'react';
import { Meter } from '../../../../ui/lists/parts.tsx';
import { useText } from '../../../../ui/preferences.ts';
import type { Term } from '../../content/cards.ts';
import type { Crew, Member } from '../../content/crew.ts';
import type { Printing } from '../../content/terms.ts';
import { ruleOfSource } from '../../reference/links.ts';
import { armsOf, BUDGET, profileOf, reputationOf } from '../../rules/crews/profile.ts';
import { CREW_WORDS } from '../../text/crews.ts';
import { useContent } from '../collection/content.ts';
import { KeywordChip, SpecialRow, WeaponLine } from '../Profile.tsx';
import { BUILDER } from './text.ts';

export interface MemberProps {
  member: Member;
  figures: Printing;
}

export function Budget({ crew }: { crew: Crew }): ReactNode {
  const content = useContent();
  const t = useText(BUILDER);
  const words = useText(CREW_WORDS);
  const spent = reputationOf(content, crew);
  const left = BUDGET - spent;
  if (crew.games > 0)
    return <Meter label={t('reputation')} spent={spent} limit={null} note={words('tierOf', { tier: crew.tier })} />;
  const note = t(left < 0 ? 'over' : 'left', { caps: Math.abs(left) });
  return <Meter label={t('reputation')} spent={spent} limit={BUDGET} note={note} />;
}

interface ChipsProps {
  shelf: 'perks' | 'ploys' | 'chems';
  terms: readonly Term[];
  figures: Printing;
  /** What follows a term's name. */
  noteOn?(term: Term): string;
}

export function TermChips({ shelf, terms, figures, noteOn }: ChipsProps): ReactNode {
  const content = useContent();
  if (terms.length === 0) return null;
  return (
    <div className="chips">
      {terms.map((term) => (
        <KeywordChip
          key={term.id}
          focusable
          term={term}
          rule={ruleOfSource(content, `${shelf}/${term.id}`)}
          printing={figures}
        >
          {noteOn?.(term)}
        </KeywordChip>
      ))}
    </div>
  );
}

export function MemberSpecial({ member, figures }: MemberProps): ReactNode {
  const content = useContent();
  const { special, health } = profileOf(content, member, figures);
  return <SpecialRow special={special} health={health} printed={content.classes.get(member.class)} />;
}

export function MemberPerks({ member, figures }: MemberProps): ReactNode {
  const content = useContent();
  const terms = profileOf(content, member, figures).perks.map((id) => content.perks.get(id));
  return <TermChips shelf="perks" terms={terms} figures={figures} />;
}

/** In a long list, the Tab key is to skip their keywords. */
export function MemberWeapons({ member, figures, inList }: MemberProps & { inList?: boolean }): ReactNode {
  const content = useContent();
  return (
    <div className="stack tight">
      {armsOf(content, member).map((weapon) => (
        <WeaponLine key={weapon.id} focusable={!inList} content={content} weapon={weapon} printing={figures} />
      ))}
    </div>
  );
}

interface TickProps {
  checked: boolean;
  disabled?: boolean;
  onChange(checked: boolean): void;
  children: ReactNode;
}

export function Tick({ checked, disabled, onChange, children }: TickProps): ReactNode {
  return (
    <label className="ff-crew-tick">
      <input type="checkbox" {...{ checked, disabled }} onChange={({ target }) => onChange(target.checked)} />
      {children}
    </label>
  );
}
