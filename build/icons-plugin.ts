import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type { Plugin } from 'vite';

interface IconSet {
  icons: Record<string, { body: string }>;
}

/** Replaces each `gameIcon('name')` by that icon's outline, so that only the icons in use are shipped. */
export function iconsPlugin(): Plugin {
  const file = createRequire(import.meta.url).resolve('@iconify-json/game-icons/icons.json');
  const { icons } = JSON.parse(readFileSync(file, 'utf8')) as IconSet;
  return {
    name: 'overseer-icons',
    enforce: 'pre',
    transform(source, id) {
      if (id.includes('node_modules') || !source.includes('gameIcon(')) return null;
      const code = source.replace(/gameIcon\('([\w-]+)'\)/g, (_, name: string) => {
        const outlines = [...(icons[name]?.body ?? '').matchAll(/ d="([^"]+)"/g)].map((match) => match[1]);
        if (outlines.length === 0) this.error(`game-icons has no icon "${name}".`);
        return JSON.stringify(outlines.join(''));
      });
      return { code, map: null };
    },
  };
}
