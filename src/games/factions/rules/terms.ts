import type { Text } from '../../../engine/shelf.ts';
import { type Content, SHELVES } from '../content/content.ts';

export interface Named {
  name: Text;
  text?: Text;
  starterText?: Text | undefined;
}

/** What a source such as `perks/sniper` stands for. */
export function termOf(content: Content, source: string): Named | undefined {
  const [name, id = ''] = source.split('/');
  const shelf = SHELVES.find((each) => each === name);
  return shelf && content[shelf].find(id);
}
