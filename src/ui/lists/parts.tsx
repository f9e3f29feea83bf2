import type { ReactNode } from 'react';
import { type Breach, verdictOn } from '../../text/breaches.ts';
import { isRuleId } from '../../text/rule-id.ts';
import { Icon } from '../Icon.tsx';
import { usePreferences, useText } from '../preferences.ts';
import { useQuery } from '../routes.ts';
import { keyword, RuleMark } from '../rules/links.tsx';
import { LIST_WORDS } from './text.ts';
import './lists.css';

const MOST_IN_A_TIP = 4;

/** The id of the list that the address names, as in `#/forces/game?list=id`. */
export function useLinkedList(): string | null {
  return useQuery().get('list');
}

/** Broken limits, each with its rule. */
export function Breaches({ breaches }: { breaches: readonly Breach[] }): ReactNode {
  const { language } = usePreferences();
  if (breaches.length === 0) return null;
  return (
    <ul className="list-problems small">
      {[...breaches.entries()].map(([index, { rule, explain }]) => (
        <li key={index}>
          {explain(language)}{' '}
          {isRuleId(rule) && (
            <u className="soft" {...keyword(rule)}>
              {rule}
            </u>
          )}
        </li>
      ))}
    </ul>
  );
}

/** The limits that a change would break, and that are kept now. */
export function newlyBroken<Each extends Breach>(before: readonly Each[], after: readonly Each[]): Each[] {
  const known = before.map(({ explain }) => explain('en'));
  return after.filter(({ explain }) => !known.includes(explain('en')));
}

/** Stands beside an offer that can be taken although it breaks a limit. The offer's own press is spoken for. */
export function Objection({ text, rule = '' }: { text: string; rule: string | undefined }): ReactNode {
  return (
    isRuleId(rule) && (
      <span className="list-objection" data-tip={text}>
        <RuleMark rule={rule} />
      </span>
    )
  );
}

/** One that is not legal lists its problems in its tip, and leads to the rule of the first. */
export function Verdict({ breaches }: { breaches: readonly Breach[] }): ReactNode {
  const { language } = usePreferences();
  const verdict = verdictOn(breaches, language);
  if (breaches.length === 0) return <span className="chip good">{verdict}</span>;
  const tip = breaches.slice(0, MOST_IN_A_TIP).map(({ explain }) => explain(language));
  return (
    <span className="chip bad" data-tip={tip.join('\n')} {...keyword(breaches.map(({ rule }) => rule).find(isRuleId))}>
      {verdict}
    </span>
  );
}

interface MeterProps {
  label?: string;
  spent: number;
  /** Null if there is none. */
  limit: number | null;
  note: string;
}

export function Meter({ label, spent, limit, note }: MeterProps): ReactNode {
  return (
    <div className={limit !== null && spent > limit ? 'list-meter bad' : 'list-meter'} role="status">
      {label && <span className="label">{label} </span>}
      <b>{limit === null ? spent : `${spent} / ${limit}`}</b> <span className="small">{note}</span>
      {limit !== null && (
        <span className="list-meter-bar">
          <span style={{ width: `${Math.min(100, (100 * spent) / limit)}%` }} />
        </span>
      )}
    </div>
  );
}

/** A list's models and what they carry, at a glance. */
export function MusterRows({ rows }: { rows: readonly { icon: string; name: string; kit: string }[] }): ReactNode {
  const t = useText(LIST_WORDS);
  return (
    <ul className="list-muster small">
      {rows.length === 0 && <li className="soft">{t('noModels')}</li>}
      {[...rows.entries()].map(([index, { icon, name, kit }]) => (
        <li key={index}>
          <Icon shape={icon} />
          <span className="grow">
            <b>{name}</b> <span className="soft">{kit}</span>
          </span>
        </li>
      ))}
    </ul>
  );
}
