import { isHuman, isWatchedOnly } from '../../../ui/deciding.ts';
import { anyOf } from '../../../ui/log-lines.ts';
import type { Pacing, TableState } from '../../../ui/screens.ts';
import type { EventType, GameEvent } from '../rules/events.ts';
import type { Roll } from '../rules/frames.ts';
import type { AtomicBonds } from '../rules/game.ts';
import { currentRoll } from '../rules/roll.ts';

type Table = TableState<AtomicBonds>;

const NEWS: readonly EventType[] = [
  'stage',
  'finale',
  'goal',
  'power',
  'setback',
  'death',
  'mutation',
  'upgrade',
  'room',
  'turnover',
];
const OWN_NEWS: readonly EventType[] = ['fought', 'tested', 'gain', 'find', 'encounter', 'agenda'];
const SCENES: readonly EventType[] = [
  'turn',
  'activation',
  'move',
  'travel',
  'explore',
  'camp',
  'encounter',
  'objective',
];
const ROLL_CALLS: readonly EventType[] = ['fight', 'attack', 'test'];
const VISIBLE: readonly EventType[] = [
  ...SCENES,
  ...ROLL_CALLS,
  'pursue',
  'wake',
  'appear',
  'roll',
  'reroll',
  'option',
  'say',
  'buy',
];
/** What the map or the dice show better than a line of text. */
const UNTOLD: readonly EventType[] = [
  'round',
  'turn',
  'move',
  'pursue',
  'roll',
  'reroll',
  'setDie',
  'add',
  'lurk',
  'mark',
  'test',
  'shop',
];

/** A bot's dice and encounters pass by in the log. Quests, and what befalls the whole team, are read by all. */
function firstNews(table: Table): number {
  let eavesdropping = false;
  return table.recap.findIndex(({ type, seat }) => {
    if (SCENES.includes(type)) eavesdropping = type === 'encounter' && !isHuman(table, seat);
    return (
      NEWS.includes(type) || (type === 'say' && !eavesdropping) || (OWN_NEWS.includes(type) && isHuman(table, seat))
    );
  });
}

export function hasNews(table: Table): boolean {
  return !isWatchedOnly(table) && firstNews(table) >= 0;
}

/** The part of the recap that the stage tells: from the scene of the first news on, or else the scene in progress. */
export function storySoFar(table: Table): GameEvent[] {
  const { recap } = table;
  const news = firstNews(table);
  const opening = recap.findLastIndex(({ type }, index) => (news < 0 || index <= news) && SCENES.includes(type));
  return recap
    .slice(opening < 0 && table.view.round === 0 ? news : Math.max(0, opening))
    .filter(({ type }) => !UNTOLD.includes(type));
}

/** A roll that a player did not pick from the map, and whose odds they have yet to see. */
export function rollInWaiting(table: Table): Roll | undefined {
  const roll = currentRoll({ state: table.view });
  if (!roll || roll.lead.faces.length > 0 || !isHuman(table, roll.lead.seat)) return undefined;
  const picked = roll.against.type === 'fight' && roll.against.action;
  return !picked && anyOf(table.recap, ROLL_CALLS) ? roll : undefined;
}

export const pacing: Pacing<AtomicBonds> = {
  lingers: (events) => anyOf(events, VISIBLE),
  waits(table, next) {
    if (anyOf(next, ['roll']) && rollInWaiting(table)) return true;
    // What follows from the news, such as a card's fight or its reward, is told together with it.
    const opener = next.find(({ type }) => type !== 'round' && type !== 'turn' && type !== 'firstPlayer');
    const ownFight = opener?.type === 'fight' && !table.view.enemies.some((enemy) => enemy.fleeting);
    return hasNews(table) && (ownFight || (!!opener && SCENES.includes(opener.type)));
  },
};
