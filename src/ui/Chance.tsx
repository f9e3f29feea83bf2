import type Fraction from 'fraction.js';
import type { ReactNode } from 'react';
import { percent } from '../text/figures.ts';
import { TEXT } from './odds/text.ts';
import { usePreferences, useText } from './preferences.ts';

/** A probability as a bar. Its exact value shows on hover or tap. */
export function Chance({
  name,
  chance,
  harmful = false,
}: {
  name: string;
  chance: Fraction;
  harmful?: boolean;
}): ReactNode {
  const t = useText(TEXT);
  const { language } = usePreferences();
  return (
    <div className={harmful ? 'chance bad' : 'chance good'} data-tip={t('exactly', { fraction: chance.toFraction() })}>
      <span>{name}</span>
      <span className="chance-bar">
        <span style={{ width: `${chance.valueOf() * 100}%` }} />
      </span>
      <strong>{percent(chance, language)}</strong>
    </div>
  );
}
