import { createContext } from 'react';
import type { Advice } from '../host/edition.ts';

/** Hints for the decision that is open at this screen. */
export interface Adviser {
  /** Null while nobody here must decide. It stays the same function for as long as the decision does. */
  ask: (() => Promise<Advice | undefined>) | null;
  follow(option: unknown): void;
  /** Tells the map which hint is on screen, if any. */
  show(reply: Reply | undefined): void;
}

export interface Reply {
  to: Adviser['ask'];
  advice?: Advice | undefined;
  error?: unknown;
}

/** Null in a game that gives no hints, and while a game is only being looked through. */
export const AdviserContext = createContext<Adviser | null>(null);

/** The option of the hint that is on screen. Only the map's marks read it, so a hint redraws nothing else. */
export const HintedContext = createContext<unknown>(undefined);
