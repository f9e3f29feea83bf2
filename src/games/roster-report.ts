import { type Breach, verdictOn } from '../text/breaches.ts';
import type { Language } from '../text/phrases.ts';
import type { Cell, Report } from './commands.ts';

interface PricedList {
  cost: number;
  breaches: readonly Breach[];
  /** Empty parts are left out. */
  heading: string[];
  head: string[];
  rows: Cell[][];
}

/** The answer of `overseer roster check`, whatever the game. */
export function rosterReport({ cost, breaches, heading, head, rows }: PricedList, language: Language): Report {
  const problems = breaches.map(({ rule, explain }) => ({ rule, message: explain(language) }));
  const legal = problems.length === 0;
  const lines = [verdictOn(breaches, language), ...problems.map(({ rule, message }) => `${rule}: ${message}`)];
  return {
    json: { legal, cost, problems },
    blocks: [
      { type: 'lines', lines: [heading.filter(Boolean).join(' · ')] },
      { type: 'table', head, rows },
      { type: 'lines', lines },
    ],
    failed: !legal,
  };
}
