import { has } from '../rules/abilities.ts';
import { boardOf, neighboursOf, pileAt, spaceAt } from '../rules/board.ts';
import { holds } from '../rules/conditions.ts';
import { encounterDeck } from '../rules/encounter.ts';
import { figuresOf } from '../rules/enemies.ts';
import { DONE } from '../rules/options.ts';
import { currentTurn, seatsOnMap, stepsTo, survivorAt } from '../rules/team.ts';
import { demandsOf, isMet, isStoryDone } from '../rules/victory.ts';
import { campSiteWorth, restWorth } from './camping.ts';
import { encounterWorth } from './encounters.ts';
import { fightsOf, type Hostile } from './fights.ts';
import type { Mind } from './mind.ts';
import { killWorth } from './prospects.ts';
import { type Bounties, bountiesOf, type Errand, questErrands, shareOf, triesFor } from './quest-errands.ts';
import { poolable } from './trading.ts';
import { WORTH } from './worth.ts';

/** Small gains are looked for only this many steps away. */
const NEARBY = 3;

/** Fighting an enemy from `place` until it is dead. */
export function fightErrand(mind: Mind, hostile: Hostile, place: string, prize: number): Errand {
  const { chance, harm } = fightsOf(mind).against(hostile, place, true);
  const actions = triesFor(chance);
  return {
    place,
    option: { do: 'fight', enemy: hostile.enemy.serial },
    actions,
    harm: harm * actions,
    worth: (chance * prize - harm) * actions,
  };
}

function fightErrands(mind: Mind, bounties: Bounties): Errand[] {
  const shoots = has(mind, mind.seat, 'ranged');
  return fightsOf(mind).hostiles.flatMap((hostile) => {
    const { enemy, foe } = hostile;
    if (!spaceAt(mind, enemy.place)) return [];
    const { level, type } = figuresOf(mind, foe);
    const bounty = bounties(enemy.place, { event: 'kill', kinds: [enemy.kind, type], level });
    const prize = killWorth(mind, foe) + bounty;
    const steps = stepsTo(mind, mind.seat, enemy.place);
    if (steps > NEARBY && prize < 2 * WORTH.action) return [];
    const inRange = (place: string) =>
      spaceAt(mind, place) && stepsTo(mind, mind.seat, place) <= Math.max(1, steps - 1);
    const stances = [enemy.place, ...(shoots ? neighboursOf(mind, enemy.place).filter(inRange) : [])];
    // An enemy at hand would attack sooner or later anyway.
    return stances.map((place) => fightErrand(mind, hostile, place, prize + (steps <= 1 ? level : 0)));
  });
}

function exploreErrands(mind: Mind, bounties: Bounties, facedown: readonly string[]): Errand[] {
  return facedown.map((place) => {
    const pile = pileAt(mind, place);
    const bounty = bounties(place, { event: 'explore', tile: pile ?? 'dangerous' });
    // Big game lives on the deadly tiles.
    const forGoals = pile === 'deadly' ? mind.needs.deadlyTiles + mind.needs.bigKills / 5 : 0;
    const worth = (WORTH.exploring + mind.needs.exploring + bounty + forGoals) * shareOf(mind, place, facedown, 1);
    return { place, option: { do: 'explore', place }, actions: 1, worth };
  });
}

function encounterErrands(mind: Mind, bounties: Bounties, faceup: readonly string[]): Errand[] {
  const worths = new Map<string, number>();
  return faceup.flatMap((place): Errand[] => {
    const icon = spaceAt(mind, place)?.encounter;
    if (!icon || !encounterDeck(mind, icon.deck)?.groups.length) return [];
    const kind = `${icon.deck} ${icon.level}`;
    const usual = worths.get(kind) ?? encounterWorth(mind, icon.deck, icon.level);
    worths.set(kind, usual);
    const worth = usual + bounties(place, { event: 'encounter' });
    // A second encounter has to wait for the next turn.
    const { encountered, actions } = currentTurn(mind);
    return [{ place, option: { do: 'encounter' }, actions: encountered && actions > 0 ? 1.5 : 1, worth }];
  });
}

function campErrands(mind: Mind, bounties: Bounties, faceup: readonly string[]): Errand[] {
  const rest = restWorth(mind);
  const collectors = seatsOnMap(mind).filter(
    (seat) => seat !== mind.seat && poolable(mind, mind.seat, seat).length > 0,
  );
  const { distance } = boardOf(mind);
  return faceup.map((place) => {
    const pooling = collectors.some((seat) => distance(survivorAt(mind, seat).place, place) <= 1) ? WORTH.goal / 2 : 0;
    const worth = rest + pooling + campSiteWorth(mind, place, bounties) + bounties(place, { event: 'camp' });
    return { place, option: { do: 'camp' }, actions: 1, worth };
  });
}

/** Once all else is done, the places where standing would meet what the side still asks for. */
function lastErrands(mind: Mind, faceup: readonly string[]): Errand[] {
  const [demand, another] = demandsOf(mind).filter((each) => !isMet(mind, each));
  if (!demand || another || !isStoryDone(mind)) return [];
  const places = faceup.filter((place) => holds(mind, demand.when, { seat: mind.seat }, place));
  return places.map((place) => ({ place, option: DONE, actions: 0, worth: WORTH.defeat }));
}

/** All that could be done anywhere on the map, and some of it at a loss. */
export function errandsOf(mind: Mind): Errand[] {
  const bounties = bountiesOf(mind);
  const spots = [...boardOf(mind).spots.values()];
  const faceup = spots.filter(({ space }) => space).map(({ place }) => place);
  const facedown = spots.filter(({ space }) => !space).map(({ place }) => place);
  return [
    ...questErrands(mind),
    ...lastErrands(mind, faceup),
    ...fightErrands(mind, bounties),
    ...exploreErrands(mind, bounties, facedown),
    ...encounterErrands(mind, bounties, faceup),
    ...campErrands(mind, bounties, faceup),
  ];
}
