import { type Content, compileContent } from './content.ts';
import { builtInFiles } from './files.ts';
import { Pack } from './schema.ts';

export const builtInPacks: readonly Pack[] = Object.values(builtInFiles).map((file) => Pack.parse(file));
export const builtInContent: Content = compileContent(builtInPacks);
