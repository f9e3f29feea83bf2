import { ASIDE, fail, ROOT, readJson, run } from './run.js';

/** @param {[string, { version: string, optional?: boolean, devOptional?: boolean }]} entry */
function isInstalled([path, { version, optional, devOptional }]) {
  if (path === '' || optional || devOptional) return true;
  try {
    return readJson(path, 'package.json').version === version;
  } catch {
    return false;
  }
}

function checkNode() {
  const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);
  if (major < 20 || (major === 20 && minor < 19)) {
    fail(`Overseer needs Node 20.19 or newer. This is Node ${process.versions.node}.`);
  }
}

/** Installs what the lock file names, unless it is all there. */
export function ensureInstalled() {
  checkNode();
  if (Object.entries(readJson('package-lock.json').packages).every(isInstalled)) return;
  console.error('Installing dependencies…');
  // The npm that called us passes its own settings down, such as those of `install -g` or `pack --dry-run`.
  const here = ['--global=false', '--location=project', '--dry-run=false', '--prefix', ROOT];
  const args = ['install', '--no-save', '--include=dev', '--ignore-scripts', ...here];
  const npm = process.env.npm_execpath;
  const done = npm?.endsWith('npm-cli.js') ? run(process.execPath, [npm, ...args], ASIDE) : run('npm', args, ASIDE);
  if (!done) fail('The dependencies could not be installed. npm says why above.');
}
