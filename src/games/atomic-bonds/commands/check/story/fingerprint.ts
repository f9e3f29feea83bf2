import { idOf } from '../../../rules/fields.ts';
import { conditionsIn, gatesIn } from '../parts.ts';
import { accessTo } from './access.ts';
import { bestRoll, type Gate, prospectOfGate } from './gates.ts';
import type { Plot } from './plot.ts';

/** Every real map has more places than this, and no card needs as many markers. */
const MANY_PLACES = 24;

const serials = new WeakMap<object, number>();
let issued = 0;

/** A pack's card is another object than the one that it replaces. */
function serialOf(part: object): number {
  const serial = serials.get(part) ?? ++issued;
  serials.set(part, serial);
  return serial;
}

/** Field by field, since one that is left to luck would hide the others. */
function fieldsOf({ on, cost, requires }: Gate): Gate[] {
  const fields = conditionsIn(requires).flatMap((condition) => Object.entries(condition));
  return [{ on, cost }, ...fields.map((field) => ({ requires: Object.fromEntries([field]) }))];
}

/** All that a plot takes from its content and its setting. Plots that agree in it have the same states. */
export function fingerprintOf({ setting, progress, outline, goal, slots, effects, moves }: Plot): string {
  const { content, places, faceup } = setting;
  const gates: Gate[] = [{ requires: goal.when }, ...moves.flatMap((move) => outline.gates.get(move) ?? [])];
  const parts: unknown[] = [JSON.stringify(goal), Math.min(places, MANY_PLACES)];
  if (!goal.closing) parts.push(serialOf(setting.scenario), setting.mode, setting.loyal);
  for (const fact of slots.keys())
    parts.push(fact.startsWith('quests/') ? serialOf(content.quests.get(idOf(fact))) : fact);
  for (const move of moves) parts.push(serialOf(move.effects), accessTo(setting, progress, move));
  for (const effect of effects) {
    gates.push(...gatesIn(effect));
    parts.push(serialOf(effect));
    if (effect.do === 'test')
      parts.push(typeof effect.difficulty === 'number' ? effect.difficulty <= bestRoll(setting) : bestRoll(setting));
    if (effect.do === 'mark' && typeof effect.where === 'object' && 'at' in effect.where)
      parts.push(faceup.has(effect.where.at));
  }
  return [...parts, ...gates.flatMap(fieldsOf).map((field) => prospectOfGate(setting, progress, field))].join();
}
