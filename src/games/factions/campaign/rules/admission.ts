import { once } from '../../../../dice/remembered.ts';
import { copy } from '../../../../engine/json.ts';
import type { ModelClass } from '../../content/cards.ts';
import type { Content } from '../../content/content.ts';
import { type Crew, MODEL_LIMIT } from '../../content/crew.ts';
import { checkCrew, recruit as fresh } from '../../rules/crews/check.ts';
import { crewOf, hasPerk } from './crews.ts';
import type { World } from './flow.ts';
import type { Sheet } from './sheet.ts';

/** The models that count for the crew's limits, as they were recruited (FF-PERK-8). */
export function countedCrew(world: World, sheet: Sheet): Crew {
  const own = sheet.models.filter((model) => !hasPerk(world, model, 'outsider'));
  return { ...crewOf(sheet), games: 1, chems: [], models: own.map((model) => fresh(model.class, model.weapons)) };
}

/** FF-CREW-4 */
function hasShareLeft(content: Content, { models }: Crew, modelClass: ModelClass): boolean {
  const grunts = models.filter((member) => content.classes.get(member.class).role === 'grunt');
  const alike = grunts.filter((member) => member.class === modelClass.id);
  return modelClass.gruntShare !== 'recruitBelowHalf' || alike.length === 0 || 2 * alike.length < grunts.length;
}

export type Admission = (modelClass: ModelClass, weapons: string[]) => boolean;

/** Losses may have left a crew past a limit, which bars only those who would make that worse. */
function admissionTo(content: Content, crew: Crew): Admission {
  const known = checkCrew(content, crew).map(({ explain }) => explain('en'));
  const admit = once((id: string, weapons: string[]) => {
    const modelClass = content.classes.get(id);
    const eased = [modelClass.role !== 'grunt' && 'tooManyGrunts', !modelClass.gruntShare && 'gruntShare'];
    return (
      hasShareLeft(content, crew, modelClass) &&
      checkCrew(content, { ...crew, models: [...crew.models, fresh(id, weapons)] }).every(
        ({ kind, explain }) => eased.includes(kind) || known.includes(explain('en')),
      )
    );
  });
  return ({ id }, weapons) => admit(id, weapons);
}

/** The same roster is asked about at every step of a Story Phase, and a check of it is not cheap. */
const admissions = new WeakMap<Content, Map<string, Admission>>();
const MOST_ROSTERS = 100;

/** Whom the crew's limits let in. */
export function admits(world: World, sheet: Sheet): Admission {
  const { content } = world;
  const known = admissions.get(content) ?? new Map<string, Admission>();
  admissions.set(content, known);
  if (known.size >= MOST_ROSTERS) known.clear();
  const roster = sheet.models.map((model) => [model.class, model.weapons, hasPerk(world, model, 'outsider')]);
  const key = JSON.stringify([sheet.faction, sheet.figures, sheet.tier, roster]);
  const fits = known.get(key) ?? admissionTo(content, copy(countedCrew(world, sheet)));
  known.set(key, fits);
  const isLed = sheet.models.some((model) => hasPerk(world, model, 'natural-leader'));
  return (modelClass, weapons) =>
    sheet.models.length < MODEL_LIMIT && !(modelClass.role === 'leader' && isLed) && fits(modelClass, weapons);
}
