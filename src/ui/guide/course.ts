import type { Point } from '../../battlefield/measure.ts';
import type { ChoiceOf, Shapes } from '../../engine/game.ts';
import { distinct } from '../../engine/lists.ts';
import { answerChance } from '../../engine/random.ts';
import type { Edition } from '../../host/edition.ts';
import { makeMove, newSave, randomFor, type Seating } from '../../host/journal.ts';
import { withPacks } from '../../host/packs.ts';
import type { Save, SaveRecord } from '../../host/save.ts';
import type { Language } from '../../text/phrases.ts';
import type { RuleId } from '../../text/rule-id.ts';
import { eventsOf } from '../log-lines.ts';
import type { TableState } from '../screens.ts';

/** One thing that the coach says. */
export interface Line {
  /** What it teaches. A lesson on a topic is given once. */
  topic: string;
  text: string;
  /** Selectors of what it points at. The first that is on the screen counts. */
  at?: readonly string[];
  rule?: RuleId;
}

/** What to do about a decision. */
export interface Step<G extends Shapes> {
  option: G['option'];
  /** The presses that give that answer, in order. The coach says the last one whose control is on the screen. */
  cues: Line[];
  /** A point on a battlefield, which is marked and can be pressed. */
  spot?: Point;
}

/** All that the coach knows: what the player's screen has shown. */
export interface Situation<G extends Shapes> {
  table: TableState<G>;
  events: readonly G['event'][];
  language: Language;
}

/** A guided first game. It keeps no state, so it fits the game after any move, undo or reload. */
export interface Course<G extends Shapes = Shapes> {
  /** The player has seat 0. With this seed, following the coach brings every lesson up. */
  seating: Omit<Seating, 'id'>;
  config(language: Language): G['config'];
  /** Any seat's answer while the table is being set. The first question without one is the game's first. */
  prepare(view: G['view'], prompt: ChoiceOf<G>): G['option'] | undefined;
  /** What an event shows of the rules. A lesson may be read a little later, so it speaks of the event and not of now. */
  lessons(situation: Situation<G>, event: G['event']): Line[];
  step(situation: Situation<G>, prompt: ChoiceOf<G>): Step<G>;
  /** What a full game has that this one had not. */
  leftOut(language: Language): string;
}

/** A real save, with the table set. */
export function openingOf<G extends Shapes>(
  edition: Edition<G>,
  course: Course<G>,
  id: string,
  language: Language,
): Save<G> {
  const { game } = withPacks(edition, course.seating.packs);
  const save: Save<G> = { ...newSave(game, course.config(language), { ...course.seating, id }), guided: true };
  for (let [prompt] = game.pending(save.state); prompt; [prompt] = game.pending(save.state)) {
    const [answer, by] =
      prompt.type === 'choice'
        ? ([course.prepare(game.view(save.state, prompt.seat), prompt), 'habit'] as const)
        : ([answerChance(prompt, randomFor(save, prompt.id)), 'chance'] as const);
    if (answer === undefined) break;
    const { state, record } = makeMove(game, save.state, { prompt: prompt.id, answer }, by);
    save.records.push(record);
    save.state = state;
  }
  return save;
}

export function situationOf<G extends Shapes>(table: TableState<G>, language: Language): Situation<G> {
  return { table, events: eventsOf(table.log), language };
}

/** The lessons whose topic has come up for the first time since the player last decided something. */
export function lessonsDue<G extends Shapes>(
  course: Course<G>,
  situation: Situation<G>,
  records: readonly Pick<SaveRecord<G>, 'by'>[],
): Line[] {
  const { log } = situation.table;
  // The log's first entry is the opening, which is no record.
  const decided = log.findLastIndex((_, entry) => records[entry - 1]?.by === 'player');
  const lessons = log.flatMap(({ events }, entry) =>
    events.flatMap((event) => course.lessons(situation, event)).map((line) => ({ line, entry })),
  );
  return distinct(lessons, ({ line }) => line.topic).flatMap(({ line, entry }) => (entry >= decided ? [line] : []));
}
