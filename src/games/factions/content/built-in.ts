import { type Content, compileContent, Pack } from './content.ts';
import { builtInFiles } from './files.ts';

export const builtInContent: Content = compileContent(Object.values(builtInFiles).map((file) => Pack.parse(file)));
