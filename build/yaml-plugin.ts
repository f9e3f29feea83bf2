import type { Plugin } from 'vite';
import { parse } from 'yaml';

/** Turns built-in YAML content into JSON at build time, so that no page ships a YAML parser for it. */
export function yamlPlugin(): Plugin {
  return {
    name: 'overseer-yaml',
    transform(source, id) {
      if (!id.endsWith('.yaml')) return null;
      return { code: `export default JSON.parse(${JSON.stringify(JSON.stringify(parse(source)))});`, map: null };
    },
  };
}
