import { tableOf } from '../../../battlefield/field.ts';
import { fieldOf } from '../../../battlefield/fields/list.ts';
import { inRectangle } from '../../../battlefield/measure.ts';
import { COMMON_FAULTS, type FaultIn, tellFaults } from '../../../engine/faults.ts';
import { same } from '../../../engine/json.ts';
import { distinct } from '../../../engine/lists.ts';
import type { Language } from '../../../text/phrases.ts';
import { Clue, Find } from '../content/scenarios.ts';
import { healthLeft } from './abilities.ts';
import { AIM } from './fields.ts';
import type { World } from './flow.ts';
import type { Frame } from './frames.ts';
import { isOnField, modelsOnField, scenarioOf } from './models.ts';
import { hasStep } from './procedures.ts';
import type { State } from './state.ts';

const PHRASES = {
  ...COMMON_FAULTS,
  offTable: { en: 'piece {{what}} is not on the battlefield', de: 'Teil {{what}} steht nicht auf dem Schlachtfeld' },
  dead: { en: 'model {{what}} stands with no Health left', de: 'Modell {{what}} steht ohne Gesundheit' },
  contact: { en: 'two models are engaged that cannot be', de: 'zwei Modelle sind gebunden, die es nicht sein können' },
  secret: { en: 'marker {{what}} holds what it cannot', de: 'Marker {{what}} enthält Unmögliches' },
  acts: { en: 'it does not say who is acting', de: 'er verrät nicht, wer gerade handelt' },
} as const;

type Fault = FaultIn<typeof PHRASES>;

/** Every model, and every card of the item deck, wherever it is. */
export function census(world: World): string[] {
  const { models, markers, salvage, spent, stack } = world.state;
  const cards = [
    ...salvage,
    ...spent,
    ...stack.flatMap((open) => (open.kind === 'salvage' ? open.drawn : [])),
    ...models.flatMap(({ items }) => items.flatMap(({ card, found }) => (found ? [card] : []))),
    ...markers.flatMap((marker) => (marker.kind === 'cache' ? marker.cards : [])),
  ];
  const prize = world.content.scenarios.find(world.state.scenario)?.prize;
  return [
    ...models.map(({ id, side, unit }) => `${id} ${side} ${unit}`),
    ...cards.filter((card) => card !== prize),
  ].sort();
}

/** A null in a hand belongs in a view only. */
function unknownExtras({ state: { extras }, content }: World): string[] {
  if (!extras) return [];
  const { events, hands, boost } = extras;
  const lacking = (shelf: 'events' | 'boosts' | 'quests', ids: (string | null)[]) =>
    ids.filter((id) => id === null || !content[shelf].find(id)).map(String);
  return [
    ...lacking('events', [...events.deck, ...(events.current ? [events.current.card] : [])]),
    ...lacking('boosts', [...hands.flatMap(({ boosts }) => boosts), ...(boost ? [boost.card] : [])]),
    ...lacking(
      'quests',
      hands.flatMap(({ quests }) => quests),
    ),
  ];
}

function unknownThings({ state, content }: World): Fault[] {
  const cards = [
    ...state.models.flatMap(({ items, chem, timed, addictions }) => [
      ...[...items, ...timed, ...(chem ? [chem] : [])].map(({ card }) => card),
      ...items.flatMap(({ mod }) => mod ?? []),
      ...addictions,
    ]),
    ...state.markers.flatMap((marker) => marker.cards),
    ...state.salvage,
    ...state.stack.flatMap((open) => ('card' in open ? [open.card] : open.kind === 'salvage' ? open.drawn : [])),
  ];
  return distinct([
    ...(content.scenarios.find(state.scenario) ? [] : [state.scenario]),
    ...(state.field === null || fieldOf(state.field) ? [] : [state.field]),
    ...state.models.flatMap(({ unit }) => (content.units.find(unit) ? [] : [unit])),
    ...cards.filter((card) => !content.cards.find(card)),
    ...unknownExtras({ state, content }),
  ]).map((id) => ['unknown', id]);
}

