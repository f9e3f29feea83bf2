import type { Script } from '../../content/content.ts';
import type { Condition, Where } from '../../content/terms.ts';
import { ref } from '../../rules/fields.ts';
import type { Inspection } from './inspection.ts';
import { conditionsIn, effectsOf, gatesIn, sidesOf } from './parts.ts';
import { cardOf, memoryFact } from './story/facts.ts';
import { prospectOfGate, prospectOfSpace } from './story/gates.ts';
import type { Outline } from './story/outline.ts';
import type { Survey } from './story/survey.ts';

function lacks({ setting, progress }: Survey, space: string): boolean {
  return prospectOfSpace(setting, progress, space) === 'never';
}

function checkTally(inspection: Inspection, part: { id: string }, games: readonly Survey[]): void {
  const kept = games.some(({ setting }) => setting.scenario.tallies.some(({ id }) => id === part.id));
  if (!kept && games.length > 0 && inspection.isOwn(part))
    inspection.report(part, ['id'], 'neverKept', { id: part.id });
}

/** A card may name a space or a memory that only some of its games have, but not one that none has. */
function checkAsked(inspection: Inspection, asked: Condition | undefined, games: readonly Survey[]): void {
  if (games.length === 0 || !asked || !inspection.isOwn(asked)) return;
  for (const condition of conditionsIn(asked)) {
    const { at, remembers, tally } = condition;
    if (at && games.every((game) => lacks(game, at))) {
      inspection.report(condition, ['at'], 'neverOnMap', { id: at });
    }
    if (tally) checkTally(inspection, tally, games);
    if (remembers && games.every(({ facts }) => !facts.has(memoryFact(remembers)))) {
      inspection.report(condition, ['remembers'], 'neverSet', { id: remembers });
    }
  }
}

function checkPlace(inspection: Inspection, where: Where, games: readonly Survey[]): void {
  if (typeof where !== 'object' || 'steps' in where) return;
  const lacking = games.find((game) =>
    'at' in where
      ? lacks(game, where.at)
      : !game.setting.positions.some(({ row, column }) => row === where.row && column === where.column),
  );
  const id = 'at' in where ? where.at : `row ${where.row}, column ${where.column}`;
  if (lacking) inspection.report(where, [], 'notOnMap', { id, setting: inspection.nameOf(lacking.setting) });
}

/** The spaces and memories that a card names exist in the games in which it comes into play. */
export function checkFit(inspection: Inspection, outline: Outline, surveys: readonly Survey[]): void {
  const running = (script: Script) => surveys.filter(({ scripts }) => scripts.has(script));
  const holding = (card: string) => surveys.filter(({ facts }) => facts.has(card) || !outline.waiting.has(card));
  for (const [script, { requires }] of outline.gates) checkAsked(inspection, requires, holding(cardOf(script)));
  for (const { effect, script } of effectsOf(inspection.content)) {
    for (const { requires } of gatesIn(effect)) checkAsked(inspection, requires, running(script));
    if ('where' in effect) checkPlace(inspection, effect.where, running(script));
    if (effect.do === 'tally') checkTally(inspection, effect, running(script));
  }
  for (const side of sidesOf(inspection.content)) {
    const games = surveys.filter(({ setting }) => setting.sheet === side);
    for (const { when } of side.victory) checkAsked(inspection, when, games);
  }
  for (const quest of inspection.content.quests.all) {
    const closed = holding(ref('quests', quest.id)).find(({ setting, progress }) =>
      quest.objectives.every((objective) => prospectOfGate(setting, progress, objective) === 'never'),
    );
    if (closed)
      inspection.report(quest, ['id'], 'closed', { id: quest.id, setting: inspection.nameOf(closed.setting) });
  }
}
