import { LANGUAGES, type Language, localise, type Phrase } from '../../../text/phrases.ts';
import { type Reference, readChapters, type Term } from '../../../text/reference.ts';
import type { RuleId } from '../../../text/rule-id.ts';
import { FACILITIES } from '../campaign/text/terms.ts';
import { builtInContent as content } from '../content/built-in.ts';
import { STAT_NAMES } from '../text/crews.ts';
import { ruleOfSource } from './links.ts';

/** These are many to a rule, and each is told in its card's words. */
const LISTED = ['objectives', 'perks', 'chems', 'ploys', 'rules'] as const;
const LISTING: Partial<Record<(typeof LISTED)[number], RuleId>> = { objectives: 'FF-OBJ-9', rules: 'FF-EXP-4' };

type Card = (typeof content)[(typeof LISTED)[number]]['all'][number];

function nameOf(card: Card): Phrase {
  const needs = 'requisite' in card && card.requisite;
  const names = LANGUAGES.map((language) => [
    language,
    `${localise(card.name, language)}${needs ? ` (${STAT_NAMES[needs.stat][language]} ${needs.value})` : ''}`,
  ]);
  return Object.fromEntries(names);
}

function textOf(card: Card): Card['text'] {
  const prize = 'prize' in card && card.prize;
  if (!prize) return card.text;
  const joined = (language: Language) => `${localise(card.text, language)} ${localise(prize, language)}`;
  return { en: joined('en'), de: joined('de') };
}

const cards = LISTED.flatMap((shelf) =>
  content[shelf].all
    .map((card) => ({ rule: ruleOfSource(content, `${shelf}/${card.id}`), name: nameOf(card), text: textOf(card) }))
    .filter(({ rule }) => rule === (LISTING[shelf] ?? rule)),
);

function termsOf(id: RuleId): Term[] {
  return id === 'FF-TURF-2' ? Object.values(FACILITIES) : cards.filter(({ rule }) => rule === id);
}

export const reference: Reference = {
  sources: {
    publisher: {
      en: 'It is in Modiphius’s starter book, Battle for Nuka-World, or in the Game Structure chapter of the Core Rulebook.',
      de: 'Es steht im Starterbuch von Modiphius, Battle for Nuka-World, oder im Kapitel „Game Structure“ des Grundregelwerks.',
    },
    players: {
      en: 'It rests wholly or partly on what players have typed up for their list builders and wikis. So do the lists of Perks, Chems and Ploys.',
      de: 'Es beruht ganz oder teilweise auf dem, was Spieler für ihre Listenprogramme und Wikis abgetippt haben. Das gilt auch für die Aufzählungen der Perks, Chems und Listen.',
    },
    ours: {
      en: 'The rules that we could read leave it open, so we decided it.',
      de: 'Die Regeln, die uns vorlagen, lassen es offen, also haben wir entschieden.',
    },
  },
  chapters: readChapters(import.meta.glob('./chapters/*.yaml', { eager: true, import: 'default' }), termsOf),
};
