// These scripts run before anything is installed, so they are plain JavaScript and import Node's modules alone.
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));

/** Standard output belongs to whoever called: `npm pack --json` prints its answer there. */
export const ASIDE = /** @type {import('node:child_process').SpawnSyncOptions} */ ({ stdio: ['ignore', 2, 2] });

/**
 * @param {string} message
 * @returns {never}
 */
export function fail(message) {
  console.error(message);
  process.exit(1);
}

/** @param {string[]} path */
export function readJson(...path) {
  return JSON.parse(readFileSync(join(ROOT, ...path), 'utf8'));
}

/**
 * Whether the program ended well.
 * @param {string} program
 * @param {string[]} args
 * @param {import('node:child_process').SpawnSyncOptions} [options]
 */
export function run(program, args, options) {
  return spawnSync(program, args, { cwd: ROOT, stdio: 'inherit', ...options }).status === 0;
}

/**
 * Runs an installed package's program under this Node, which needs no shell on any system.
 * @param {string} name
 * @param {string[]} args
 * @param {import('node:child_process').SpawnSyncOptions} [options]
 */
export function runPackage(name, args, options) {
  const [program] = Object.values(readJson('node_modules', name, 'package.json').bin);
  return run(process.execPath, [join(ROOT, 'node_modules', name, program), ...args], options);
}
