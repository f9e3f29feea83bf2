#!/usr/bin/env node
import { parseArgs } from 'node:util';
import { serve } from './serve.ts';
import { print } from './terminal.ts';

const { values } = parseArgs({
  allowPositionals: true,
  options: { port: { type: 'string' }, host: { type: 'string' } },
});
print(await serve(values, 'en'), { json: false, language: 'en' });
