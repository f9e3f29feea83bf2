import type { EditionId, Ruleset } from '../content/terms.ts';

const CLASSIC: Ruleset = {
  radiationTurnsTokens: true,
  effectsOncePer: 'action',
  luckTokens: true,
  droppedConditions: [],
  instantConditions: [],
  stunned: 'helpless',
  healingBySide: true,
  lastAction: 'onLuck',
};

/** All that the Vault-Tec Simulator is known to change (WW-DMG-7, WW-DMG-14, WW-V15-1 to WW-V15-6). */
const SIMULATOR: Partial<Ruleset> = {
  radiationTurnsTokens: false,
  effectsOncePer: 'activation',
  luckTokens: false,
  droppedConditions: ['frozen', 'brokenArm', 'brokenLeg'],
  instantConditions: ['onFire', 'poisoned'],
  stunned: 'losesAction',
  healingBySide: false,
};

export const RULESETS: Record<EditionId, Ruleset> = { classic: CLASSIC, 'v1.5': { ...CLASSIC, ...SIMULATOR } };
