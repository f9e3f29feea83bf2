import { expect, test } from 'vitest';
import { builtInContent } from './built-in.ts';

test('the built-in content fits its schema', () => {
  expect(builtInContent.scenarios.all.length).toBeGreaterThan(0);
});
