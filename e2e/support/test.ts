import { type BrowserContext, test as base, expect as hasty } from '@playwright/test';
import type { Language } from '../../src/text/phrases.ts';
import type { Pace } from '../../src/ui/preferences.ts';
import { PATIENCE } from './patience.ts';

export const expect = hasty.configure({ timeout: PATIENCE.step });

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

/** A test taps faster than anyone reads, and the browser would take its separate answers for a double tap. */
function countTapsSingly(): void {
  const single = (event) => event.pointerType === 'touch' && Object.defineProperty(event, 'detail', { value: 1 });
  addEventListener('click', single, { capture: true });
}

/** Gives a browser's pages these preferences, and collects the errors that they report. */
export async function prepare(context: BrowserContext, preferences: { language: Language; pace: Pace }) {
  context.setDefaultTimeout(PATIENCE.step);
  const errors: string[] = [];
  context.on('weberror', (event) => errors.push(event.error().stack || event.error().message));
  context.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  await context.addInitScript((given) => {
    if (location.protocol !== 'about:') localStorage['overseer-preferences'] ??= JSON.stringify(given);
  }, preferences);
  await context.addInitScript(countTapsSingly);
  return errors;
}

/** Every page of a test starts with the given preferences, and fails the test if it reports an error that is not foreseen. */
export const test = base.extend<{ language: Language; pace: Pace; foreseen: RegExp | undefined }>({
  language: ['en', { option: true }],
  pace: ['instant', { option: true }],
  foreseen: [undefined, { option: true }],
  context: async ({ context, language, pace, foreseen }, use) => {
    const errors = await prepare(context, { language, pace });
    await use(context);
    expect(
      errors.filter((error) => !foreseen?.test(error)),
      'errors in the page or its console',
    ).toEqual([]);
  },
});
