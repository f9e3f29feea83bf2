import type { ReactNode } from 'react';
import { correctedByHand } from '../../host/real-table/edition.ts';
import type { RuleId } from '../../text/rule-id.ts';
import { usePreferences } from '../preferences.ts';
import { RuleMark } from '../rules/links.tsx';
import './real-table.css';

/** A correction's line in the log. */
export function CorrectedLine({ what, rule }: { what: string; rule: RuleId }): ReactNode {
  return (
    <p className="corrected-line">
      {correctedByHand(what, usePreferences().language)}
      <RuleMark rule={rule} quiet />
    </p>
  );
}
