import { COMMON_FAULTS, type FaultIn, tellFaults } from '../../../engine/faults.ts';
import { distinct } from '../../../engine/lists.ts';
import type { Language } from '../../../text/phrases.ts';
import { SHELVES } from '../content/content.ts';
import { ENEMY_TYPES, LETTERS } from '../content/terms.ts';
import { slotOf } from './abilities.ts';
import { boardOf, positionsOf, spaceAt } from './board.ts';
import { census } from './census.ts';
import { isFaction } from './enemies.ts';
import { CAMP_TOKENS, idOf, POWER_LIMIT, ref } from './fields.ts';
import type { World } from './flow.ts';
import { isBonded, isCompetitive, modesOf, scenarioOf } from './mode.ts';
import { hasStep } from './procedures.ts';
import type { Survivor } from './state.ts';

const PHRASES = {
  ...COMMON_FAULTS,
  unknownCard: { en: 'there is no card "{{what}}"', de: 'es gibt keine Karte „{{what}}“' },
  map: { en: 'the map does not fit the scenario', de: 'der Spielplan passt nicht zum Szenario' },
  mode: { en: 'its parts do not fit its way of playing', de: 'seine Teile passen nicht zur Spielart' },
  offMap: {
    en: 'a piece stands at "{{what}}", which is not on the map',
    de: 'eine Figur steht auf „{{what}}“, das es nicht gibt',
  },
  dead: { en: '{{what}} is alive with no health', de: '{{what}} lebt ohne Gesundheit' },
  letters: { en: 'the letters of {{what}} are impossible', de: 'die Buchstaben von {{what}} sind unmöglich' },
  equipment: { en: 'the equipment of {{what}} is impossible', de: 'die Ausrüstung von {{what}} ist unmöglich' },
  held: {
    en: '{{what}} is held by a quest that is not in play',
    de: '{{what}} hängt an einer Quest, die nicht im Spiel ist',
  },
  serials: { en: 'two pieces have one number', de: 'zwei Teile haben dieselbe Nummer' },
  enemy: { en: 'an enemy ({{what}}) matches no token', de: 'ein Gegner ({{what}}) passt zu keinem Marker' },
  camps: { en: 'there are too many C.A.M.P. tokens', de: 'es gibt zu viele C.A.M.P.-Marker' },
  seat: { en: 'it names a seat that nobody has', de: 'er nennt einen Platz, den niemand hat' },
} as const;

type Fault = FaultIn<typeof PHRASES>;

function unknownCards(world: World): Fault[] {
  const { state, content } = world;
  const exists = (entry: string): boolean => {
    const shelf = SHELVES.find((name) => entry.startsWith(`${name}/`));
    return shelf ? !!content[shelf].find(idOf(entry)) : LETTERS.some((letter) => entry === `letters/${letter}`);
  };
  const scripts = state.stack.flatMap((open) => (open.kind === 'effects' ? [open.script] : []));
  const unknown = [
    ...[...census(world), ...(state.rooms ?? []).map(({ card }) => ref('rooms', card))].filter(
      (entry) => !exists(entry),
    ),
    ...scripts.filter((at) => !content.scripts.has(at)),
  ];
  return distinct(unknown).map((entry) => ['unknownCard', entry]);
}

function* survivorFaults(world: World, survivor: Survivor): Generator<Fault> {
  const { state, content } = world;
  const { card, letters, peg, heldBy } = survivor;
  const beingHurt = state.outcome || state.stack.some((open) => open.kind === 'harm');
  if (survivor.status === 'playing' && survivor.hp <= survivor.rads && !beingHurt) yield ['dead', card];
  if (!spaceAt(world, survivor.place)) yield ['offMap', survivor.place];
  const inOrder = LETTERS.filter((letter) => letters.includes(letter)).join() === letters.join();
  if (!inOrder || (peg && !letters.includes(peg))) yield ['letters', card];
  const slots = survivor.items.filter((held) => held.equipped).map((held) => slotOf(content.items.get(held.card)));
  if (slots.includes(null) || distinct(slots).length < slots.length) yield ['equipment', card];
  if (heldBy && !state.quests.some((quest) => quest.card === heldBy)) yield ['held', card];
}

