import type { RuleId } from '../../../text/rule-id.ts';
import type { CampaignEvent, EventType } from '../campaign/rules/events.ts';
import type { About, Topic } from '../campaign/rules/options.ts';
import type { Cause, Stage, StoryAction } from '../campaign/rules/terms.ts';
import type { Facility } from '../campaign/tables/terms.ts';
import type { Mode } from '../content/terms.ts';

export const ACTION_RULES: Record<StoryAction, RuleId> = {
  ...{ recruit: 'FF-SA-1', training: 'FF-SA-2', modify: 'FF-SA-5', recuperate: 'FF-SA-6', scout: 'FF-SA-7' },
  ...{ barter: 'FF-SA-8', expand: 'FF-SA-9', craft: 'FF-SA-10', vault: 'FF-SA-11', migrate: 'FF-SA-12' },
  ...{ settle: 'FF-SA-13', surface: 'FF-SA-14', negotiate: 'FF-SA-15', bounty: 'FF-SA-16', captive: 'FF-CAP-1' },
};

export const FACILITY_RULES: Record<Facility, RuleId> = {
  ...{ 'unopened-vault': 'FF-SA-11', factory: 'FF-SA-5', 'trader-outpost': 'FF-SA-8', 'chem-lab': 'FF-SA-10' },
  ...{ infirmary: 'FF-SA-6', 'food-store': 'FF-SA-1', lookout: 'FF-SA-7', 'comfortable-quarters': 'FF-SA-2' },
  ...{ tunnels: 'FF-TURF-3', monument: 'FF-TURF-3' },
};

const CAUSES: Record<Cause, RuleId> = {
  ...ACTION_RULES,
  ...{ founding: 'FF-CREW-2', game: 'FF-XP-1', failingForward: 'FF-XP-1', harshLesson: 'FF-XP-1', goal: 'FF-XP-1' },
  ...{ battle: 'FF-CREW-6', objective: 'FF-OBJ-9', pillage: 'FF-OBJ-9', rescue: 'FF-OBJ-9', occupy: 'FF-OBJ-9' },
  ...{ amendment: 'FF-APP-3', correction: 'FF-APP-3', figures: 'FF-CREW-1', injury: 'FF-STORY-2' },
  ...{ serious: 'FF-STORY-3', lesson: 'FF-STORY-2', homeTurf: 'FF-STORY-5', shed: 'FF-STORY-5' },
  ...{ chemSale: 'FF-STORY-6', foodStore: 'FF-SA-1', quarters: 'FF-SA-2', perkMatch: 'FF-SA-3' },
  ...{ monument: 'FF-TURF-3', tier: 'FF-QUEST-2', questChange: 'FF-QUEST-2', regroup: 'FF-STORY-8' },
  ...{ rested: 'FF-STORY-8', coroner: 'FF-PERK-5', fastTalker: 'FF-PERK-4', strategist: 'FF-PERK-5' },
  ...{ lieutenant: 'FF-PERK-4', gunNut: 'FF-PERK-5', hydra: 'FF-CHEM-3', mancatcher: 'FF-PERK-1' },
  ...{ retreat: 'FF-TURN-5', release: 'FF-APP-2', collected: 'FF-SA-16' },
};

const LINES: Record<EventType, RuleId> = {
  ...{ joined: 'FF-APP-2', left: 'FF-APP-2', returned: 'FF-APP-2', round: 'FF-APP-2', paired: 'FF-APP-2' },
  ...{ bye: 'FF-APP-2', cancelled: 'FF-APP-2', begun: 'FF-APP-2', won: 'FF-APP-2', drawn: 'FF-APP-2' },
  ...{ ended: 'FF-APP-2', retired: 'FF-QUEST-2', ascended: 'FF-QUEST-4', amended: 'FF-APP-3', corrected: 'FF-APP-3' },
  ...{ renamed: 'FF-APP-3', settings: 'FF-APP-3', tables: 'FF-APP-3', stock: 'FF-CREW-6', stage: 'FF-STORY-1' },
  ...{ action: 'FF-STORY-7', dice: 'FF-TEST-8', test: 'FF-TEST-3', rolled: 'FF-APP-3', dose: 'FF-STORY-6' },
  ...{ phaseEnd: 'FF-STORY-8', penalty: 'FF-STORY-3', cured: 'FF-SA-6', resting: 'FF-STORY-3', rested: 'FF-STORY-8' },
  ...{ died: 'FF-STORY-2', captured: 'FF-CAP-1', freed: 'FF-CAP-1', lost: 'FF-CAP-1', defected: 'FF-CAP-1' },
  ...{ refused: 'FF-SA-15', recruited: 'FF-SA-1', upgraded: 'FF-SA-2', learned: 'FF-SA-3', promoted: 'FF-PERK-4' },
  ...{ modified: 'FF-SA-5', unmodified: 'FF-CREW-1', bounty: 'FF-SA-16', settled: 'FF-TURF-1', nomadic: 'FF-TURF-1' },
  ...{ underground: 'FF-TURF-3', surfaced: 'FF-SA-14', built: 'FF-TURF-2', razed: 'FF-TURF-2', loan: 'FF-SA-15' },
  ...{ vaultKey: 'FF-SA-11', questLine: 'FF-QUEST-1', mark: 'FF-QUEST-1', goal: 'FF-QUEST-1', tier: 'FF-QUEST-2' },
};

