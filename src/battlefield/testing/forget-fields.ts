import { afterAll } from 'vitest';
import { LAYOUTS } from '../fields/layouts.ts';
import { FIELDS } from '../fields/list.ts';

// Test files share their modules, so the fields that one has added to the list must not reach the next.
afterAll(() => void FIELDS.splice(Object.keys(LAYOUTS).length));
