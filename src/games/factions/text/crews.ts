import { type Language, localise, type Phrase, translator } from '../../../text/phrases.ts';
import type { Term, Weapon } from '../content/cards.ts';
import type { Content } from '../content/content.ts';
import type { Crew, Member } from '../content/crew.ts';
import { GRADED_CRITICALS, GRADED_TRAITS, type Printing, type Traits, type Upgrade } from '../content/terms.ts';
import { reputationOf } from '../rules/crews/profile.ts';
import type { Named } from '../rules/terms.ts';

/** What the builder, the set-up page and the command line all say of a crew. */
export const CREW_WORDS = {
  unnamed: { en: 'Unnamed crew', de: 'Namenlose Crew' },
  tierOf: { en: 'Tier {{tier}}', de: 'Stufe {{tier}}' },
  reputationOf: { en: 'Reputation {{reputation}}', de: 'Ruf {{reputation}}' },
  capsLeft: { en: '{{caps}} Caps', de: '{{caps}} Kronkorken' },
  modelCount_one: { en: '1 model', de: '1 Modell' },
  modelCount_other: { en: '{{count}} models', de: '{{count}} Modelle' },
  starter: { en: 'starter figures', de: 'Starterwerte' },
  name: { en: 'Name', de: 'Name' },
  class: { en: 'Class', de: 'Klasse' },
  weapons: { en: 'Weapons', de: 'Waffen' },
  rating: { en: 'Rating', de: 'Wertung' },
  leader: { en: 'Leader', de: 'Anführer' },
  champion: { en: 'Champion', de: 'Champion' },
  grunt: { en: 'Grunt', de: 'Handlanger' },
  'type.melee': { en: 'Melee', de: 'Nahkampf' },
  'type.pistol': { en: 'Pistol', de: 'Pistole' },
  'type.rifle': { en: 'Rifle', de: 'Gewehr' },
  'type.heavy': { en: 'Heavy', de: 'Schwer' },
  'type.grenade': { en: 'Grenade', de: 'Granate' },
  'type.tool': { en: 'Tool', de: 'Hilfsmittel' },
  range: { en: 'Effective Range {{range}}″', de: 'Effektive Reichweite {{range}}″' },
  test: { en: '{{dice}} dice against {{stat}}', de: '{{dice}} Würfel gegen {{stat}}' },
  critical: { en: 'Critical Effect, when a Luck Die Hits', de: 'Kritischer Effekt, wenn ein Glückswürfel trifft' },
  without: { en: 'no {{trait}}', de: 'ohne {{trait}}' },
} as const;

export const STAT_NAMES: Readonly<Record<Upgrade, Phrase>> = {
  S: { en: 'Strength', de: 'Stärke' },
  P: { en: 'Perception', de: 'Wahrnehmung' },
  E: { en: 'Endurance', de: 'Ausdauer' },
  C: { en: 'Charisma', de: 'Charisma' },
  I: { en: 'Intelligence', de: 'Intelligenz' },
  A: { en: 'Agility', de: 'Beweglichkeit' },
  L: { en: 'Luck', de: 'Glück' },
  health: { en: 'Health', de: 'Gesundheit' },
};

export const STAT_USES: Readonly<Record<Upgrade, Phrase>> = {
  S: { en: 'Attacks with Melee and Heavy weapons.', de: 'Angriffe mit Nahkampfwaffen und schweren Waffen.' },
  P: { en: 'Shots with Rifles.', de: 'Schüsse mit Gewehren.' },
  E: {
    en: 'This much Damage Injures it, and twice as much Incapacitates it.',
    de: 'So viel Schaden verletzt das Modell, doppelt so viel macht es kampfunfähig.',
  },
  C: {
    en: 'Its Control Area in inches, and how many friends may support its shots.',
    de: 'Sein Kontrollbereich in Zoll, und wie viele Modelle seine Schüsse unterstützen dürfen.',
  },
  I: { en: 'Keeping its nerve when a friend falls.', de: 'Die Nerven behalten, wenn ein Gefährte fällt.' },
  A: { en: 'Attacks with Pistols and Grenades.', de: 'Angriffe mit Pistolen und Granaten.' },
  L: { en: 'How many dice of each Test are Luck Dice.', de: 'So viele Würfel jeder Probe sind Glückswürfel.' },
  health: { en: 'This many Injuries Incapacitate it.', de: 'So viele Verletzungen machen das Modell kampfunfähig.' },
};

/** The Location that is no park. */
export const WASTELAND_NAME: Phrase = { en: 'The Wasteland', de: 'Das Ödland' };

const inBoth = (say: (language: Language) => string) => ({ name: { en: say('en'), de: say('de') } });

/** Its own name, or else its Class. */
export function memberName(content: Content, member: Member): { name: Phrase } {
  return inBoth((language) => member.name.trim() || localise(content.classes.get(member.class).name, language));
}

export function setName(content: Content, weapons: readonly string[]): { name: Phrase } {
  return inBoth((language) => weapons.map((id) => localise(content.weapons.get(id).name, language)).join(' + '));
}

/** A Trait, a Critical Effect, a Perk or a Chem, with its number if it is written with one. */
export interface Keyword {
  term: Term;
  grade?: number | undefined;
}

const GRADED: readonly string[] = [...GRADED_TRAITS, ...GRADED_CRITICALS];

export function keywordsOf(shelf: Content['traits'], grades: Traits | Weapon['criticals'] = {}): Keyword[] {
  return Object.entries(grades).map(([id, grade]) => ({
    term: shelf.get(id),
    grade: GRADED.includes(id) ? grade : undefined,
  }));
}

export function keywordName({ term, grade }: Keyword, language: Language): string {
  return localise(term.name, language) + (grade === undefined ? '' : ` ${grade}`);
}

/** What it does, in this printing. Empty for what has no text, such as a weapon. */
export function keywordText(
  { term, grade }: { term: Named; grade?: number | undefined },
  language: Language,
  printing: Printing = 'current',
): string {
  const text = (printing === 'starter' && term.starterText) || term.text;
  const words = text ? localise(text, language) : '';
  if (grade === undefined) return words;
  return words.replace(/\bX\b/g, String(grade)).replace(/\b(1 (?:Bonus )?d)ice/gi, '$1ie');
}

/** What a modification changes, such as `5P, Storm 1`. */
export function modName(content: Content, weapon: Weapon, index: number, language: Language): string {
  const t = translator(CREW_WORDS, language);
  const { range, dice, traits, criticals, without = [] } = weapon.mods[index] ?? {};
  const gained = [...keywordsOf(content.traits, traits), ...keywordsOf(content.criticals, criticals)];
  return [
    ...(range ? [t('range', { range })] : []),
    ...(dice ? [`${dice}${weapon.stat}`] : []),
    ...gained.map((keyword) => keywordName(keyword, language)),
    ...without.map((id) => t('without', { trait: localise(content.traits.get(id).name, language) })),
  ].join(', ');
}

/** A crew in one line, in parts. */
export function crewTotals(content: Content, crew: Crew, language: Language): string[] {
  const t = translator(CREW_WORDS, language);
  return [
    localise(content.factions.get(crew.faction).name, language),
    ...(crew.games > 0 ? [t('tierOf', { tier: crew.tier })] : []),
    t('reputationOf', { reputation: reputationOf(content, crew) }),
    t('modelCount', { count: crew.models.length }),
    ...(crew.figures === 'starter' ? [t('starter')] : []),
  ];
}