/** The models that a frame names, besides its own. */
function othersIn(open: Frame): number[] {
  if (open.kind === 'reactions') return [open.cause, ...open.waiting, ...open.declared];
  if (open.kind === 'act') return open.watchers;
  if (open.kind === 'attack') return [open.victim, open.order.target].filter((id) => id !== AIM);
  return open.kind === 'charge' ? [open.target] : open.kind === 'push' ? [open.by] : [];
}

/** Whether each activation and each action out of turn that has begun has its record, and no other has. */
function actsFit({ stack, acts }: State): boolean {
  const actors = stack.flatMap((open) =>
    open.step !== 'start' && (open.kind === 'activation' || (open.kind === 'act' && open.as !== 'activation'))
      ? [open.model]
      : [],
  );
  return same(
    actors,
    acts.map(({ model }) => model),
  );
}

function misnumbered({ state }: World): boolean {
  const { models, markers, acts, stack, prompts, contacts, nextSerial } = state;
  const serials = [...markers.map(({ id }) => id), ...models.flatMap(({ items }) => items.map(({ serial }) => serial))];
  const asked = prompts.flatMap((prompt) => (prompt.type === 'choice' ? [prompt.about, ...prompt.options] : []));
  const named = [
    ...contacts.flat(),
    ...acts.flatMap(({ struck, handler }) => (handler === null ? struck : [...struck, handler])),
    ...stack.flatMap(othersIn),
    ...[...acts, ...stack, ...asked].flatMap((each) =>
      'model' in each && each.model !== undefined ? [each.model] : [],
    ),
  ];
  return (
    models.some(({ id }, index) => id !== index) ||
    named.some((id) => !models[id]) ||
    distinct(serials).length < serials.length ||
    serials.some((serial) => serial >= nextSerial || serial < models.length) ||
    prompts.some((prompt) => prompt.type === 'choice' && prompt.seat > 1)
  );
}

function* tableFaults(world: World): Generator<Fault> {
  const { state } = world;
  const field = state.field === null ? undefined : fieldOf(state.field);
  const busy =
    state.outcome !== null || state.stack.some(({ kind }) => ['strike', 'removal', 'upkeep', 'facts'].includes(kind));
  for (const { id, at } of [...modelsOnField(world), ...state.markers])
    if (field && !(at && inRectangle(at, tableOf(field), 0))) yield ['offTable', id];
  for (const model of modelsOnField(world))
    if (!busy && healthLeft({ ...world, suppose: () => 0 }, model) <= 0) yield ['dead', model.id];
  for (const [a, b] of state.contacts.map((pair) => pair.map((id) => state.models[id]))) {
    if (!a || !b || a.side === b.side || !isOnField(a) || !isOnField(b)) yield ['contact'];
  }
  for (const { id, kind, secret, origin, cards } of state.markers) {
    const fits = secret === null || (kind === 'investigation' ? Clue : Find).safeParse(secret).success;
    const laid = cards.length === 1 && cards.every((card) => world.content.cards.get(card).kind === 'weapon');
    if (!fits || (origin ?? -1) >= scenarioOf(world).markers.length || (kind === 'mine' && !laid)) yield ['secret', id];
  }
  if (!actsFit(state)) yield ['acts'];
  for (const open of state.stack) if (!hasStep(open)) yield ['step', `${open.kind}/${open.step}`];
  if ((state.outcome === null) !== state.prompts.length > 0 || state.stack.length === 0) yield ['ending'];
}

/** Why a state that fits the schema cannot be. */
export function faultsOf(world: World, language: Language): string[] {
  const basic: Fault[] = [...unknownThings(world), ...(misnumbered(world) ? [['numbers'] satisfies Fault] : [])];
  return tellFaults(PHRASES, basic.length > 0 ? basic : [...tableFaults(world)], language);
}
