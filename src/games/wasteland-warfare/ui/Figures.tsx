import type { ReactNode } from 'react';
import { distinct } from '../../../engine/lists.ts';
import { signed } from '../../../text/figures.ts';
import { useText } from '../../../ui/preferences.ts';
import { type Contribution, totalOf } from '../rules/fields.ts';
import type { TestSheet } from '../rules/records.ts';
import { poolOf } from '../rules/sheets.ts';
import { nameOf } from '../text/names.ts';
import { PoolOfDice } from './symbols.tsx';
import { useTable } from './table-context.ts';
import { ROLLS } from './text/rolls.ts';

/** A number, and where each part of it comes from. */
export function Sum({ name, parts }: { name: string; parts: readonly Contribution[] }): ReactNode {
  const seated = useTable();
  const terms = parts.map(({ source, amount }, index) => {
    const part = nameOf(seated, source);
    // A name may end in a figure of its own, as “Armor 1/1” does.
    return `${part}${/\d$/.test(part) ? ':' : ''}\u00a0${index === 0 ? amount : signed(amount)}`;
  });
  return (
    <p className="small">
      <strong>{name}</strong> <span className="soft">{terms.length > 0 && `(${terms.join(', ')})`}</span>
    </p>
  );
}

export function SkillFigures({ sheet }: { sheet: TestSheet }): ReactNode {
  const t = useText(ROLLS);
  return sheet.certain ? (
    <p className="small">{t('certain')}</p>
  ) : (
    <Sum name={t('skill', { value: totalOf(sheet.skill) })} parts={sheet.skill} />
  );
}

export function PoolFigures({ sheet }: { sheet: TestSheet }): ReactNode {
  const seated = useTable();
  if (sheet.dice.length === 0) return null;
  return (
    <p className="small">
      <PoolOfDice pool={poolOf(sheet)} />{' '}
      <span className="soft">{distinct(sheet.dice.map(({ source }) => nameOf(seated, source))).join(', ')}</span>
    </p>
  );
}
