import { Fragment, type ReactNode, useState } from 'react';
import { signed } from '../text/figures.ts';
import type { RuleId } from '../text/rule-id.ts';
import { useText } from './preferences.ts';
import { RuleMark } from './rules/links.tsx';
import './ledger.css';

const TEXT = {
  reason: { en: 'What for', de: 'Wofür' },
  change: { en: 'Change', de: 'Betrag' },
  total: { en: 'Total', de: 'Stand' },
  older: { en: 'Show older lines', de: 'Ältere Zeilen zeigen' },
  undone: { en: 'Something was taken back here.', de: 'Hier wurde etwas zurückgenommen.' },
} as const;

const PAGE = 120;

export interface LedgerRow {
  /** The round or battle that it is listed under. */
  section: string;
  text: ReactNode;
  rule: RuleId;
  /** Left out for a line that only tells what happened. */
  booked?: { amount: number; total: number } | undefined;
  /** Something was taken back just before it. */
  undone?: boolean;
}

interface Props<Line> {
  /** The oldest first. */
  lines: readonly Line[];
  /** Called only for the lines that are shown. */
  rowOf(line: Line): LedgerRow;
}

function across(text: ReactNode, className?: string): ReactNode {
  return (
    <tr className={className}>
      <td colSpan={3}>{text}</td>
    </tr>
  );
}

/** A long game's books, the newest line first. */
export function LedgerTable<Line>({ lines, rowOf }: Props<Line>): ReactNode {
  const t = useText(TEXT);
  const [most, setMost] = useState(PAGE);
  const rows = lines.slice(-most).reverse().map(rowOf);
  return (
    <>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: from here the arrow keys reach each line's rule. */}
      <table className="figure-table ledger" tabIndex={0} data-lines>
        <thead>
          <tr>
            <th>{t('reason')}</th>
            <th>{t('change')}</th>
            <th>{t('total')}</th>
          </tr>
        </thead>
        <tbody>
          {[...rows.entries()].map(([index, { section, text, rule, booked, undone }]) => (
            <Fragment key={lines.length - index}>
              {section !== rows[index - 1]?.section && across(section, 'label')}
              <tr>
                <td colSpan={booked ? 1 : 3}>
                  {text}
                  <RuleMark rule={rule} quiet />
                </td>
                {booked && <td className={booked.amount < 0 ? 'bad' : 'good'}>{signed(booked.amount)}</td>}
                {booked && <td>{booked.total}</td>}
              </tr>
              {undone && across(t('undone'), 'soft')}
            </Fragment>
          ))}
        </tbody>
      </table>
      {lines.length > most && (
        <button type="button" className="button" onClick={() => setMost(most + 4 * PAGE)}>
          {t('older')}
        </button>
      )}
    </>
  );
}
