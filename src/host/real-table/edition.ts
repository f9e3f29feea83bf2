import type { Shapes } from '../../engine/game.ts';
import { type Language, translator } from '../../text/phrases.ts';
import type { Edition } from '../edition.ts';
import type { Pack } from '../packs.ts';
import { gameAtTable } from './game.ts';
import { type AtTable, decisionIn, isCorrected, type TableRules } from './shapes.ts';

const PHRASES = {
  corrected: { en: 'Corrected by hand: {{what}}', de: 'Von Hand korrigiert: {{what}}' },
  title: { en: '{{title}} (real table)', de: '{{title}} (echter Tisch)' },
} as const;

export function correctedByHand(what: string, language: Language): string {
  return translator(PHRASES, language)('corrected', { what });
}

/** An edition for play beside a real table. `rulesWith` is asked again for each set of packs. */
export function atRealTable<G extends Shapes, Correction>(
  edition: Edition<G>,
  rulesWith: (packs: readonly Pack[]) => TableRules<G, Correction>,
  packs: readonly Pack[] = [],
): Edition<AtTable<G, Correction>> {
  const rules = rulesWith(packs);
  const { packing, placeNames, isDuel } = edition;
  return {
    game: gameAtTable(edition.game, rules),
    bots: edition.bots.map((bot) => ({
      id: bot.id,
      decide({ inner }, prompt, random) {
        const decision = decisionIn<G, Correction>(prompt);
        return decision ? bot.decide(inner, decision, random) : { do: 'table-roll' };
      },
    })),
    offeredBots: rules.soloBots ?? [],
    ...(packing && {
      packing: { rules: packing.rules, edition: (added) => atRealTable(packing.edition(added), rulesWith, added) },
    }),
    ...(isDuel && { isDuel }),
    ...(placeNames && { placeNames: ({ inner }, language) => placeNames(inner, language) }),
    tell({ inner }, event, language) {
      if (!isCorrected<Correction>(event)) return edition.tell(inner, event, language);
      return correctedByHand(rules.tellCorrection(inner, event.correction, language), language);
    },
    headline({ inner }, language) {
      const { title, standing } = edition.headline(inner, language);
      return { title: translator(PHRASES, language)('title', { title }), standing };
    },
  };
}
