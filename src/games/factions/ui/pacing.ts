import { isHuman } from '../../../ui/deciding.ts';
import { isLeisurely } from '../../../ui/leisure.ts';
import { anyOf } from '../../../ui/log-lines.ts';
import type { Pacing, TableState } from '../../../ui/screens.ts';
import type { EventType, GameEvent } from '../rules/events.ts';
import type { Factions } from '../rules/game.ts';

type Table = TableState<Factions>;

const ATTACKS: readonly EventType[] = ['shoot', 'brawl', 'explode'];
/** Each begins something that is told step by step. So does a Test that belongs to none of them. */
const OPENERS: readonly EventType[] = [...ATTACKS, 'rummage'];
const MOVES: readonly EventType[] = ['move', 'deploy', 'build', 'patchUp'];
const BREAKS: readonly EventType[] = ['activate', 'pass', 'retreat', 'stop', 'roundEnd', 'round', 'won', 'drawn'];
/** Pieces that are put down are not among these, or preparing to play would take half a minute. */
const VISIBLE: readonly EventType[] = [
  ...OPENERS,
  ...(['activate', 'move', 'patchUp', 'test', 'blow', 'shoved', 'placed', 'use'] as const),
  ...(['pass', 'retreat', 'round', 'flee'] as const),
];

function isPlayers(table: Table, { model = -1 }: GameEvent): boolean {
  return isHuman(table, table.view.models[model]?.side);
}

export function recentEvents({ log }: Table, entries: number): GameEvent[] {
  const recent = log.slice(-entries);
  return recent.slice(recent.findLastIndex(({ undone }) => undone) + 1).flatMap(({ events }) => events);
}

/** The latest attack or Test and all that came of it, until a model moves again or a player takes one in hand. */
export function latestRoll(table: Table): GameEvent[] {
  let roll: GameEvent[] = [];
  let isOpen = false;
  for (const event of recentEvents(table, 80)) {
    const { type } = event;
    if (OPENERS.includes(type) || (type === 'test' && !isOpen)) [roll, isOpen] = [[], true];
    if (MOVES.includes(type) || BREAKS.includes(type)) isOpen = false;
    if (MOVES.includes(type) || (type === 'activate' && isPlayers(table, event))) roll = [];
    if (isOpen && type !== 'reason') roll.push(event);
  }
  return roll;
}

export const pacing: Pacing<Factions> = {
  lingers: (events) => anyOf(events, VISIBLE),
  /** At a leisurely pace, an attack is read before the other side goes on. */
  waits(table, next) {
    const goesOn = next.find(({ type }) => OPENERS.includes(type) || MOVES.includes(type));
    return (
      isLeisurely(table) &&
      !!goesOn &&
      !isPlayers(table, goesOn) &&
      anyOf(table.recap, ['test']) &&
      anyOf(latestRoll(table), ATTACKS)
    );
  },
};
