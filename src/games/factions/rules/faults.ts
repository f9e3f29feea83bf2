import { inRectangle } from '../../../battlefield/measure.ts';
import { COMMON_FAULTS, type FaultIn, tellFaults } from '../../../engine/faults.ts';
import { distinct } from '../../../engine/lists.ts';
import type { Language } from '../../../text/phrases.ts';
import { WASTELAND } from '../content/terms.ts';
import { FIRST_TOKEN } from './fields.ts';
import type { World } from './flow.ts';
import { isInPlay, isPiece } from './models.ts';
import { hasStep } from './procedures.ts';
import { KIT } from './space/terrain.ts';
import { TABLE } from './space/zones.ts';
import type { Model } from './state.ts';
import { termOf } from './terms.ts';

const PHRASES = {
  ...COMMON_FAULTS,
  offTable: { en: 'piece {{what}} is not on the board', de: 'Teil {{what}} steht nicht auf dem Spielfeld' },
  dead: { en: 'model {{what}} stands with no Health left', de: 'Modell {{what}} steht ohne Gesundheit' },
  contact: { en: 'two models are Engaged that cannot be', de: 'zwei Modelle sind gebunden, die es nicht sein können' },
  secret: { en: 'its hidden Objectives do not add up', de: 'seine verdeckten Zielmarker gehen nicht auf' },
  unprepared: {
    en: 'it has begun without its Objective or Hazard',
    de: 'die Partie läuft ohne ihren Auftrag oder ihre Gefahr',
  },
} as const;

type Fault = FaultIn<typeof PHRASES>;

/** Every model of both rosters. */
export function census({ state }: World): string[] {
  return state.models
    .flatMap(({ id, side, entry, class: kind }) => (entry === null ? [] : [`${id} ${side} ${kind}`]))
    .sort();
}

function unknownThings({ state, content }: World): Fault[] {
  const { objective, hazard, location } = state;
  const sources = [
    ...state.models.flatMap((model) => [
      `classes/${model.class}`,
      ...model.weapons.map(({ id }) => `weapons/${id}`),
      ...model.perks.map((id) => `perks/${id}`),
      ...(model.heldBy === null ? [] : [model.heldBy]),
    ]),
    ...state.sides.flatMap(({ faction, chems, cart, ploys, points }) => [
      ...points.map(({ source }) => source),
      `factions/${faction}`,
      ...[...chems, ...cart].map((id) => `chems/${id}`),
      ...ploys.map((id) => `ploys/${id}`),
    ]),
    ...state.effects.map(({ source }) => source),
    ...(objective === null ? [] : [`objectives/${objective}`]),
    ...(hazard === null || hazard === 'roll' ? [] : [`hazards/${hazard}`]),
    ...(location === null || location === WASTELAND ? [] : [`parks/${location}`]),
  ];
  const plots = state.terrain.flatMap(([piece]) => (piece < KIT.length ? [] : [`terrain/${piece}`]));
  return [...distinct(sources).filter((source) => !termOf(content, source)), ...plots].map((what) => ['unknown', what]);
}

const MODEL_FIELDS = [
  'model',
  'attacker',
  'controller',
  'fallen',
  'by',
  'target',
  'other',
  'targets',
  'waiting',
  'moved',
  'models',
  'witnesses',
  'supporters',
  'orders',
  'pieces',
  'piece',
  'token',
];

/** The pieces that a part of the state names, at any depth. */
function piecesIn(part: unknown): number[] {
  if (typeof part !== 'object' || part === null) return [];
  return Object.entries(part).flatMap(([field, value]: [string, unknown]) => {
    const isCount = field === 'supporters' && !Array.isArray(value);
    // An ability keeps what it likes in its own list, such as corners.
    const isPrivate = field === 'pieces' && 'use' in part;
    const ids =
      MODEL_FIELDS.includes(field) && !isCount && !isPrivate
        ? [value].flat().filter((id) => typeof id === 'number')
        : [];
    return [...ids, ...(field === 'stride' || field === 'site' || field === 'path' ? [] : piecesIn(value))];
  });
}

/** Whether an attack, at any depth, is made with a weapon that its model lacks. */
function lacksWeapon(models: readonly Model[], part: unknown): boolean {
  if (typeof part !== 'object' || part === null) return false;
  const { weapon, model, attacker = model, timing } = part as Record<string, unknown>;
  const isAttack = typeof weapon === 'number' && typeof attacker === 'number' && timing === undefined;
  if (isAttack && !models[attacker]?.weapons[weapon]) return true;
  return Object.values(part).some((value) => lacksWeapon(models, value));
}

function misnumbered(world: World): boolean {
  const { models, tokens, nextToken, stack, prompts, effects, fallen, turn, contacts } = world.state;
  return (
    models.some(({ id }, index) => id !== index) ||
    distinct(tokens, ({ id }) => id).length < tokens.length ||
    tokens.some(({ id }) => id < FIRST_TOKEN || id >= nextToken) ||
    contacts.flat().some((id) => !models[id]) ||
    !piecesIn([stack, prompts, effects, fallen, turn]).every((id) => isPiece(world, id)) ||
    lacksWeapon(models, [stack, prompts]) ||
    prompts.some((prompt) => prompt.type === 'choice' && prompt.seat > 1)
  );
}

function* tableFaults({ state }: World): Generator<Fault> {
  const standing = state.models.filter(isInPlay);
  if (state.layout !== null)
    for (const { id, at } of [...standing, ...state.tokens])
      if (!at || !inRectangle(at, TABLE, 0)) yield ['offTable', id];
  if (!state.stack.some(({ kind }) => kind === 'harm' || kind === 'out'))
    for (const { id, injuries, health } of standing) if (injuries >= health) yield ['dead', id];
  for (const [a, b] of state.contacts.map((pair) => pair.map((id) => state.models[id])))
    if (!a || !b || a.side === b.side || !isInPlay(a) || !isInPlay(b)) yield ['contact'];
  if (state.tokens.filter(({ hidden, real }) => hidden && real).length !== state.stockpiles) yield ['secret'];
  for (const open of state.stack) if (!hasStep(open)) yield ['step', `${open.kind}/${open.step}`];
  if (state.round > 0 && (state.objective === null || state.hazard === 'roll')) yield ['unprepared'];
  if (state.over === state.prompts.length > 0 || state.stack[0]?.kind !== 'battle' || (state.over && !state.outcome))
    yield ['ending'];
}

/** Why a state that fits the schema cannot be. */
export function faultsOf(world: World, language: Language): string[] {
  const basic: Fault[] = [...unknownThings(world), ...(misnumbered(world) ? [['numbers'] satisfies Fault] : [])];
  return tellFaults(PHRASES, basic.length > 0 ? basic : [...tableFaults(world)], language);
}
