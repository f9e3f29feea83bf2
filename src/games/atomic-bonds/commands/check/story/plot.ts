import { distinct } from '../../../../../engine/lists.ts';
import type { Script } from '../../../content/content.ts';
import type { Effect } from '../../../content/effects.ts';
import type { Condition } from '../../../content/terms.ts';
import { ref } from '../../../rules/fields.ts';
import { gatesIn } from '../parts.ts';
import { accessTo } from './access.ts';
import { cardOf, FINALE, questFact, SIDED } from './facts.ts';
import { type Bounds, figuresOf, type Progress, prospectOf, TEAMS } from './gates.ts';
import type { Survey } from './survey.ts';

/** A fact that is 1, a condition that the players can meet, or both. */
export interface Goal {
  fact?: string;
  when?: Condition;
  /** The story is this quest's alone, and its trashing is a goal too. */
  closing?: string;
}

/** What a card can bring into play, and the facts that it asks about. */
interface Links {
  calls: Set<string>;
  reads: Set<string>;
}

/**
 * How much a plot follows. What it does not is left to luck, so a story that is safe in one is safe in a wider one.
 * - `card`: one quest, and what no other card remembers or lays out.
 * - `sketch`: the cards that call or trash each other on the way to the goal, and the quests that the goal depends on.
 * - `narrow`: also what those cards remember, lay out and tally.
 * - `wide`: also every other card that has a hand in that.
 */
export interface Detail {
  scope: 'card' | 'sketch' | 'narrow' | 'wide';
  /** Whether quests' own counters, markers and holds are followed. */
  counting: boolean;
}

/** The part of a setting that bears on one goal. Leaving the rest out is what keeps a search small. */
export interface Plot extends Survey {
  goal: Goal;
  /** The facts that are followed, each with its place in a state. */
  slots: ReadonlyMap<string, number>;
  effects: ReadonlySet<Effect>;
  /** The scripts that begin a move. */
  moves: readonly Script[];
  /** What each count is compared with. */
  thresholds: ReadonlyMap<string, Bounds[]>;
  /** By card, and under `''` for the goal. */
  links: ReadonlyMap<string, Links>;
  /** The steps by which cards outside the plot may change a count, at any time. */
  drifts: readonly [fact: string, by: number][];
}

function directionsOf(effect: Effect): number[] {
  const amount = ('amount' in effect ? effect.amount : undefined) ?? 1;
  return TEAMS.flatMap((team) => figuresOf(amount, team)).map(Math.sign);
}

export function plotOf(survey: Survey, goal: Goal, { scope, counting }: Detail): Plot {
  const { outline, setting } = survey;
  const slots = new Map<string, number>();
  const effects = new Set<Effect>();
  const moves = new Set<Script>();
  const links = new Map<string, Links>();
  const asked = new Set<string>();
  const thresholds = new Map<string, Bounds[]>();
  const writersOf = (fact: string) =>
    outline.writers
      .get(fact)
      ?.filter(({ script }) => survey.scripts.has(script) && (scope !== 'card' || cardOf(script) === goal.closing)) ??
    [];
  const isInside = (fact: string, script: Script) =>
    scope === 'wide' ||
    script.shelf === 'clauses' ||
    slots.has(cardOf(script)) ||
    (script.shelf === 'quests' && linksOf('').reads.has(fact));
  const isPrivate = (fact: string) =>
    scope === 'card' && outline.writers.get(fact)?.every(({ script }) => cardOf(script) === goal.closing);

  function follow(fact: string): 'luck' {
    if (!slots.has(fact)) slots.set(fact, slots.size);
    return 'luck';
  }

  function linksOf(card: string): Links {
    const known = links.get(card) ?? { calls: new Set(), reads: new Set() };
    links.set(card, known);
    return known;
  }

  function listener(card: string): Progress {
    const heeded = scope === 'narrow' || scope === 'wide' || card === '';
    const own = (fact: string) => (counting ? follow(fact) : 'luck');
    const noted = (fact: string) => {
      linksOf(card).reads.add(fact);
      return fact;
    };
    return {
      card,
      has(fact) {
        noted(fact);
        if (heeded || isPrivate(fact)) asked.add(fact);
        return 'luck';
      },
      within(fact, bounds) {
        noted(fact);
        thresholds.set(fact, [...(thresholds.get(fact) ?? []), bounds]);
        if (fact === questFact('counter', card)) return own(fact);
        return heeded ? follow(fact) : 'luck';
      },
      is: (what) => own(noted(questFact(what, card))),
      sidesWith: () => (scope === 'card' ? 'luck' : follow(noted(SIDED))),
    };
  }

  function keep(effect: Effect, script: Script): void {
    if (effects.has(effect)) return;
    const card = cardOf(script);
    const read = (condition: Condition | undefined) => prospectOf(setting, listener(card), condition);
    effects.add(effect);
    const { calls } = linksOf(card);
    for (const fact of outline.brings(effect, script)) calls.add(fact);
    for (const { requires } of gatesIn(effect)) read(requires);
    if (effect.do === 'mark' && typeof effect.where === 'object' && 'at' in effect.where) read(effect.where);
    const parent = outline.parents.get(script);
    if (parent) keep(parent.effect, parent.script);
    else if (!moves.has(script)) {
      moves.add(script);
      follow(card);
      accessTo(setting, listener(card), script);
      // A forced option shuts out the others.
      const rivals = outline.roots.get(card)?.filter((each) => outline.gates.get(each)?.forced) ?? [];
      for (const each of [script, ...rivals]) read(outline.gates.get(each)?.requires);
    }
  }

  if (goal.fact) follow(goal.fact);
  prospectOf(setting, listener(''), goal.when);
  // The main quest is followed even where it leads nowhere, so that a report can say where it stops.
  if (goal.closing) follow(goal.closing);
  else if (goal.when || goal.fact === FINALE) {
    follow(FINALE);
    for (const { id, main } of setting.content.quests.all) {
      if (main && survey.facts.has(ref('quests', id))) follow(ref('quests', id));
    }
  }
  for (let before = -1; before !== slots.size + effects.size; ) {
    before = slots.size + effects.size;
    // A map's iterator also visits what is added on the way.
    for (const fact of slots.keys()) {
      const writers = thresholds.has(fact)
        ? writersOf(fact).filter(({ script }) => isInside(fact, script))
        : writersOf(fact);
      for (const { effect, script } of writers) keep(effect, script);
    }
    for (const fact of asked) if (writersOf(fact).every(({ script }) => isInside(fact, script))) follow(fact);
  }
  const drifts = [...thresholds.keys()]
    .filter((fact) => slots.has(fact))
    .flatMap((fact) => {
      const outside = writersOf(fact).filter(({ effect }) => !effects.has(effect));
      return distinct(outside.flatMap(({ effect }) => directionsOf(effect))).map((by): [string, number] => [fact, by]);
    });
  return { ...survey, goal, slots, effects, moves: [...moves], thresholds, links, drifts };
}
