import { type Content, compileContent } from './content.ts';
import { Pack } from './schema.ts';

const files = import.meta.glob<unknown>('./data/**/*.yaml', { eager: true, import: 'default' });

export const builtInPacks: readonly Pack[] = Object.values(files).map((file) => Pack.parse(file));
export const builtInContent: Content = compileContent(builtInPacks);
