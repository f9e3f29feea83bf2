import { at, range } from '../../../engine/lists.ts';
import type { Text } from '../../../engine/shelf.ts';
import { listOf, localise, translator } from '../../../text/phrases.ts';
import { amountOf } from '../rules/conditions.ts';
import type { GameEvent } from '../rules/events.ts';
import { idOf, POWER_LIMIT, ref } from '../rules/fields.ts';
import { goalsDone, goalsRequired } from '../rules/goals.ts';
import { isCompetitive } from '../rules/mode.ts';
import { opposingFaction, sideOf } from '../rules/team.ts';
import { faceName } from './faces.ts';
import { LOG } from './log-phrases.ts';
import { factionName, foeName, iconsOf, kindName, nameOf, placeName, type Reader, survivorName } from './names.ts';
import { term } from './terms.ts';

function diceOf({ content: { dice }, language }: Reader, { faces = [], assistFace }: GameEvent): string {
  const names =
    assistFace === undefined
      ? faces.map((face) => faceName(at(dice.vats, face), language))
      : [faceName(at(dice.assist, assistFace), language)];
  return names.map((name) => `[${name}]`).join(' ');
}

/** How far a quest's counter has to go, if the event moves one. */
function targetOf(reader: Reader, { type, card }: GameEvent): number | undefined {
  if (type !== 'counter' || !card?.startsWith('quests/')) return undefined;
  const counter = reader.content.quests.find(idOf(card))?.counter;
  return counter && amountOf(reader, counter.target, { seat: 0 });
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
  const target = targetOf(reader, event);
  const line = translator(LOG, language)(target ? 'counted' : phraseFor(event), {
    ...(target && { target }),
    ...(seat !== undefined && { who: survivorName(reader, seat) }),
    ...(other !== undefined && { other: survivorName(reader, other) }),
    ...(amount !== undefined && { count: amount }),
    ...(card && { card: (event.type === 'activation' ? iconsOf : nameOf)(reader, card) }),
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

/** How a game that the team has won ends: as the main quest did, or else in the side's own words. */
export function endingOf(reader: Reader): { title: Text; text: Text } {
  const { name, brief, triumph } = sideOf(reader, reader.state.loyal);
  return reader.state.finale ?? triumph ?? { title: name, text: brief };
}

export function survivorNames(reader: Reader, seats: readonly number[]): string {
  return listOf(
    seats.map((seat) => survivorName(reader, seat)),
    reader.language,
  );
}

function standing(reader: Reader): string {
  const { state, language } = reader;
  const { power, outcome, winners, track } = state;
  const round = Math.max(1, state.round);
  const t = translator(LOG, language);
  if (winners) return t('standingWinners', { round, team: survivorNames(reader, winners) });
  if (outcome === 'won') return t('standingWon', { round, ending: localise(endingOf(reader).title, language) });
  if (outcome) return t('standingLost', { round });
  if (track) {
    const names = { star: factionName(reader, 'star'), shield: factionName(reader, 'shield') };
    return t('standingTrack', {
      round,
      ...names,
      starPower: track.star,
      shieldPower: track.shield,
      limit: POWER_LIMIT,
    });
  }
  const enemy = factionName(reader, opposingFaction(reader));
  const goals = { done: goalsDone(reader), required: goalsRequired(reader) };
  return t('standing', { round, enemy, power, limit: POWER_LIMIT, ...goals });
}

export function headline(reader: Reader): { title: string; standing: string } {
  const { state, language } = reader;
  const title = translator(LOG, language)(isCompetitive(reader) ? 'titleRivals' : 'title', {
    scenario: nameOf(reader, ref('scenarios', state.scenario)),
    faction: factionName(reader, state.loyal),
    team: survivorNames(reader, range(state.survivors.length)),
  });
  return { title, standing: withoutDoubleStop(standing(reader)) };
}
