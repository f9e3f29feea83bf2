import { signed } from '../../../text/figures.ts';
import { type Language, translator } from '../../../text/phrases.ts';
import type { DamageType } from '../content/terms.ts';
import type { Contribution } from '../rules/fields.ts';
import type { Obstacle, Staged } from '../rules/odds/matchup.ts';
import { armourWords } from './cards.ts';
import { nameOf } from './names.ts';
import { term } from './terms.ts';

export const OBSTACLES = {
  noSkill: {
    en: 'The attacker lacks the skill for this weapon (WW-TST-1).',
    de: 'Dem Angreifer fehlt die Fertigkeit für diese Waffe (WW-TST-1).',
  },
  tooWeak: {
    en: 'The attacker is not strong enough for this weapon.',
    de: 'Der Angreifer ist für diese Waffe nicht stark genug.',
  },
  notTheirs: {
    en: 'This weapon belongs to another kind of model.',
    de: 'Diese Waffe gehört zu einer anderen Art Modell.',
  },
  outOfRange: {
    en: 'This weapon cannot be used at that range.',
    de: 'Diese Waffe lässt sich auf diese Reichweite nicht einsetzen.',
  },
  noCritical: {
    en: 'This weapon has no critical attack at that range (WW-CRT-2).',
    de: 'Diese Waffe hat auf diese Reichweite keinen kritischen Angriff (WW-CRT-2).',
  },
  down: {
    en: 'With that much damage the target is already removed (WW-DMG-8).',
    de: 'Mit so viel Schaden ist das Ziel schon entfernt (WW-DMG-8).',
  },
} as const satisfies Record<Obstacle, unknown>;

const WORDS = {
  boost: { en: 'Armour boost', de: 'Rüstungsbonus' },
};

/** Such as `Perception 5` and `Cover −2`. */
export function partsText({ world }: Staged, language: Language, parts: readonly Contribution[]): string[] {
  return parts.map(
    ({ source, amount }, index) =>
      `${nameOf({ content: world.content, language }, source)}\u00a0${index === 0 ? amount : signed(amount)}`,
  );
}

/** The ratings that this weapon meets, each with its sources. */
export function armourMet(staged: Staged, language: Language): { value: string; parts: string[] }[] {
  const { sheet, armour, target } = staged;
  const types: DamageType[] = sheet.weapon.lowerArmour ? ['physical', 'energy'] : sheet.damage.map(([type]) => type);
  const boost = target.boosts > 0 ? [translator(WORDS, language)('boost')] : [];
  return types.map((type) => ({
    value: `${armourWords(language, armour.ratings[type])} (${term(language, `type.${type}`)})`,
    parts: armour.ratings[type] === 'immune' ? [] : [...partsText(staged, language, armour.parts[type]), ...boost],
  }));
}
