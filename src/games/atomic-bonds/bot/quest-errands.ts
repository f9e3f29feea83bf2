import { sum } from '../../../engine/lists.ts';
import type { Objective } from '../content/schema.ts';
import { boardOf, placesWhere } from '../rules/board.ts';
import { amountOf, canPay, holds } from '../rules/conditions.ts';
import type { Deed } from '../rules/frames.ts';
import { clausesOf, isCompetitive } from '../rules/mode.ts';
import type { Option } from '../rules/options.ts';
import { fulfils } from '../rules/quests.ts';
import type { StagedQuest } from '../rules/state.ts';
import { seatsOnMap, survivorAt } from '../rules/team.ts';
import { healthOf } from '../rules/vitals.ts';
import { deal, effectsWorth, openingProspect } from './effect-worth.ts';
import type { Mind } from './mind.ts';

/** Something to go and do. `worth` and `actions` include the tries that fail, and leave out the way there. */
export interface Errand {
  place: string;
  option: Option;
  worth: number;
  actions: number;
  /** What its fights and failures are expected to cost. `worth` already allows for it. */
  harm?: number;
}

/** A teammate with less health than this is not counted on. */
const FIT_FOR_WORK = 6;
const LEAST_CHANCE = 0.1;

export function triesFor(chance: number): number {
  return 1 / Math.max(LEAST_CHANCE, chance);
}

/** Shares out the work: a place is left to teammates who are nearer to it and have no nearer one of its kind. */
export function shareOf(mind: Mind, place: string, alike: readonly string[], hands: number): number {
  if (isCompetitive(mind) || mind.prices.secondFiddle === 1) return 1;
  const { distance } = boardOf(mind);
  const own = distance(mind.me.place, place);
  const rivals = seatsOnMap(mind).filter((seat) => {
    const teammate = survivorAt(mind, seat);
    if (healthOf(teammate) < FIT_FOR_WORK) return false;
    const from = teammate.place;
    const steps = distance(from, place);
    return steps < own && alike.every((other) => distance(from, other) >= steps);
  });
  return rivals.length >= hands ? mind.prices.secondFiddle : 1;
}

export function handsWanted(mind: Mind, quest: StagedQuest, { requires }: Objective): number {
  const target = mind.content.quests.get(quest.card).counter?.target;
  if (target === undefined || requires?.marker) return 1;
  return Math.max(1, amountOf(mind, target, { seat: mind.seat }) - quest.counter);
}

export function questErrands(mind: Mind): Errand[] {
  const { seat } = mind;
  return mind.state.quests.flatMap((quest) =>
    mind.content.quests.get(quest.card).objectives.flatMap((objective, index) => {
      if (objective.on || !canPay(mind, seat, objective.cost)) return [];
      const context = { seat, quest: quest.card, level: 1 };
      const candidates = objective.requires?.marker ? quest.markers : placesWhere(mind, (spot) => !!spot.space);
      const places = candidates.filter((place) => holds(mind, objective.requires, context, place));
      if (places.length === 0) return [];
      const opening = openingProspect(mind, objective.effects, context);
      const actions = triesFor(opening.chance);
      const harm = opening.harm * actions;
      const worth = deal(mind, objective, context) * actions;
      const option: Option = { do: 'quest', quest: quest.card, objective: index };
      const hands = handsWanted(mind, quest, objective);
      return places.map((place) => ({
        place,
        option,
        actions,
        harm,
        worth: worth * shareOf(mind, place, places, hands),
      }));
    }),
  );
}

type Happening = NonNullable<Objective['on']>;
/** What quests and standing rules pay for a deed at a place. */
export type Bounties = (place: string, deed: Deed) => number;

export function bountiesOf(mind: Mind): Bounties {
  const offers = mind.state.quests.flatMap(({ card }) =>
    mind.content.quests.get(card).objectives.flatMap((objective) => {
      const { on, requires } = objective;
      const context = { seat: mind.seat, quest: card, level: 1 };
      return on ? [{ on, requires, context, worth: deal(mind, objective, context) }] : [];
    }),
  );
  const standing = clausesOf(mind).flatMap((id) =>
    mind.content.clauses.get(id).triggers.flatMap(({ on: event, enemy, effects }) => {
      if (event === 'turn' || event === 'round' || event === 'rads') return [];
      const context = { seat: mind.seat, level: 1, event: 1 };
      const on: Happening = event === 'kill' ? { event, enemy } : { event };
      return [{ on, requires: undefined, context, worth: effectsWorth(mind, effects, context) }];
    }),
  );
  const all = [...offers, ...standing];
  return (place, deed) =>
    sum(
      all.map(({ on, requires, context, worth }) =>
        fulfils(deed, on) && holds(mind, requires, context, place) ? worth : 0,
      ),
    );
}
