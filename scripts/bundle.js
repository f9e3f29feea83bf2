import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ASIDE, fail, ROOT, runPackage } from './run.js';

const FOLDERS = ['src', 'build'];
const FILES = ['package.json', 'package-lock.json', 'tsconfig.json', 'vite.config.ts', 'vite.cli.config.ts'];
const OUTPUTS = ['dist/app/index.html', 'dist/cli/overseer.js', 'dist/cli/library.js'];
const STAMP = join(ROOT, 'dist', 'sources.sha256');

/** By content, not by date, so that a switch of branch is noticed and a mere touch is not. */
function fingerprint() {
  const inFolders = FOLDERS.flatMap((folder) =>
    readdirSync(join(ROOT, folder), { recursive: true, encoding: 'utf8' }).map((file) => join(folder, file)),
  );
  // The build hands out the example packs.
  const examples = readdirSync(join(ROOT, 'fixtures'))
    .filter((file) => /^pack.*\.yaml$/.test(file))
    .map((file) => join('fixtures', file));
  const hash = createHash('sha256');
  for (const file of [...FILES, ...examples, ...inFolders].filter((each) => !/\.test\.tsx?$/.test(each)).sort()) {
    const path = join(ROOT, file);
    if (statSync(path, { throwIfNoEntry: false })?.isFile()) hash.update(`${file}\0`).update(readFileSync(path));
  }
  return hash.digest('hex');
}

export function build() {
  console.error('Building…');
  const sources = fingerprint();
  rmSync(STAMP, { force: true });
  // A test runner's NODE_ENV would otherwise put React's development build into the app.
  const options = { ...ASIDE, env: { ...process.env, NODE_ENV: 'production' } };
  for (const config of ['vite.cli.config.ts', 'vite.config.ts']) {
    if (!runPackage('vite', ['build', '--config', config, '--logLevel', 'warn'], options)) fail('The build failed.');
  }
  writeFileSync(STAMP, sources);
}

export function ensureBuilt() {
  const complete = existsSync(STAMP) && OUTPUTS.every((file) => existsSync(join(ROOT, file)));
  if (!complete || readFileSync(STAMP, 'utf8') !== fingerprint()) build();
}
