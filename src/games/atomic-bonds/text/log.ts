import { at, range } from '../../../engine/lists.ts';
import { listOf, localise, translator } from '../../../text/phrases.ts';
import type { GameEvent } from '../rules/events.ts';
import { POWER_LIMIT, ref } from '../rules/fields.ts';
import { goalsDone, goalsRequired } from '../rules/goals.ts';
import { opposingFaction } from '../rules/team.ts';
import { LOG } from './log-phrases.ts';
import { factionName, foeName, kindName, nameOf, placeName, type Reader, survivorName } from './names.ts';
import { term } from './terms.ts';

export function faceName({ content, language }: Reader, face: number): string {
  const { areas, pips } = at(content.dice.vats, face);
  const lit = areas.map((area) => term(language, `area.${area}`)).join('/');
  return `${lit}, ${translator(LOG, language)('pips', { count: pips })}`;
}

export function assistFaceName({ content, language }: Reader, face: number): string {
  const t = translator(LOG, language);
  const { hits, circles } = at(content.dice.assist, face);
  return `${t('hits', { count: hits })}, ${t('circles', { count: circles })}`;
}

function diceOf(reader: Reader, { faces = [], assistFace }: GameEvent): string {
  const names =
    assistFace === undefined ? faces.map((face) => faceName(reader, face)) : [assistFaceName(reader, assistFace)];
  return names.map((name) => `[${name}]`).join(' ');
}

function phraseFor({ type, verdict }: GameEvent) {
  if (type !== 'tested' || !verdict?.success) return type;
  return verdict.faces.length > 0 ? 'passed' : 'passedUnrolled';
}

/** A name such as "C.I.T." brings its own closing mark, so the line's full stop goes. An ellipsis stays. */
function withoutDoubleStop(line: string): string {
  return line.replace(/(?<!\.)([.?!])\.(?!\.)/g, '$1');
}

/** An event in plain words. */
export function tell(reader: Reader, event: GameEvent): string {
  const { language } = reader;
  const { seat, other, amount, card, source, place, foe, kind, letter, trait, text, verdict } = event;
  const line = translator(LOG, language)(phraseFor(event), {
    ...(seat !== undefined && { who: survivorName(reader, seat) }),
    ...(other !== undefined && { other: survivorName(reader, other) }),
    ...(amount !== undefined && { count: amount }),
    ...(card && { card: nameOf(reader, card) }),
    ...(source && { source: nameOf(reader, source) }),
    ...(place && { place: placeName(reader, place) }),
    ...(foe && { foe: foeName(reader, foe) }),
    ...(kind && { kind: kindName(reader, kind) }),
    ...(letter && { letter: term(language, `letter.${letter}`) }),
    ...(trait && { trait: term(language, `trait.${trait}`) }),
    ...(text && { text: localise(text, language) }),
    ...(verdict && { score: verdict.score, needed: verdict.needed, ...verdict.blow }),
    dice: diceOf(reader, event),
    limit: POWER_LIMIT,
  });
  return withoutDoubleStop(line);
}

function standing(reader: Reader): string {
  const { state, language } = reader;
  const { round, power, outcome, finale } = state;
  const t = translator(LOG, language);
  if (outcome === 'won') return t('standingWon', { round, ending: finale ? localise(finale.title, language) : '' });
  if (outcome) return t('standingLost', { round });
  const enemy = factionName(reader, opposingFaction(reader));
  const goals = { done: goalsDone(reader), required: goalsRequired(reader) };
  return t('standing', { round: Math.max(1, round), enemy, power, limit: POWER_LIMIT, ...goals });
}

export function headline(reader: Reader): { title: string; standing: string } {
  const { state, language } = reader;
  const title = translator(LOG, language)('title', {
    scenario: nameOf(reader, ref('scenarios', state.scenario)),
    faction: factionName(reader, state.loyal),
    team: listOf(
      range(state.survivors.length).map((seat) => survivorName(reader, seat)),
      language,
    ),
  });
  return { title, standing: withoutDoubleStop(standing(reader)) };
}
