import { appProblem } from './problems.ts';

const failures = new WeakSet<object>();

// Every lazy import that fails passes here. Its error is in the browser's own words, which differ.
globalThis.addEventListener?.('vite:preloadError', ({ payload }) => void failures.add(Object(payload)));

/** Whether a part of the app could not be fetched. Only a reload mends that: the browser remembers the failure. */
export function isUnfetched(error: unknown): boolean {
  return failures.has(Object(error));
}

export function inPlainWords(error: unknown): unknown {
  return isUnfetched(error) ? appProblem('unfetched') : error;
}
