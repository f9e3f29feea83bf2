import { same } from '../../../../engine/json.ts';
import { distinct } from '../../../../engine/lists.ts';
import { unknownsIn } from '../../rules/crews/unknowns.ts';
import type { Changes } from './commands.ts';
import { crewOf, findNamed, memberOf, whoIs } from './crews.ts';
import type { CampaignEvent } from './events.ts';
import type { Play } from './flow.ts';
import { post, reckon, stockOf } from './ledger.ts';
import { campaignProblem } from './problems.ts';
import { enlist } from './roster.ts';
import type { Model, Sheet } from './sheet.ts';

type Noted = Pick<CampaignEvent, 'note'>;

/** The fields that are simply replaced. */
const SHEET_FIELDS = [
  ...(['name', 'player', 'bot', 'guest', 'tier', 'games', 'turf', 'chems', 'facilities', 'underground'] as const),
  ...(['vaultKeys', 'rivals', 'quest'] as const),
] as const;
const MODEL_FIELDS = [
  ...(['name', 'class', 'weapons', 'mods', 'upgrades', 'perks'] as const),
  ...(['penalties', 'absent', 'captivity', 'bounties'] as const),
] as const;

function tell(play: Play, sheet: Sheet, value: string, from: unknown, to: unknown, rest: Partial<CampaignEvent>): void {
  if (!same(from, to))
    play.emit({
      type: 'corrected',
      crew: sheet.id,
      value,
      change: [JSON.stringify(from), JSON.stringify(to)],
      ...rest,
    });
}

function correctModels(play: Play, sheet: Sheet, given: NonNullable<Changes['models']>, noted: Noted): void {
  const ids = given.flatMap(({ id }) => (id === undefined ? [] : [id]));
  const before = sheet.models;
  if (distinct(ids).length < ids.length || ids.some((id) => before.every((model) => model.id !== id)))
    throw campaignProblem('noModel');
  sheet.models = [];
  for (const model of before) {
    if (!ids.includes(model.id)) tell(play, sheet, 'roster', true, false, { who: whoIs(model), ...noted });
  }
  for (const { id, ...fields } of given) {
    const old = before.find((model) => model.id === id);
    // A Captive is Absent (FF-CAP-1).
    const wanted: Model = { ...fields, id: id ?? 0, absent: fields.absent || fields.captivity !== null };
    if (old) {
      sheet.models.push(wanted);
      for (const field of MODEL_FIELDS)
        tell(play, sheet, field, old[field], wanted[field], { who: whoIs(old), ...noted });
    } else {
      const model = Object.assign(enlist(play, sheet, memberOf(wanted)), {
        captivity: wanted.captivity,
        bounties: wanted.bounties,
      });
      tell(play, sheet, 'roster', false, true, { who: whoIs(model), ...noted });
    }
  }
}

/** The organiser's word, whatever the limits. Each change leaves a line. */
export function correct(play: Play, sheet: Sheet, changes: Changes, note: string): void {
  const noted = note ? { note } : {};
  const { name = sheet.name, models, locations, actions, tier = sheet.tier } = changes;
  if ((findNamed(play, name) ?? sheet) !== sheet) throw campaignProblem('sameName', { crew: name });
  if (actions !== undefined && !sheet.story) throw campaignProblem('noStory', { crew: sheet.name });
  // Marks are those of one Tier's Goals.
  const quest = tier !== sheet.tier && sheet.quest ? { ...sheet.quest, marks: [], parks: [] } : sheet.quest;
  const wanted: Changes = { quest, ...changes };
  for (const field of SHEET_FIELDS) {
    const value = wanted[field];
    if (value === undefined) continue;
    tell(play, sheet, field, sheet[field], value, noted);
    Object.assign(sheet, { [field]: value });
  }
  if (models) correctModels(play, sheet, models, noted);
  const [unknown] = unknownsIn(play.content, { ...crewOf(sheet), ...(locations && { locations }) });
  if (unknown !== undefined) throw campaignProblem('unknown', { what: unknown });
  reckon(play, sheet, 'correction', noted);
  for (const stock of ['caps', 'parts', 'xp', 'reach', 'scouting'] as const)
    post(play, sheet, stock, (changes[stock] ?? sheet[stock]) - sheet[stock], 'correction', noted);
  for (const place of locations ? distinct([...sheet.locations, ...locations].map(({ id }) => id)) : []) {
    for (const stock of ['control', 'scouting'] as const) {
      const total = locations?.find(({ id }) => id === place)?.[stock] ?? 0;
      post(play, sheet, stock, total - stockOf(sheet, stock, place), 'correction', { place, ...noted });
    }
  }
  if (actions !== undefined && sheet.story) {
    tell(play, sheet, 'actions', sheet.story.actions, actions, noted);
    sheet.story.actions = actions;
  }
}
