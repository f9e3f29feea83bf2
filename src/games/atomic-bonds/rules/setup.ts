import { claim, shuffled, take, undrawn } from '../../../engine/deck.ts';
import { at, distinct, range } from '../../../engine/lists.ts';
import { problemsOf } from '../../../text/problem.ts';
import { type Content, withCopies } from '../content/content.ts';
import { ENEMY_TYPES, FACTIONS, type Faction, LETTERS, Letter } from '../content/terms.ts';
import { maxHpOf } from './abilities.ts';
import { landmarkPlace, placesWhere, positionOf, positionsOf, spacesOfTile, startPlace } from './board.ts';
import { drawCards } from './draw.ts';
import { populate, spawn } from './enemies.ts';
import { gainLetter } from './experience.ts';
import { MAX_SURVIVORS, ref, TRACK_LENGTH } from './fields.ts';
import { choosePlace, drawOne, finish, goTo, type Procedure } from './flow.ts';
import { frame } from './frames.ts';
import { placeSurvivor } from './harm.ts';
import { newItem } from './items.ts';
import type { OptionOf } from './options.ts';
import { perform } from './scripts.ts';
import type { State, Survivor } from './state.ts';
import { seatsOnMap, sideOf, survivorAt, turnOrder } from './team.ts';

export interface Config {
  scenario: string;
  loyal: Faction;
  /** By seat. */
  survivors: string[];
}

const STARTING_CAPS = 3;
const GOALS_SHOWN = 4;
const TOKENS_PER_LETTER = 5;

const problem = problemsOf({
  unknownScenario: {
    en: 'There is no scenario "{{id}}". There are: {{known}}.',
    de: 'Es gibt kein Szenario „{{id}}“. Es gibt: {{known}}.',
  },
  unknownSurvivor: { en: 'There is no survivor "{{id}}".', de: 'Es gibt keine Figur „{{id}}“.' },
  unknownFaction: { en: 'There is no faction "{{id}}".', de: 'Es gibt keine Fraktion „{{id}}“.' },
  teamSize: {
    en: 'A game takes 1 to {{most}} survivors, each a different one.',
    de: 'Eine Partie braucht 1 bis {{most}} verschiedene Überlebende.',
  },
});

function checkConfig(content: Content, { scenario, loyal, survivors }: Config): void {
  const known = content.scenarios.all.map(({ id }) => id).join(', ');
  if (!content.scenarios.find(scenario)) throw problem('unknownScenario', { id: scenario, known });
  if (!FACTIONS.includes(loyal)) throw problem('unknownFaction', { id: loyal });
  const stranger = survivors.find((id) => !content.survivors.find(id));
  if (stranger !== undefined) throw problem('unknownSurvivor', { id: stranger });
  if (survivors.length < 1 || survivors.length > MAX_SURVIVORS || distinct(survivors).length < survivors.length) {
    throw problem('teamSize', { most: MAX_SURVIVORS });
  }
}

/** AB-SET-5 */
function newSurvivor(content: Content, card: string): Survivor {
  const { letter, trait } = content.survivors.get(card);
  return {
    card,
    status: 'arriving',
    place: '0',
    heldBy: null,
    hp: TRACK_LENGTH,
    rads: 0,
    caps: STARTING_CAPS,
    letters: [letter],
    peg: null,
    traits: trait ? [trait] : [],
    perks: [],
    items: [],
    mutation: null,
    deaths: 0,
    kills: 0,
    turnRads: 0,
    used: [],
  };
}

/** AB-SET-2, AB-SET-3, AB-COOP-2 */
function newSupply(content: Content, laidOut: readonly (string | null)[]) {
  const deck = (cards: readonly { id: string; copies?: number }[]) => shuffled(withCopies(cards));
  const items = (name: string) => content.items.all.filter((item) => item.deck === name);
  const tiles = (pile: string) => content.tiles.all.filter((tile) => tile.pile === pile && !laidOut.includes(tile.id));
  const starting = content.encounters.all.filter((card) => !card.library);
  const stacks = ENEMY_TYPES.map((type) => {
    const stack = withCopies(content.enemies.all.filter((enemy) => enemy.type === type && !enemy.foe));
    return [type, { stack, dealt: [], discards: [] }];
  });
  return {
    decks: {
      loot: deck(items('loot')),
      asset: deck(items('asset')),
      modification: deck(content.modifications.all),
      mutation: deck(content.mutations.all),
      upgrade: deck(content.upgrades.all),
      goal: deck(content.goals.all),
      activation: deck(content.activations.all),
      dangerous: deck(tiles('dangerous')),
      deadly: deck(tiles('deadly')),
      letter: deck(LETTERS.map((id) => ({ id, copies: TOKENS_PER_LETTER }))),
    },
    encounterDecks: distinct(starting.map((card) => card.deck)).map((id) => ({
      id,
      deck: deck(starting.filter((card) => card.deck === id)),
    })),
    enemyStacks: Object.fromEntries(stacks) as State['enemyStacks'],
    library: [
      ...content.quests.all.map(({ id }) => ref('quests', id)),
      ...content.encounters.all.filter((card) => card.library).map(({ id }) => ref('encounters', id)),
    ],
    uniques: withCopies(items('unique')),
    perks: withCopies(content.perks.all),
  };
}

