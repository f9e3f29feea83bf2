import type { GameCommands } from '../../commands.ts';
import { ODDS_FLAGS, SIMULATE_FLAGS } from './flags.ts';

export const commands: GameCommands = {
  simulateFlags: SIMULATE_FLAGS,
  oddsFlags: ODDS_FLAGS,
  schedule: async (...args) => (await import('./schedule.ts')).schedule(...args),
  odds: async (...args) => (await import('./odds.ts')).odds(...args),
  checkContent: async (...args) => (await import('./check.ts')).checkContent(...args),
  countContent: async (...args) => (await import('./counts.ts')).countContent(...args),
};
