import type { ScenarioId } from '../../content/terms.ts';
import { ambush } from './ambush.ts';
import { landGrab } from './land-grab.ts';
import { retrievalRun } from './retrieval-run.ts';
import { rumble } from './rumble.ts';
import type { Scenario } from './scenario.ts';
import { skirmish } from './skirmish.ts';
import { stockpileRaid } from './stockpile-raid.ts';

export const SCENARIO_RULES: Readonly<Record<ScenarioId, Scenario>> = {
  skirmish,
  'stockpile-raid': stockpileRaid,
  'retrieval-run': retrievalRun,
  'land-grab': landGrab,
  rumble,
  ambush,
};