function* pieceFaults(world: World): Generator<Fault> {
  const { state, content } = world;
  const exploring = state.stack.flatMap((open) => (open.kind === 'explore' ? [open.place] : []));
  const places = [
    ...state.camps,
    ...(state.rooms ?? []).map(({ beside }) => beside),
    ...state.enemies.map(({ place }) => place),
    ...state.quests.flatMap(({ markers }) => markers),
  ];
  for (const place of places)
    if (!boardOf(world).spots.has(place) && !exploring.includes(place)) yield ['offMap', place];
  const serials = [...state.enemies, ...state.survivors.flatMap(({ items }) => items)].map(({ serial }) => serial);
  if (distinct(serials).length < serials.length || serials.some((serial) => serial >= state.nextSerial))
    yield ['serials'];
  for (const { kind, card, active } of state.enemies) {
    if (card ? content.enemies.get(card).type !== kind : active && !isFaction(kind)) yield ['enemy', kind];
  }
  for (const type of ENEMY_TYPES) {
    const unseen = state.enemies.filter(({ kind, card }) => kind === type && !card);
    const earlier = unseen.filter((enemy) => enemy.dealtEarlier).length;
    const { stack, dealt } = state.enemyStacks[type];
    if (earlier > dealt.length || unseen.length - earlier > stack.length) yield ['enemy', type];
  }
  if (state.camps.length + state.campsInHand > CAMP_TOKENS || distinct(state.camps).length < state.camps.length)
    yield ['camps'];
}

function* flowFaults({ state }: World): Generator<Fault> {
  const holders = [...state.stack, ...state.prompts, state.turn ?? {}];
  const seats = [state.first, ...holders.map((holder) => ('seat' in holder ? Number(holder.seat) : 0))];
  if (seats.some((seat) => seat >= state.survivors.length)) yield ['seat'];
  for (const open of state.stack) if (!hasStep(open)) yield ['step', `${open.kind}.${open.step}`];
  const running = state.prompts.length > 0 && state.stack.length > 0 && state.power < POWER_LIMIT;
  if (state.outcome ? state.prompts.length > 0 : !running) yield ['ending'];
  if (state.stack.some((open) => open.kind === 'turn') !== (state.turn !== null) && !state.outcome)
    yield ['step', 'turn'];
}

/** Whether the state has the parts that its mode needs, and no others. */
function fitsMode(world: World): boolean {
  const { mode = 'coop', track, agendas, survivors, winners = [] } = world.state;
  const bonded = isBonded(world);
  return (
    modesOf(scenarioOf(world)).includes(mode) &&
    bonded === !track &&
    bonded === !agendas &&
    winners.every((seat) => seat < survivors.length) &&
    survivors.every(
      ({ agendas: hand, pledge }) => !!hand === isCompetitive(world) && (!pledge || hand?.includes(pledge)),
    )
  );
}

function findFaults(world: World): Fault[] {
  const { state } = world;
  // The later checks look cards and spaces up, so they can run only once these hold.
  const unknown = unknownCards(world);
  if (unknown.length > 0) return unknown;
  const scenario = scenarioOf(world);
  if (!fitsMode(world)) return [['mode']];
  const positions = positionsOf(scenario, state.largeMap);
  const misplaced = positions.some(({ tile }, position) => tile !== null && state.tiles[position] !== tile);
  if (misplaced || positions.length !== state.tiles.length) return [['map']];
  return [
    ...state.survivors.flatMap((survivor) => [...survivorFaults(world, survivor)]),
    ...pieceFaults(world),
    ...flowFaults(world),
  ];
}

/** Why a state that fits the schema could not have come about in play. */
export function faultsOf(world: World, language: Language): string[] {
  return tellFaults(PHRASES, findFaults(world), language);
}
