import type { ReactNode } from 'react';
import { Icon } from '../../../../ui/Icon.tsx';
import { ProblemList } from '../../../../ui/lists/parts.tsx';
import { usePreferences, useText } from '../../../../ui/preferences.ts';
import { builtInContent as content } from '../../content/built-in.ts';
import type { Force } from '../../content/force.ts';
import { ref } from '../../rules/fields.ts';
import type { Breach } from '../../rules/forces/breaches.ts';
import { forceCost, modelCount } from '../../rules/forces/check.ts';
import { FORCE_WORDS, kitNames } from '../../text/forces.ts';
import { nameOf } from '../../text/names.ts';
import { portraitOf } from '../icons.ts';
import './forces.css';

export function Breaches({ breaches }: { breaches: readonly Breach[] }): ReactNode {
  const { language } = usePreferences();
  return <ProblemList problems={breaches.map(({ rule, explain }) => ({ rule, message: explain(language) }))} />;
}

export function Totals({ force }: { force: Force }): ReactNode {
  const t = useText(FORCE_WORDS);
  const spent = t('spent', { cost: forceCost(content, force), limit: force.limit });
  return [spent, t('modelCount', { count: modelCount(force) }), t(`prices.${force.prices}`)].join('\u00a0· ');
}

export function Verdict({ breaches }: { breaches: readonly Breach[] }): ReactNode {
  const t = useText(FORCE_WORDS);
  const count = breaches.length;
  return (
    <span className={count > 0 ? 'chip bad' : 'chip good'}>{count > 0 ? t('illegal', { count }) : t('legal')}</span>
  );
}

/** A force's units and their cards, at a glance. */
export function Muster({ force }: { force: Force }): ReactNode {
  const reader = { content, language: usePreferences().language };
  return (
    <ul className="ww-muster small">
      {[...force.units.entries()].map(([index, squad]) => (
        <li key={index}>
          <Icon shape={portraitOf(squad.unit)} />
          <span className="grow">
            <b>
              {squad.count > 1 && `${squad.count} × `}
              {nameOf(reader, ref('units', squad.unit))}
            </b>{' '}
            <span className="soft">{kitNames(reader, squad).join(', ')}</span>
          </span>
        </li>
      ))}
    </ul>
  );
}
