import type { Text } from '../../../engine/shelf.ts';
import { named, oneOf, wholeNumber } from '../../../text/arguments.ts';
import { type Language, localise, translator } from '../../../text/phrases.ts';
import { problemsOf } from '../../../text/problem.ts';
import type { Flags } from '../../commands.ts';
import { namesIn, namesOf } from '../../flags.ts';
import { isConsumable } from '../content/cards.ts';
import type { Content } from '../content/content.ts';
import { EDITIONS, PRICE_LISTS } from '../content/terms.ts';
import { totalOf } from '../rules/fields.ts';
import { DISTANCES, type Matchup, MOST_COVER, type Staged, weaponsIn } from '../rules/odds/matchup.ts';
import { armourMet, partsText } from '../text/matchup.ts';
import { nameOf } from '../text/names.ts';
import { term } from '../text/terms.ts';

const WORDS = {
  incomplete: {
    en: '--{{flag}} is missing. Give a FILE, or --attacker, --weapon and --target.',
    de: '--{{flag}} fehlt. Gib eine Datei an oder --attacker, --weapon und --target.',
  },
  attack: { en: '{{attacker}} with {{weapon}} against {{target}}', de: '{{attacker}} mit {{weapon}} gegen {{target}}' },
  skill: { en: 'Skill value', de: 'Fertigkeitswert' },
  certain: { en: 'A critical attack always hits.', de: 'Ein kritischer Angriff trifft immer.' },
  dice: { en: 'Effect dice', de: 'Effektwürfel' },
  damage: { en: 'Base damage', de: 'Grundschaden' },
  armour: { en: 'Armour', de: 'Rüstung' },
  health: { en: 'Health left: {{left}} of {{health}}', de: 'Verbleibende Gesundheit: {{left}} von {{health}}' },
};

const MOST_TOKENS = 99;

export function matchupInFlags(content: Content, flags: Flags): Matchup {
  const one = (flag: string, cards: readonly { id: string; name: Text }[]) => {
    const name = flags[flag];
    if (name === undefined) throw problemsOf(WORDS)('incomplete', { flag });
    return named(`--${flag}`, name, cards, namesOf).id;
  };
  const kit = content.cards.all.filter((card) => card.kind !== 'weapon' && !isConsumable(card));
  const some = (flag: string) => namesIn(flags[flag]).map((name) => named(`--${flag}`, name, kit, namesOf).id);
  const count = (flag: string, most: number) => wholeNumber(`--${flag}`, flags[flag] ?? '0', 0, most);
  return {
    edition: oneOf('--rules', flags.rules ?? 'classic', EDITIONS),
    prices: oneOf('--prices', flags.prices ?? 'wave9', PRICE_LISTS),
    attacker: one('attacker', content.units.all),
    weapon: one('weapon', weaponsIn(content)),
    attackerCards: some('with'),
    distance: oneOf('--range', flags.range ?? 'short', DISTANCES),
    cover: count('cover', MOST_COVER),
    quick: flags.quick === true,
    critical: flags.critical === true,
    target: one('target', content.units.all),
    targetCards: some('armour'),
    regular: count('regular', MOST_TOKENS),
    radiation: count('radiation', MOST_TOKENS),
    suitDamage: count('suit', MOST_TOKENS),
  };
}

/** The figures that the cards come to, each with its sources. */
export function figureLines(staged: Staged, language: Language): string[] {
  const t = translator(WORDS, language);
  const { model, target, sheet, health } = staged;
  const name = (source: string) => nameOf({ content: staged.world.content, language }, source);
  const line = (label: string, value: string | number, parts: string[] = []) =>
    `${label}: ${value}${parts.length > 0 ? ` = ${parts.join(', ')}` : ''}`;
  const { skill, dice, certain } = sheet.test;
  const pool = dice.map(({ die, amount, source }) => `${amount} × ${term(language, `rules.${die}`)} (${name(source)})`);
  return [
    t('attack', {
      attacker: name(`units/${model.unit}`),
      weapon: localise(sheet.weapon.name, language),
      target: name(`units/${target.unit}`),
    }),
    certain ? t('certain') : line(t('skill'), totalOf(skill), partsText(staged, language, skill)),
    line(t('dice'), pool.join(', ') || 0),
    line(t('damage'), sheet.damage.map(([type, points]) => `${points} (${term(language, `type.${type}`)})`).join(', ')),
    ...armourMet(staged, language).map(({ value, parts }) => line(t('armour'), value, parts)),
    t('health', { left: health - target.regular - target.radiation, health }),
  ];
}
