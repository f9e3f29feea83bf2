import type { Stage, Stock, StoryAction } from '../../campaign/rules/terms.ts';
import type { Facility } from '../../campaign/tables/terms.ts';
import { PANEL_ICONS } from '../panels/icons.ts';

export const ICONS = {
  league: gameIcon('podium'),
  story: gameIcon('campfire'),
  sheet: gameIcon('three-friends'),
  ledger: gameIcon('quill-ink'),
  tables: gameIcon('rolling-dices'),
  battle: PANEL_ICONS.engaged,
  write: 'm368 40 104 104-52 52L316 92zM292 116l104 104-216 216-140 36 36-140z',
  bot: gameIcon('vintage-robot'),
  legend: gameIcon('laurel-crown'),
  place: gameIcon('treasure-map'),
  key: gameIcon('key'),
};

export const STOCK_ICONS: Readonly<Record<Stock, string>> = {
  caps: PANEL_ICONS.caps,
  parts: PANEL_ICONS.parts,
  xp: gameIcon('upgrade'),
  reach: gameIcon('radio-tower'),
  scouting: PANEL_ICONS.scouting,
  control: gameIcon('flag-objective'),
  reputation: gameIcon('star-medal'),
};

export const STAGE_ICONS: Readonly<Record<Stage, string>> = {
  wounded: gameIcon('bandage-roll'),
  outcomes: PANEL_ICONS.initiative,
  chems: PANEL_ICONS.chem,
  actions: ICONS.story,
  quest: PANEL_ICONS.goal,
  tidy: gameIcon('checklist'),
};

export const ACTION_ICONS: Readonly<Record<StoryAction, string>> = {
  recruit: ICONS.sheet,
  training: gameIcon('weight-lifting-up'),
  modify: gameIcon('auto-repair'),
  recuperate: gameIcon('medical-pack'),
  scout: PANEL_ICONS.scouting,
  barter: gameIcon('trade'),
  expand: gameIcon('hammer-nails'),
  craft: gameIcon('fizzing-flask'),
  vault: gameIcon('lockpicks'),
  migrate: gameIcon('caravan'),
  settle: gameIcon('camping-tent'),
  surface: gameIcon('ladder'),
  negotiate: gameIcon('shaking-hands'),
  bounty: gameIcon('wanted-reward'),
  captive: gameIcon('handcuffs'),
};

export const FACILITY_ICONS: Readonly<Record<Facility, string>> = {
  'unopened-vault': gameIcon('locked-door'),
  factory: gameIcon('factory'),
  'trader-outpost': gameIcon('shop'),
  'chem-lab': ACTION_ICONS.craft,
  infirmary: gameIcon('hospital-cross'),
  'food-store': gameIcon('canned-fish'),
  lookout: gameIcon('watchtower'),
  'comfortable-quarters': gameIcon('bed'),
  tunnels: gameIcon('cave-entrance'),
  monument: gameIcon('obelisk'),
};
