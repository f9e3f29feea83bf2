import { isHuman } from '../../../ui/deciding.ts';
import { isLeisurely } from '../../../ui/leisure.ts';
import { anyOf } from '../../../ui/log-lines.ts';
import type { Pacing, TableState } from '../../../ui/screens.ts';
import type { EventType, GameEvent } from '../rules/events.ts';
import type { WastelandWarfare } from '../rules/game.ts';

type Table = TableState<WastelandWarfare>;

/** Each begins something that is told step by step. */
export const OPENERS: readonly EventType[] = [
  'shoot',
  'fight',
  'throw',
  'expertise',
  'battleCry',
  'climb',
  'extinguish',
  'mineBlast',
  'search',
];
export const MOVES: readonly EventType[] = ['move', 'charge', 'prepare', 'deploy', 'mine', 'recover'];
const BREAKS: readonly EventType[] = ['activate', 'ready', 'round', 'score', 'react', 'reason', 'won', 'drawn'];
const VISIBLE: readonly EventType[] = [
  ...OPENERS,
  ...MOVES,
  'activate',
  'test',
  'blow',
  'orders',
  'pushed',
  'consume',
  'event',
  'boostCard',
];

/** The latest attack or test and all that came of it, until a model moves again or a player takes one in hand. */
export function latestRoll(table: Table): GameEvent[] {
  const recent = table.log.slice(-40).flatMap(({ events }) => events);
  const since = recent.slice(
    Math.max(
      0,
      recent.findLastIndex(({ type }) => OPENERS.includes(type)),
    ),
  );
  const [opener] = since;
  // A climb's own move follows its test.
  const moves = since.filter(({ type }) => MOVES.includes(type)).length - (opener?.type === 'climb' ? 1 : 0);
  const inHand = since.some(
    ({ type, model = -1 }) => type === 'activate' && isHuman(table, table.view.models[model]?.side),
  );
  if (!opener || !OPENERS.includes(opener.type) || moves > 0 || inHand) return [];
  const end = since.findIndex(({ type }) => BREAKS.includes(type));
  return end < 0 ? since : since.slice(0, end);
}

export const pacing: Pacing<WastelandWarfare> = {
  lingers: (events) => anyOf(events, VISIBLE),
  /** At a leisurely pace, damage is read before the other side goes on. */
  waits(table, next) {
    // Walked fire is one attack, and is watched through.
    if (table.view.stack.some(({ kind }) => kind === 'attack')) return false;
    const goesOn = next.find(({ type }) => OPENERS.includes(type) || MOVES.includes(type));
    const byOthers = !!goesOn && !isHuman(table, table.view.models[goesOn.model ?? -1]?.side);
    return (
      isLeisurely(table) &&
      byOthers &&
      anyOf(table.recap, ['blow', 'test']) &&
      anyOf(latestRoll(table), ['shoot', 'fight', 'throw', 'mineBlast'])
    );
  },
};
