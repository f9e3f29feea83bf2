import Fraction from 'fraction.js';
import type { ReactNode } from 'react';
import type { Chances } from '../../dice/chances.ts';
import { distinct } from '../../engine/lists.ts';
import { percent } from '../../text/figures.ts';
import { usePreferences, useText } from '../preferences.ts';
import { TEXT } from './text.ts';

export interface Series {
  name: string;
  chances: Chances<number>;
}

interface Props {
  title: string;
  series: readonly Series[];
  /** Every distribution on the page, so that all charts have the same rows and the same scale. */
  beside?: readonly Chances<number>[];
}

/** In pixels. Widths are in percent, so that the labels keep their size on any screen. */
const BAR = 14;
const GAP = 8;
const AXIS = 30;
/** The rest is for the axis and the longest bar's label. */
const LONGEST_BAR = 70;

function chanceOf(chances: Chances<number>, wanted: number): Fraction {
  return chances.find(([value]) => value === wanted)?.[1] ?? new Fraction(0);
}

/** A bar for each value and series. The first series is solid and the second hollow, so colour is not the only sign. */
export function Chart({ title, series, beside = [] }: Props): ReactNode {
  const t = useText(TEXT);
  const { language } = usePreferences();
  const outcomes = [...series.map(({ chances }) => chances), ...beside].flat();
  const values = distinct(outcomes.map(([value]) => value)).sort((a, b) => a - b);
  const likeliest = Math.max(...outcomes.map(([, chance]) => chance.valueOf()));
  const height = series.length * BAR + GAP;
  return (
    <figure className="odds-chart">
      <figcaption className="label">{title}</figcaption>
      <svg width="100%" height={values.length * height} aria-hidden="true">
        <line x1={AXIS} x2={AXIS} y2="100%" />
        {values.map((value, row) => (
          <g key={value} transform={`translate(${AXIS} ${row * height + GAP / 2})`}>
            <text className="value" x={-GAP} y={(series.length * BAR) / 2}>
              {value}
            </text>
            {series.map(({ name, chances }, index) => {
              const chance = chanceOf(chances, value);
              const width = `${(chance.valueOf() / likeliest) * LONGEST_BAR}%`;
              return (
                <g key={name} data-tip={`${name}\n${t('exactly', { fraction: chance.toFraction() })}`}>
                  <rect className={`series-${index}`} y={index * BAR + 1.5} width={width} height={BAR - 3} />
                  <text x={width} dx={GAP / 2} y={(index + 0.5) * BAR}>
                    {chance.equals(0) ? '–' : percent(chance, language)}
                  </text>
                </g>
              );
            })}
          </g>
        ))}
      </svg>
      <div className="unseen">
        <table>
          <thead>
            <tr>
              {[title, ...series.map(({ name }) => name)].map((name) => (
                <th key={name} scope="col">
                  {name}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {values.map((value) => (
              <tr key={value}>
                <th scope="row">{value}</th>
                {series.map(({ name, chances }) => (
                  <td key={name}>
                    {percent(chanceOf(chances, value), language)} ({chanceOf(chances, value).toFraction()})
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </figure>
  );
}
