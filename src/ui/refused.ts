import type { RuleId } from '../text/rule-id.ts';

/** Why something cannot be done, and the rule that says so. */
export interface Refused {
  refusal: string;
  rule?: RuleId | undefined;
}

/** Dims a button, which then says why on hover or tap, and opens the rule when it is pressed. */
export function dimmedBy(refused: Refused | undefined) {
  if (!refused) return undefined;
  const { refusal, rule } = refused;
  return { 'aria-disabled': true, 'aria-description': refusal, 'data-tip': refusal, 'data-rule': rule };
}
