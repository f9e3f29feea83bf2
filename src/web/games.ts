import { loadEdition } from '../games/list.ts';
import type { Edition } from '../host/edition.ts';
import { openSave } from '../host/open-save.ts';
import type { Save } from '../host/save.ts';
import type { Screens } from '../ui/screens.ts';
import { appProblem } from './problems.ts';
import { readGame } from './storage.ts';

const SCREENS = new Map<string, () => Promise<Screens>>([
  ['atomic-bonds', async () => (await import('../games/atomic-bonds/ui/screens.ts')).screens],
  ['wasteland-warfare', async () => (await import('../games/wasteland-warfare/ui/screens.ts')).screens],
]);

export interface LoadedGame {
  edition: Edition;
  screens: Screens;
}

export interface StoredGame extends LoadedGame {
  save: Save;
  revision: number;
}

export async function loadGame(game: string): Promise<LoadedGame> {
  const [edition, screens] = await Promise.all([loadEdition(game), SCREENS.get(game)?.()]);
  if (!screens) throw appProblem('noSuchGame');
  return { edition, screens };
}

export async function loadStoredGame(id: string): Promise<StoredGame> {
  const { data, revision } = await readGame(id);
  const { save } = await openSave(data, loadEdition);
  return { ...(await loadGame(save.game)), save, revision };
}

const TOOLS = import.meta.glob<{ Tool(): import('react').ReactNode }>('../games/*/ui/*/Tool.tsx');

export async function loadTool(route: string): Promise<{ Tool(): import('react').ReactNode }> {
  const [tool, game] = route.split('/');
  const load = TOOLS[`../games/${game}/ui/${tool}/Tool.tsx`];
  if (!load) throw appProblem('noSuchGame');
  return load();
}
