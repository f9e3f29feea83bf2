/** The built-in content as it is written, by path. Unparsed, so that `overseer content check` can say what is wrong. */
export const builtInFiles = import.meta.glob<unknown>('./data/**/*.yaml', { eager: true, import: 'default' });
