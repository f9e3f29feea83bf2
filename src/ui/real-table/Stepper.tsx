import type { ReactNode } from 'react';
import type { RuleId } from '../../text/rule-id.ts';
import { useText } from '../preferences.ts';
import type { Refused } from '../refused.ts';
import { StepKey } from '../StepKey.tsx';
import { TEXT } from './text.ts';
import './real-table.css';

interface Props {
  name: string;
  value: number;
  least?: number;
  most: number;
  /** The rule that sets `most`, if one does. */
  rule?: RuleId | undefined;
  /** Whatever else forbids a step. */
  whyNot?(by: 1 | -1): Refused | undefined;
  onChange(value: number): void;
}

/** A named number, with a big key on either side. */
export function Stepper({ name, value, least = 0, most, rule, whyNot, onChange }: Props): ReactNode {
  const t = useText(TEXT);
  const full = rule && value >= most ? { refusal: t('most', { name, most }), rule } : undefined;
  return (
    <div className="big-stepper">
      <span className="grow">{name}</span>
      <StepKey
        name={t('less', { name })}
        sign="−"
        isLast={value <= least}
        refused={whyNot?.(-1)}
        onClick={() => onChange(value - 1)}
      />
      <output aria-label={name}>{value}</output>
      <StepKey
        name={t('more', { name })}
        sign="+"
        isLast={value >= most}
        refused={whyNot?.(1) ?? full}
        onClick={() => onChange(value + 1)}
      />
    </div>
  );
}
