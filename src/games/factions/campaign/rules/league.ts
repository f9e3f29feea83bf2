import { distinct } from '../../../../engine/lists.ts';
import { captivesOf, isChampion, locate, present, sheetAt } from './crews.ts';
import type { Play, World } from './flow.ts';
import { campaignProblem } from './problems.ts';
import { free } from './roster.ts';
import type { Sheet } from './sheet.ts';
import { type Battle, MOST_BATTLES, type Party, type State } from './state.ts';

export type Pair = [number, number];
type View = Pick<World, 'state'>;

export function isOpen({ status }: Battle): boolean {
  return status === 'paired' || status === 'playing';
}

export function activeCrews({ crews }: State): Sheet[] {
  return crews.filter(({ status }) => status === 'active');
}

export function knownCrew({ state }: View, id: number): Sheet {
  const sheet = state.crews[id];
  if (!sheet) throw campaignProblem('noCrew');
  return sheet;
}

export function activeCrew(world: View, id: number): Sheet {
  const sheet = knownCrew(world, id);
  if (sheet.status !== 'active') throw campaignProblem('inactive', { crew: sheet.name });
  return sheet;
}

export function openBattle({ state }: View, id: number): Battle {
  const battle = state.battles[id];
  if (!battle) throw campaignProblem('noBattle');
  if (!isOpen(battle)) throw campaignProblem(battle.status === 'done' ? 'settled' : 'cancelled');
  return battle;
}

/** Why a battle cannot be fought yet: a crew fights one at a time, and only between Story Phases. */
export function delayOf(
  world: View,
  battle: Battle,
): { why: 'inStory' | 'inBattle' | 'nobody'; crew: Sheet } | undefined {
  for (const id of battle.crews) {
    const crew = sheetAt(world, id);
    if (crew.story) return { why: 'inStory', crew };
    if (world.state.battles.some((other) => other !== battle && other.status === 'playing' && other.crews.includes(id)))
      return { why: 'inBattle', crew };
    if (present(crew).length === 0) return { why: 'nobody', crew };
  }
  return undefined;
}

export function readyBattle(world: View, id: number): Battle {
  const battle = openBattle(world, id);
  const delay = delayOf(world, battle);
  if (delay) throw campaignProblem(delay.why, { crew: delay.crew.name });
  return battle;
}

/** The next battle that bots fight off screen. */
export function botBattle(world: View): Battle | undefined {
  return world.state.battles.find(
    (battle) =>
      battle.status === 'paired' &&
      (battle.delegated || battle.crews.every((id) => sheetAt(world, id).bot)) &&
      !delayOf(world, battle),
  );
}

function partyOf(world: World, { models, tier, turf, quest }: Sheet): Party {
  const ids = (some: typeof models) => some.map(({ id }) => id);
  return {
    models: ids(models),
    names: models.map(({ name }) => name),
    absent: ids(models.filter(({ absent }) => absent)),
    champions: ids(models.filter((model) => isChampion(world, model))),
    ...{ tier, turf, line: quest?.line ?? null, booked: [], doses: [], marked: [] },
  };
}

/** The crews as they came to the battle, or would now. */
export function partiesOf(world: World, { parties, crews: [first, second] }: Battle): [Party, Party] {
  return parties ?? [partyOf(world, sheetAt(world, first)), partyOf(world, sheetAt(world, second))];
}

export function checkPairs(world: View, pairs: readonly Pair[]): void {
  const ids = pairs.flat();
  for (const id of ids) activeCrew(world, id);
  if (distinct(ids).length < ids.length) throw campaignProblem('pairedTwice');
  if (world.state.battles.length + pairs.length > MOST_BATTLES)
    throw campaignProblem('manyBattles', { most: MOST_BATTLES });
}

export function addBattle(play: Play, crews: Pair): void {
  const { battles, round } = play.state;
  const unplayed = {
    status: 'paired',
    save: null,
    delegated: false,
    parties: null,
    report: null,
    pillaged: 0,
  } as const;
  play.emit({ type: 'paired', battle: battles.length, crew: crews[0], other: crews[1] });
  battles.push({ id: battles.length, round, crews, ...unplayed });
}

export function pairRound(play: Play, pairs: readonly Pair[]): void {
  const { state } = play;
  checkPairs(play, pairs);
  state.round += 1;
  play.emit({ type: 'round', amount: state.round });
  for (const pair of pairs) addBattle(play, pair);
  for (const sheet of activeCrews(state)) {
    if (sheet.guest || pairs.flat().includes(sheet.id)) continue;
    sheet.byes += 1;
    play.emit({ type: 'bye', crew: sheet.id });
  }
}

export function cancel(play: Play, battle: Battle): void {
  battle.status = 'cancelled';
  play.emit({ type: 'cancelled', battle: battle.id, crew: battle.crews[0], other: battle.crews[1] });
}

/** Takes a crew out of the league. Its Captives go home, and its own models come back. */
export function withdraw(play: Play, sheet: Sheet, status: 'left' | 'retired'): void {
  sheet.status = status;
  for (const battle of play.state.battles) if (isOpen(battle) && battle.crews.includes(sheet.id)) cancel(play, battle);
  for (const model of [...captivesOf(play, sheet), ...sheet.models.filter(({ captivity }) => captivity)])
    free(play, locate(play, model.id).owner, model, 'release');
}