/** The table before anything is drawn (AB-SET-1, AB-COOP-1). */
export function newState(content: Content, config: Config): State {
  checkConfig(content, config);
  const tiles = positionsOf(content.scenarios.get(config.scenario)).map((position) => position.tile);
  const state: State = {
    scenario: config.scenario,
    loyal: config.loyal,
    round: 0,
    first: 0,
    turn: null,
    power: 0,
    survivors: config.survivors.map((card) => newSurvivor(content, card)),
    tiles,
    enemies: [],
    camps: [],
    campsInHand: 0,
    quests: [],
    goals: [],
    upgrades: [],
    shop: [],
    ...newSupply(content, tiles),
    trashed: [],
    tally: { fights: 0, bigKills: 0, factionKills: 0 },
    memories: [],
    finale: null,
    outcome: null,
    nextSerial: 0,
    stack: [frame('setup', { waiting: [] })],
    prompts: [],
    nextPrompt: 0,
  };
  const world = { state, content };
  state.camps.push(startPlace(world));
  for (const [seat, survivor] of state.survivors.entries()) {
    const { item } = content.survivors.get(survivor.card);
    if (item) survivor.items.push({ ...newItem(world, item), equipped: true });
    survivor.place = startPlace(world);
    survivor.hp = maxHpOf(world, seat);
  }
  return state;
}

/** AB-SET-3 to AB-SET-6. Starting spaces are picked last, when the players can see what they are up against. */
export const setup: Procedure<'setup'> = {
  start: ({ state }) => drawOne('first', range(state.survivors.length).map(String)),
  first(play, seating, seat: string) {
    play.state.first = Number(seat);
    seating.waiting = turnOrder(play);
    if (seating.waiting.length > 1) play.emit({ type: 'firstPlayer', seat: play.state.first });
    return goTo('drawLetter');
  },
  drawLetter(play, { waiting: [seat] }) {
    if (seat === undefined) return goTo('goals', frame('restock', { extra: 0 }), drawCards('goal', GOALS_SHOWN));
    const owned: string[] = survivorAt(play, seat).letters;
    return drawOne(
      'letter',
      undrawn(play.state.decks.letter).filter((letter) => !owned.includes(letter)),
    );
  },
  letter(play, { waiting }, letter: string) {
    const pool = play.state.decks.letter;
    take(pool, letter);
    gainLetter(play, at(waiting.splice(0, 1), 0), Letter.parse(claim(pool, letter)));
    return goTo('drawLetter');
  },
  goals(play, seating, cards: string[]) {
    const { state, content } = play;
    state.goals = cards.map((card) => ({ card: claim(state.decks.goal, card), done: false }));
    seating.waiting = turnOrder(play);
    const tokens = FACTIONS.flatMap((faction) => {
      const place = landmarkPlace(play, sideOf(play, faction).startsAt ?? '');
      return place ? spawn(play, faction, place) : [];
    });
    const enemies = populate(
      play,
      placesWhere(play, () => true),
    );
    return goTo(
      'pickSpace',
      ...tokens,
      ...enemies,
      ...perform(play, state.first, content.scenarios.get(state.scenario).opening),
    );
  },
  pickSpace(play, { waiting: [seat] }) {
    if (seat === undefined) return finish(frame('round', { waiting: [] }));
    const spaces = spacesOfTile(play, positionOf(startPlace(play)));
    const free = spaces.filter((place) => !seatsOnMap(play).some((other) => survivorAt(play, other).place === place));
    return choosePlace('arrive', seat, { topic: 'start' }, free.length > 0 ? free : spaces);
  },
  arrive(play, { waiting }, { place }: OptionOf<'place'>) {
    const seat = at(waiting.splice(0, 1), 0);
    survivorAt(play, seat).status = 'playing';
    placeSurvivor(play, seat, place);
    return goTo('pickSpace');
  },
};
