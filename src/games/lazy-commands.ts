import type { Finding, Pack, PackRules } from '../host/packs.ts';
import type { Language } from '../text/phrases.ts';
import type { Flag, Flags, GameCommands, Report, Schedule, Source } from './commands.ts';

/** The modules of a game's `commands` folder. */
interface Parts {
  simulateFlags: readonly Flag[];
  oddsFlags: readonly Flag[];
  rosterFlags?: readonly Flag[];
  schedule(): Promise<{ schedule(bots: readonly string[], flags: Flags, packs: readonly Pack[]): Schedule }>;
  odds(): Promise<{ odds(file: Source | undefined, flags: Flags, language: Language, packs: readonly Pack[]): Report }>;
  resolve?(): Promise<{ resolve(file: Source, language: Language): Report }>;
  check(): Promise<{ checkBuiltIn(language: Language): Finding[] }>;
  packRules(): Promise<{ packRules: PackRules }>;
  excerpt(): Promise<{ excerpt(name: string): object }>;
  counts(): Promise<{ countContent(language: Language): Awaited<ReturnType<GameCommands['countContent']>> }>;
}

/** A game's commands, each of which loads its module only when it runs. */
export function lazyCommands(parts: Parts, packs: readonly Pack[] = []): GameCommands {
  const { simulateFlags, oddsFlags, rosterFlags = [], resolve } = parts;
  return {
    simulateFlags,
    oddsFlags,
    rosterFlags,
    withPacks: (given) => lazyCommands(parts, given),
    schedule: async (...args) => (await parts.schedule()).schedule(...args, packs),
    odds: async (...args) => (await parts.odds()).odds(...args, packs),
    ...(resolve && { resolve: async (...args) => (await resolve()).resolve(...args) }),
    checkContent: async (pack, language) =>
      pack
        ? (await parts.packRules()).packRules.check([...packs, pack], language)
        : (await parts.check()).checkBuiltIn(language),
    excerpt: async (name) => (await parts.excerpt()).excerpt(name),
    countContent: async (language) => (await parts.counts()).countContent(language),
  };
}