const STAGES: Record<Stage, RuleId> = {
  ...{ wounded: 'FF-STORY-2', outcomes: 'FF-XP-1', chems: 'FF-STORY-6' },
  ...{ actions: 'FF-STORY-7', quest: 'FF-QUEST-2', tidy: 'FF-STORY-8' },
};

/** Null where the question's cause says which rule it is. */
const TOPICS: Record<Topic, RuleId | null> = {
  ...{ dice: null, die: null, tester: null, cure: null, borrow: null, moreDice: null, hydra: 'FF-CHEM-3' },
  ...{ questLine: 'FF-QUEST-1', tier: 'FF-QUEST-2', ascend: 'FF-QUEST-4', sellChem: 'FF-STORY-6' },
  ...{ homePark: 'FF-STORY-5', movePark: 'FF-STORY-5', shed: 'FF-STORY-5', action: 'FF-STORY-7' },
  ...{ tunnels: 'FF-TURF-3', rescue: 'FF-OBJ-9', wreck: 'FF-OBJ-9', abandon: 'FF-SA-13', heir: 'FF-PERK-4' },
  ...{ recruit: 'FF-SA-1', foodStore: 'FF-SA-1', buyUpgrade: 'FF-SA-1', perk: 'FF-SA-3', modify: 'FF-SA-5' },
  ...{ train: 'FF-SA-2', freeUpgrade: 'FF-SA-2', reroll: 'FF-SA-2', upgrade: 'FF-SA-2', scoutPlace: 'FF-SA-7' },
  ...{ craft: 'FF-SA-10', negotiate: 'FF-SA-15', offer: 'FF-SA-15', accept: 'FF-SA-15', captive: 'FF-CAP-1' },
  ...{ bountyOn: 'FF-SA-16', bountyReach: 'FF-SA-16', collect: 'FF-SA-16' },
  ...{ tradeTo: 'FF-EXP-5', buyCaptive: 'FF-EXP-5', offering: 'FF-EXP-5', copy: 'FF-EXP-5' },
};

const CAPTIVE_TABLES: Record<string, RuleId> = {
  ...{ judge: 'FF-CAP-2', devour: 'FF-CAP-3', redeem: 'FF-CAP-4', sell: 'FF-CAP-5', 'taken-for-a-ride': 'FF-CAP-6' },
  ...{ detain: 'FF-EXP-5', sacrifice: 'FF-EXP-5', abduct: 'FF-EXP-5', convert: 'FF-EXP-5', eat: 'FF-EXP-5' },
  toil: 'FF-EXP-5',
};

/** Where a mode has another rule for the same thing. */
const IN_MODE: Record<Mode, Partial<Record<RuleId, RuleId>>> = {
  reach: { 'FF-STORY-2': 'FF-STORY-4', 'FF-STORY-3': 'FF-STORY-4', 'FF-STORY-5': 'FF-TURF-1' },
  control: { 'FF-OBJ-9': 'FF-OBJ-0', 'FF-TURF-1': 'FF-STORY-5' },
};

export function ruleIn(mode: Mode, rule: RuleId): RuleId {
  return IN_MODE[mode][rule] ?? rule;
}

/** The rule behind a question of a Story Phase. */
export function ruleOfQuestion({ topic, cause }: About, mode: Mode): RuleId {
  return ruleIn(mode, TOPICS[topic] ?? (cause ? CAUSES[cause] : 'FF-STORY-1'));
}

export function ruleOfCampaignEvent({ type, cause, table, value }: CampaignEvent, mode: Mode): RuleId {
  const stage = type === 'stage' ? STAGES[value as Stage] : undefined;
  // Common doses vanish because a game was played, but not by the rule that gives XP for it.
  const isOwnRule = type === 'learned' || (type === 'dose' && cause === 'game');
  const caused = cause && !isOwnRule ? CAUSES[cause] : undefined;
  return ruleIn(mode, stage ?? CAPTIVE_TABLES[table ?? ''] ?? caused ?? LINES[type]);
}
