import type { ReactNode } from 'react';
import { same } from '../engine/json.ts';
import { at } from '../engine/lists.ts';

export type Entries<Event> = readonly { events: Event[]; undone: boolean }[];

export interface LogProps<Event> {
  log: Entries<Event>;
  /** Gives one element. A line of the log is not drawn again for a new function. */
  line(event: Event): ReactNode;
}

/** A line's key, and its event. Null stands for something taken back. */
export type Line<Event> = [string, Event | null];

export function eventsOf<Event>(log: Entries<Event>): Event[] {
  return log.flatMap(({ events }) => events);
}

/** It reads from the end, and no further back than it must. */
export function lastLines<Event>(log: Entries<Event>, count: number, skips?: (event: Event) => boolean): Line<Event>[] {
  const lines: Line<Event>[] = [];
  for (let entry = log.length - 1; entry >= 0 && lines.length < count; entry--) {
    const { events, undone } = at(log, entry);
    const own = (undone ? [null] : events).map((event, index): Line<Event> => [`${entry}.${index}`, event]);
    lines.unshift(...own.filter(([, event]) => !event || !skips?.(event)));
  }
  return lines.slice(-count);
}

/** What a log has gained since it was `known`, and whether it has lost something. */
export function newsSince<Event>(known: Entries<Event>, log: Entries<Event>): { news: Entries<Event>; isCut: boolean } {
  const changed = known.findIndex((entry, index) => !same(entry, log[index]));
  return { news: log.slice(changed < 0 ? known.length : changed), isCut: changed >= 0 };
}

/** The class of a line, from the types of event that each class is for. */
export function toneOf<Type>(tones: Record<string, readonly Type[]>, type: Type): string | undefined {
  return Object.keys(tones).find((tone) => tones[tone]?.includes(type));
}

export function anyOf<Type>(events: readonly { type: Type }[], types: readonly Type[]): boolean {
  return events.some(({ type }) => types.includes(type));
}
