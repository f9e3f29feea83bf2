import { countOf, distinct } from '../../../engine/lists.ts';
import { signed } from '../../../text/figures.ts';
import { type Language, listOf, localise, type PhraseKey, translator } from '../../../text/phrases.ts';
import type { Gain } from '../content/cards.ts';
import { GRADED_CRITICALS, GRADED_TRAITS, WASTELAND } from '../content/terms.ts';
import { AIM, type Contribution, FIRST_TOKEN, NEUTRAL } from '../rules/fields.ts';
import type { World } from '../rules/flow.ts';
import type { TokenKind } from '../rules/options.ts';
import type { Model, Token } from '../rules/state.ts';
import { termOf } from '../rules/terms.ts';
import { keywordText, WASTELAND_NAME } from './crews.ts';

/** A world, and the language to speak of it in. */
export interface Reading extends World {
  language: Language;
}

const NAMES = {
  blue: { en: 'Blue', de: 'Blau' },
  red: { en: 'Red', de: 'Rot' },
  neutral: { en: 'Enemy of both crews', de: 'Feind beider Crews' },
  point: { en: 'a point', de: 'einen Punkt' },
  token: { en: 'Token', de: 'Marker' },
  'token.search': { en: 'Search Token', de: 'Suchmarker' },
  'token.radiation': { en: 'Radiation Token', de: 'Strahlungsmarker' },
  'token.objective': { en: 'Objective Token', de: 'Zielmarker' },
  'token.terminal': { en: 'Terminal', de: 'Terminal' },
  'token.distraction': { en: 'Distraction', de: 'Ablenkung' },
  'token.mines': { en: 'Minefield', de: 'Minenfeld' },
  'token.outpost': { en: 'Forward Deployment Point', de: 'Vorgeschobener Aufstellungspunkt' },
  caps_one: { en: '1 Cap', de: '1 Kronkorken' },
  caps_other: { en: '{{count}} Caps', de: '{{count}} Kronkorken' },
  parts_one: { en: '1 Part', de: '1 Teil' },
  parts_other: { en: '{{count}} Parts', de: '{{count}} Teile' },
  xp: { en: '{{count}} XP', de: '{{count}} EP' },
  control: { en: '{{count}} Control', de: '{{count}} Kontrolle' },
  reach: { en: '{{count}} Reach', de: '{{count}} Einfluss' },
  scouting_one: { en: '1 Scouting Point', de: '1 Kundschaftspunkt' },
  scouting_other: { en: '{{count}} Scouting Points', de: '{{count}} Kundschaftspunkte' },
  storyActions_one: { en: '1 extra Story Action', de: '1 weitere Story-Aktion' },
  storyActions_other: { en: '{{count}} extra Story Actions', de: '{{count}} weitere Story-Aktionen' },
  recruits_one: { en: '1 free Recruit Action', de: '1 kostenlose Anwerbung' },
  recruits_other: { en: '{{count}} free Recruit Actions', de: '{{count}} kostenlose Anwerbungen' },
  rareRolls_one: { en: '1 random Rare Chem', de: '1 zufälliges seltenes Chem' },
  rareRolls_other: { en: '{{count}} random Rare Chems', de: '{{count}} zufällige seltene Chems' },
  vaultKey: { en: 'a Vault Key', de: 'einen Vault-Schlüssel' },
  vaultRoll: { en: 'a roll on the Vault Table', de: 'einen Wurf auf der Vault-Tabelle' },
  pillage: { en: 'up to {{count}} of the Defender’s Caps', de: 'bis zu {{count}} Kronkorken des Verteidigers' },
  rescue: { en: 'the release of a Captive', de: 'die Freiheit eines Gefangenen' },
  occupy: { en: 'the use of an Enemy Facility', de: 'die Nutzung einer feindlichen Einrichtung' },
  nomadic: { en: 'its Home Turf', de: 'das eigene Revier' },
  facilityLost: { en: 'a Facility', de: 'eine Einrichtung' },
} as const;

function say({ language }: Pick<Reading, 'language'>, key: PhraseKey<typeof NAMES>, count = 1): string {
  return translator(NAMES, language)(key, { count });
}

/** The colour of its models' rims. */
export function colourName(reading: Pick<Reading, 'language'>, side: number): string {
  return say(reading, side === 0 ? 'blue' : 'red');
}

