import { at, sum } from '../../../engine/lists.ts';
import { optionsTo } from '../../../engine/prompt.ts';
import { FACTIONS, type Faction } from '../content/terms.ts';
import { handOf } from '../rules/agendas.ts';
import { isDevice } from '../rules/enemies.ts';
import { POWER_LIMIT } from '../rules/fields.ts';
import type { World } from '../rules/flow.ts';
import { type Ambition, gapsTo, HAND_LIMIT, influenceFrom, influenceOf, influenceToWin } from '../rules/influence.ts';
import type { Option } from '../rules/options.ts';
import { leadOf, powerOf } from '../rules/power.ts';
import { allyOf, otherFaction, stepsTo } from '../rules/team.ts';
import { theBest } from './best.ts';
import type { Mind } from './mind.ts';
import { WORTH } from './worth.ts';

/** About how many actions one more of what an agenda measures takes. */
const EFFORT: Record<Ambition['measure'], number> = { caps: 0.6, letters: 5, facedownTiles: 2.5, equipment: 1.5 };
/** A threshold that is this many actions away is worth half of one that is met. */
const HORIZON = 8;
/** Tokens that are further away are no reason to give a secret up. */
const NEAR = 2;

function bonusesOf(world: World, seat: number) {
  return handOf(world, seat).map((card) => world.content.agendas.get(card).bonus);
}

/** What one more of each thing that its agendas measure is worth to a rival. For tiles, one fewer. */
export function ambitionsOf(world: World, seat: number): Record<Ambition['measure'], number> {
  const worths = { caps: 0, letters: 0, facedownTiles: 0, equipment: 0 };
  for (const bonus of bonusesOf(world, seat)) {
    if ('lead' in bonus) continue;
    const gap = gapsTo(world, seat, bonus).find((each) => each > 0);
    if (gap) worths[bonus.measure] += WORTH.influence / (gap + 1 / EFFORT[bonus.measure]);
  }
  return worths;
}

/** The influence that an agenda gives now, and a share of what it may yet give. */
function promiseOf(mind: Mind, card: string): number {
  const { bonus } = mind.content.agendas.get(card);
  const now = influenceFrom(mind, mind.seat, card);
  if ('lead' in bonus) return now + Math.max(0, 1 + Math.min(0, leadOf(mind, bonus.lead)) / 2);
  const gaps = gapsTo(mind, mind.seat, bonus).filter((gap) => gap > 0);
  return now + sum(gaps.map((gap) => HORIZON / (HORIZON + gap * EFFORT[bonus.measure])));
}

export function weakestAgenda(mind: Mind, options: readonly Option[]): Option {
  return theBest(optionsTo(options, 'agenda'), ({ index }) => -promiseOf(mind, at(handOf(mind, mind.seat), index)));
}

/** With a full hand, a new agenda only may be better than the weakest. */
export function agendaWorth(mind: Mind): number {
  return WORTH.influence * (handOf(mind, mind.seat).length < HAND_LIMIT ? 2 : 0.5);
}

/** What a faction's advance does for this rival's hand. It will not end a game that it does not win by that. */
export function advanceWorth(mind: Mind, faction: Faction, spaces: number): number {
  const { state, content, seat } = mind;
  if (state.track && powerOf(mind, faction) + spaces >= POWER_LIMIT) {
    const after = {
      content,
      state: { ...state, track: { ...state.track, [faction]: powerOf(mind, faction) + spaces } },
    };
    return influenceOf(after, seat) >= influenceToWin(mind) ? WORTH.defeat : -WORTH.influence;
  }
  const backing = (side: Faction) =>
    bonusesOf(mind, seat).filter((bonus) => 'lead' in bonus && bonus.lead === side).length;
  return WORTH.influence * spaces * (backing(faction) - backing(otherFaction(faction)));
}

/** It shows a faction's agenda when that faction's enemies are near, and then keeps to it. */
export function pledgeWorthMaking(mind: Mind, options: readonly Option[]): Option | undefined {
  if (allyOf(mind, mind.seat)) return undefined;
  const near = FACTIONS.filter(
    (faction) =>
      !isDevice(mind, faction) &&
      mind.state.enemies.some(({ kind, place }) => kind === faction && stepsTo(mind, mind.seat, place) <= NEAR),
  );
  return optionsTo(options, 'pledge').find(({ index }) => {
    const bonus = at(bonusesOf(mind, mind.seat), index);
    return 'lead' in bonus && near.includes(bonus.lead);
  });
}
