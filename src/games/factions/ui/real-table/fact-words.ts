import { translator } from '../../../../text/phrases.ts';
import { AIM } from '../../rules/fields.ts';
import { idsOf, tokensOf } from '../../rules/models.ts';
import type { Fact } from '../../rules/space/fact.ts';
import { pieceName, type Reading } from '../../text/names.ts';
import { zoneName } from './site-words.ts';

/** A kind of fact alone is one question; with `.which` it heads a list of pieces. */
export const FACTS = {
  measure: { en: 'Check on your table.', de: 'Sieh auf dem Tisch nach.' },
  yes: { en: 'Yes', de: 'Ja' },
  no: { en: 'No', de: 'Nein' },
  none: { en: 'None', de: 'Keines' },
  goOn: { en: 'Continue', de: 'Weiter' },
  hidden: { en: 'not at all', de: 'gar nicht' },
  inCover: { en: 'in cover', de: 'in Deckung' },
  wideOpen: { en: 'Wide Open', de: 'ungedeckt' },
  rangeAndCover: { en: 'Range and cover', de: 'Entfernung und Deckung' },
  inRange: { en: 'Within {{inches}}″', de: 'Bis {{inches}}″' },
  beyond: { en: 'Over {{inches}}″', de: 'Über {{inches}}″' },
  aim: { en: 'the point aimed at', de: 'der Zielpunkt' },
  fromAim: { en: 'the point aimed at', de: 'dem Zielpunkt' },

  view: { en: 'How does {{from}} see {{to}}?', de: 'Wie ist {{to}} für {{from}} zu sehen?' },
  obscured: {
    en: 'Is {{to}} partly behind a model of its own crew?',
    de: 'Steht {{to}} teils hinter einem Modell der eigenen Crew?',
  },
  'obscured.which': {
    en: 'Seen from {{from}}, who is partly behind a model of its own crew?',
    de: 'Wer steht, von {{from}} aus gesehen, teils hinter einem Modell der eigenen Crew?',
  },
  screens: {
    en: 'Does {{via}} hide part of {{to}} from {{from}}?',
    de: 'Verdeckt {{via}} für {{from}} einen Teil von {{to}}?',
  },
  'screens.which': { en: 'Who is in the way of the shot at {{to}}?', de: 'Wer steht dem Schuss auf {{to}} im Weg?' },
  touch: { en: 'Do the bases of {{from}} and {{to}} touch?', de: 'Berühren sich die Bases von {{from}} und {{to}}?' },
  'touch.which': { en: 'Who is in base contact with {{from}}?', de: 'Wer ist in Basekontakt mit {{from}}?' },
  within: {
    en: 'Is {{to}} within {{inches}}″ of {{from}}?',
    de: 'Ist {{to}} höchstens {{inches}}″ von {{from}} entfernt?',
  },
  'within.which': {
    en: 'Which are within {{inches}}″ of {{from}}?',
    de: 'Welche sind höchstens {{inches}}″ von {{from}} entfernt?',
  },
  nearer: { en: 'Is {{to}} nearer to {{from}} than {{via}} is?', de: 'Ist {{to}} näher an {{from}} als {{via}}?' },
  'nearer.which': {
    en: 'Who is nearest to {{from}}? In a tie, pick them all.',
    de: 'Wer steht am nächsten bei {{from}}? Wähle bei Gleichstand alle.',
  },
  above: {
    en: 'Does {{from}} stand at least {{inches}}″ above {{to}}?',
    de: 'Steht {{from}} mindestens {{inches}}″ höher als {{to}}?',
  },
  grounded: {
    en: 'Does {{from}} stand on the ground, and not on terrain?',
    de: 'Steht {{from}} auf dem Boden und nicht auf Gelände?',
  },
  'grounded.which': {
    en: 'Who stands on the ground, and not on terrain?',
    de: 'Wer steht auf dem Boden und nicht auf Gelände?',
  },
  inTheOpen: {
    en: 'Does the base of {{from}} touch ground outside all terrain?',
    de: 'Berührt die Base von {{from}} Boden außerhalb von Geländestücken?',
  },
  inZone: {
    en: 'Is {{from}} at least partly in {{zone}}?',
    de: 'Steht {{from}} wenigstens teilweise in diesem Bereich: {{zone}}?',
  },
  room: {
    en: 'Can {{from}} move up to {{inches}}″ and end more than 1″ from every Unengaged Enemy?',
    de: 'Kann sich {{from}} bis zu {{inches}}″ bewegen und mehr als 1″ von jedem ungebundenen Feind entfernt enden?',
  },
  travelled: {
    en: 'Has {{from}} just moved more than {{inches}}″?',
    de: 'Hat sich {{from}} gerade mehr als {{inches}}″ bewegt?',
  },
  passes: {
    en: 'On its move, did {{from}} come within {{inches}}″ of {{to}}?',
    de: 'Kam {{from}} unterwegs bis auf {{inches}}″ an {{to}} heran?',
  },
  'passes.which': {
    en: 'On its move, which did {{from}} come within {{inches}}″ of?',
    de: 'An welche kam {{from}} unterwegs bis auf {{inches}}″ heran?',
  },
} as const;

const LISTED = ['obscured', 'screens', 'touch', 'within', 'nearer', 'grounded', 'passes'] as const;

/** Search Tokens have no numbers, but a question about each in turn must say which is next. */
function searchNumber(reading: Reading, id: number): string {
  const tokens = idsOf(tokensOf(reading, 'search'));
  return tokens.length > 1 && tokens.includes(id) ? `${tokens.indexOf(id) + 1}/${tokens.length}` : '';
}

/** The question that a fact is asked by, alone or as one of a list. */
export function factQuestion(reading: Reading, { kind, from, to, via, inches, zone }: Fact, asList = false): string {
  const t = translator(FACTS, reading.language);
  const listed = asList && LISTED.find((each) => each === kind);
  return t(listed ? `${listed}.which` : kind, {
    from: from === AIM ? t('fromAim') : [pieceName(reading, from), searchNumber(reading, from)].join(' ').trim(),
    to: to === AIM ? t('aim') : pieceName(reading, to),
    via: pieceName(reading, via ?? to),
    inches: inches.toLocaleString(reading.language),
    zone: zone ? zoneName(reading, zone) : '',
  });
}

/** The same for all facts that one list asks about. */
export function listKey(fact: Fact): string {
  const { kind, from, to, inches } = fact;
  if (!LISTED.some((each) => each === kind)) return JSON.stringify(fact);
  return kind === 'grounded' ? kind : [kind, from, inches, kind === 'screens' && to].join();
}

/** The piece that stands for a fact in its list. */
export function listedPiece({ kind, to, via = to }: Fact): number {
  return kind === 'screens' ? via : to;
}
