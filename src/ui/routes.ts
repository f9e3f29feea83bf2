import { useSyncExternalStore } from 'react';

/** In the address's fragment, so that any static host can serve the app. */
export const routes = {
  home: '#/',
  setup: (game: string): string => `#/new/${game}`,
  play: (id: string): string => `#/game/${id}`,
  replay: (id: string): string => `#/replay/${id}`,
};

function watch(watcher: () => void): () => void {
  addEventListener('hashchange', watcher);
  return () => removeEventListener('hashchange', watcher);
}

export function useRoute(): { page: string; id: string } {
  const [, page = '', id = ''] = useSyncExternalStore(watch, () => location.hash).split('/');
  return { page, id };
}
