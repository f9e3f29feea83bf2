import type { RuleId } from '../../../text/rule-id.ts';
import type { BookEvent } from '../real-table/events.ts';
import { COMMON_LINES } from './links.ts';

const LINES: Record<BookEvent['type'], RuleId> = {
  ...COMMON_LINES,
  ...{ sheet: 'AB-COOP-5', overrun: 'AB-COOP-7', loyalBonus: 'AB-COOP-3', count: 'AB-GOAL-1' },
  ...{ goalEntered: 'AB-COOP-2', moved: 'AB-LIB-2', movedByHand: 'AB-APP-2', shuffleIn: 'AB-LIB-1' },
  ...{ gear: 'AB-ITEM-2', level: 'AB-XP-3', mutated: 'AB-MUT-1', recovered: 'AB-HP-2' },
  ...{ granted: 'AB-DICE-3', extraScore: 'AB-FIGHT-2', extraArmor: 'AB-FIGHT-3', passed: 'AB-TEST-1' },
  ...{ survives: 'AB-FIGHT-5', loot: 'AB-ENEMY-3', replace: 'AB-ENEMY-5' },
};

/** For a line in the books of a real table. Undefined stands for a correction. */
export function ruleOfEntry(event: BookEvent): RuleId {
  return LINES[event.type];
}
