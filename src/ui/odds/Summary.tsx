import type Fraction from 'fraction.js';
import type { ReactNode } from 'react';
import { percent } from '../../text/figures.ts';
import { usePreferences, useText } from '../preferences.ts';
import { TEXT } from './text.ts';

interface Props {
  /** The chart's series, for which the heads are the key. */
  columns?: readonly string[];
  /** A row holds chances, unless it holds a `mean`. */
  rows: readonly { name: string; values: readonly Fraction[]; mean?: boolean }[];
}

/** The headline figures. Their exact values show on hover or tap. */
export function Summary({ columns, rows }: Props): ReactNode {
  const t = useText(TEXT);
  const { language } = usePreferences();
  const twoPlaces = (value: Fraction) =>
    value.valueOf().toLocaleString(language, { minimumFractionDigits: 2, maximumFractionDigits: 2 });
  return (
    <table className="odds-summary">
      {columns && (
        <thead>
          <tr>
            <td />
            {columns.map((name, index) => (
              <th key={name} scope="col">
                <svg width="12" height="12" aria-hidden="true">
                  <rect className={`series-${index}`} x="1" y="1" width="10" height="10" />
                </svg>{' '}
                {name}
              </th>
            ))}
          </tr>
        </thead>
      )}
      <tbody>
        {rows.map(({ name, values, mean }) => (
          <tr key={name}>
            <th scope="row">{name}</th>
            {[...values.entries()].map(([column, value]) => (
              <td key={column} data-tip={t('exactly', { fraction: value.toFraction() })}>
                {mean ? twoPlaces(value) : percent(value, language)}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** A figure that goes into the odds, and where it comes from. It stands in a `dl`. */
export function Figure({
  name,
  parts = [],
  children,
}: {
  name: string;
  parts?: readonly string[];
  children?: ReactNode;
}): ReactNode {
  return (
    <div className="odds-figure">
      <dt>{name}</dt>
      <dd>
        <strong>{children}</strong>
        {parts.length > 0 && (
          <span className="soft">
            {children === undefined ? '' : ' · '}
            {parts.join(', ')}
          </span>
        )}
      </dd>
    </div>
  );
}
