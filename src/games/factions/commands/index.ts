import { lazyCommands } from '../../lazy-commands.ts';
import { ODDS_FLAGS, ROSTER_FLAGS, SIMULATE_FLAGS } from './flags.ts';

export const commands = lazyCommands({
  simulateFlags: SIMULATE_FLAGS,
  oddsFlags: ODDS_FLAGS,
  rosterFlags: ROSTER_FLAGS,
  schedule: () => import('./schedule.ts'),
  odds: () => import('./odds.ts'),
  check: () => import('./check.ts'),
  packRules: () => import('./pack-rules.ts'),
  excerpt: () => import('./excerpt.ts'),
  counts: () => import('./counts.ts'),
});