export function sideName(reading: Reading, side: number): string {
  if (side === NEUTRAL) return say(reading, 'neutral');
  const [own, other] = [side, 1 - side].map((each) => reading.state.sides[each]?.name.trim());
  if (!own) return colourName(reading, side);
  return own === other ? `${own} (${colourName(reading, side)})` : own;
}

function calledBy(reading: Reading, model: Model): string {
  return model.name.trim() || sourceName(reading, `classes/${model.class}`);
}

/** With its side, if the other side has a model of that name too. */
export function modelName(reading: Reading, model: Model): string {
  const name = calledBy(reading, model);
  const isShared =
    model.side !== NEUTRAL &&
    reading.state.models.some((other) => other.side === 1 - model.side && calledBy(reading, other) === name);
  return [name, model.number || '', isShared ? `(${colourName(reading, model.side)})` : ''].filter(Boolean).join(' ');
}

export function tokenName(reading: Pick<Reading, 'language'>, kind: TokenKind): string {
  return say(reading, `token.${kind}`);
}

/** With no board to point at, players tell tokens apart by the order in which they came. Search Tokens are all alike. */
function numberOf({ state }: Reading, { id, kind }: Token): number | undefined {
  if (state.layout !== null || kind === 'search') return undefined;
  // These are put down first, and keep their numbers when one is taken away.
  if (kind === 'objective' || kind === 'terminal') return id - FIRST_TOKEN + 1;
  const alike = state.tokens.filter((token) => token.kind === kind);
  return alike.length > 1 ? alike.findIndex((token) => token.id === id) + 1 : undefined;
}

export function pieceName(reading: Reading, id: number): string {
  const model = reading.state.models[id];
  if (model) return modelName(reading, model);
  const token = reading.state.tokens.find((each) => each.id === id);
  if (!token) return say(reading, id === AIM ? 'point' : 'token');
  return [tokenName(reading, token.kind), numberOf(reading, token)].filter(Boolean).join(' ');
}

export function pieceNames(reading: Reading, ids: readonly number[]): string {
  return listOf(
    ids.map((id) => pieceName(reading, id)),
    reading.language,
  );
}

type Reader = Pick<Reading, 'content' | 'language'>;

const GRADED = [...GRADED_TRAITS.map((id) => `traits/${id}`), ...GRADED_CRITICALS.map((id) => `criticals/${id}`)];

/** One that this content lacks is called by its id, so that any log can be read. `grade` counts only where it is written. */
export function sourceName({ content, language }: Reader, source: string, grade?: number): string {
  const term = termOf(content, source);
  const name = term ? localise(term.name, language) : source.replace(/.*\//, '');
  return grade !== undefined && GRADED.includes(source) ? `${name} ${grade}` : name;
}

export function sourceText({ state, content, language }: Reading, source: string, grade?: number): string {
  const term = termOf(content, source);
  return term
    ? keywordText({ term, grade: GRADED.includes(source) ? grade : undefined }, language, state.printing)
    : '';
}

/** The Chem or the weapon that has this id, if there is one. */
export function gearName(reader: Reader, id: string): string | undefined {
  const shelf = (['chems', 'weapons'] as const).find((each) => reader.content[each].find(id));
  return shelf && sourceName(reader, `${shelf}/${id}`);
}

export function locationName(reader: Reader, id: string): string {
  return id === WASTELAND ? WASTELAND_NAME[reader.language] : sourceName(reader, `parks/${id}`);
}

/** What is gained or lost, without the sign. */
export function gainName(reading: Pick<Reading, 'language'>, gain: Gain, amount: number): string {
  return say(reading, gain, Math.abs(amount));
}

/** Such as `2 × Jet`. */
export function doseNames(reader: Reader, chems: readonly string[]): string[] {
  return distinct(chems).map((id) => `${countOf(chems, id)} × ${sourceName(reader, `chems/${id}`)}`);
}

export function isLoss(gain: Gain, amount: number): boolean {
  return amount < 0 || gain === 'nomadic' || gain === 'facilityLost';
}

/** With the amounts of each source added up. */
export function bySource(parts: readonly Contribution[]): Contribution[] {
  const totals = new Map<string, number>();
  for (const { source, amount } of parts) totals.set(source, (totals.get(source) ?? 0) + amount);
  return [...totals].map(([source, amount]) => ({ source, amount }));
}

/** Such as `+1 Wide Open`. */
export function partNames(reader: Reader, parts: readonly Contribution[]): string[] {
  return bySource(parts).map(({ source, amount }) => `${signed(amount)} ${sourceName(reader, source)}`);
}
