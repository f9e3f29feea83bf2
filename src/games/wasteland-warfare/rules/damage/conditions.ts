import type { Condition } from '../../content/terms.ts';

/** The condition that each one ends (WW-CND-2, WW-CND-7). */
export const CANCELS: Partial<Record<Condition, Condition>> = { frozen: 'onFire', onFire: 'frozen' };
