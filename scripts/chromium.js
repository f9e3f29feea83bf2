import { accessSync, constants, existsSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fail, run, runPackage } from './run.js';

/** The headless shell comes first: it opens no browser window for each test, which saves a good quarter of the work. */
const NAMES = ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];

/** @param {string} path */
function isProgram(path) {
  try {
    accessSync(path, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}

/** @param {string} name */
function onPath(name) {
  const folders = (process.env.PATH ?? '').split(delimiter).filter(Boolean);
  return folders.map((folder) => join(folder, name)).find(isProgram);
}

/** An installed Chromium. Without one, Playwright uses its own. */
export function findChromium() {
  const wanted = process.env.OVERSEER_CHROMIUM;
  if (!wanted) return NAMES.map(onPath).find(Boolean);
  return isProgram(wanted) ? wanted : (onPath(wanted) ?? fail(`OVERSEER_CHROMIUM names no program: ${wanted}`));
}

/** Playwright's own build, if it is there or can be downloaded, and starts: it may lack system libraries. */
async function playwrightHasOne() {
  const { chromium } = await import('@playwright/test');
  if (!existsSync(chromium.executablePath())) {
    console.error('No Chromium is installed. Asking Playwright for one…');
    if (!runPackage('@playwright/test', ['install', 'chromium'], { timeout: 180_000 })) return false;
  }
  return chromium.launch().then(
    (browser) => browser.close().then(() => true),
    () => false,
  );
}

/** Debian alone: Ubuntu's package of that name only points to a snap. */
function installWithApt() {
  if (process.getuid?.() !== 0 || !onPath('apt-get') || !existsSync('/etc/os-release')) return;
  if (!/^ID=debian$/m.test(readFileSync('/etc/os-release', 'utf8'))) return;
  console.error('Installing Chromium with apt-get…');
  const options = { env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } };
  // One unreachable source fails the update, though the others may well have the package.
  run('apt-get', ['update', '-qq'], options);
  for (const name of ['chromium-headless-shell', 'chromium']) {
    if (run('apt-get', ['install', '-y', '-qq', '--no-install-recommends', name, 'fonts-dejavu-core'], options)) return;
  }
}

export async function ensureChromium() {
  if (!findChromium()) installWithApt();
  if (findChromium() || (await playwrightHasOne())) return;
  fail(
    'The browser tests need Chromium, and none could be found or installed. ' +
      'Install it (on Debian: sudo apt-get install chromium), or set OVERSEER_CHROMIUM to its path.',
  );
}
