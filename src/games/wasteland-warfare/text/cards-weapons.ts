import { type Language, translator } from '../../../text/phrases.ts';
import type { Weapon } from '../content/cards.ts';
import { type Colour, EFFECT_DICE, type Pool, type Ruleset, type SpecialEffect } from '../content/terms.ts';
import { inchesOf } from '../rules/ranges.ts';
import { CARD_PHRASES } from './cards-phrases.ts';
import { effectName, iconNames } from './names.ts';
import { term } from './terms.ts';

function rangeName(language: Language, colour: Colour): string {
  return `${term(language, `colour.${colour}`)} ${inchesOf(colour)}″`;
}

function poolWords(language: Language, pool: Pool): string {
  const t = translator(CARD_PHRASES, language);
  const dice = EFFECT_DICE.flatMap((die) => (pool[die] ? [t(`dice.${die}`, { count: pool[die] })] : []));
  return dice.join(', ') || t('noDice');
}

export function isDropped({ droppedConditions }: Ruleset, { effect }: SpecialEffect): boolean {
  return droppedConditions.some((condition) => condition === effect);
}

/** A special effect without its price: what it does, and how often. */
export function effectWords(language: Language, rules: Ruleset, special: SpecialEffect): string {
  const t = translator(CARD_PHRASES, language);
  const { cost, effect, limit = 1, criticalOnly } = special;
  const often =
    limit > 1 && rules.effectsOncePer === 'action' ? t('upTo', { limit }) : t(`once.${rules.effectsOncePer}`);
  const notes = isDropped(rules, special)
    ? [t('dropped')]
    : [
        ...(rules.instantConditions.some((condition) => condition === effect) ? [t('instant')] : []),
        ...(criticalOnly ? [t('criticalOnly')] : []),
        ...(cost.length > 0 ? [often] : []),
      ];
  return effectName(language, special) + (notes.length > 0 ? ` (${notes.join('; ')})` : '');
}

/** The crit meter's box. */
export function criticalWords(language: Language, box: NonNullable<Weapon['critical']>): string {
  const t = translator(CARD_PHRASES, language);
  return [
    t('sureHit', { damage: box.damage }),
    Object.keys(box.dice).length > 0 && t('moreDice', { dice: poolWords(language, box.dice) }),
    box.freeIcons.length > 0 && t('freeIcons', { icons: iconNames(language, box.freeIcons) }),
    box.onlyAt && t('onlyAt', { band: term(language, `band.${box.onlyAt}`) }),
    box.singleShot && t('singleShot'),
  ]
    .filter(Boolean)
    .join('; ');
}

/** All that a weapon does besides its damage, dice, special effects and crit meter. */
export function weaponNotes(language: Language, weapon: Weapon): string[] {
  const t = translator(CARD_PHRASES, language);
  const range = (colour: Colour) => ({ range: rangeName(language, colour) });
  const { minRange, minStr, walkedFire, area, targetBonus, mine, primed } = weapon;
  const [, scatter] = weapon.scatter?.at(-1) ?? [];
  return [
    minRange && t('minRange', range(minRange)),
    weapon.lowerArmour && t('lowerArmour'),
    minStr && t('minStr', { least: minStr }),
    weapon.slowFiring && t('slowFiring'),
    walkedFire && t('walkedFire', { shots: walkedFire.shots, ...range(walkedFire.range) }),
    area && t('area', range(area)),
    targetBonus && t('targetBonus', { bonus: targetBonus }),
    scatter && t('scatter', range(scatter)),
    weapon.grenade && t('grenade'),
    mine && t('mine', range(mine)),
    primed &&
      t('primed', {
        tokens: primed.tokens,
        attribute: term(language, `rules.${primed.attribute}`),
        against: term(language, `rules.${primed.against}`),
      }),
  ].filter((line) => typeof line === 'string');
}

export function describeWeapon(language: Language, rules: Ruleset, weapon: Weapon): string[] {
  const t = translator(CARD_PHRASES, language);
  const { short, long, critical } = weapon;
  const damage = weapon.damage.map(([type, points]) => `${points} ${term(language, `type.${type}`)}`).join(' + ');
  const near = short.range ? inchesOf(short.range) : 0;
  return [
    `${term(language, `skill.${weapon.skill}`)}, ${t('damage', { damage })}`,
    t(near ? 'band' : 'dice', { inches: near, dice: poolWords(language, short.dice) }),
    ...(long ? [t('band', { inches: near + inchesOf(long.range), dice: poolWords(language, long.dice) })] : []),
    ...weapon.effects.map((effect) => {
      const price = effect.cost.length > 0 ? iconNames(language, effect.cost) : t('onHit');
      return `${price}: ${effectWords(language, rules, effect)}`;
    }),
    ...weaponNotes(language, weapon),
    ...(critical ? [t('critical', { rating: critical.rating, box: criticalWords(language, critical) })] : []),
  ];
}
