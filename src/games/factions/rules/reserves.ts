import type { Allegiance, Side } from './fields.ts';
import type { Play, World } from './flow.ts';
import { withStatus } from './models.ts';
import { newModel } from './muster.ts';
import type { Model } from './state.ts';

export function holdBack(play: Play, model: Model, source: string): void {
  Object.assign(model, { status: 'reserve', heldBy: source });
  play.emit({ type: 'reserve', model: model.id, source });
}

export function heldFor(world: World, side: Side, source: string): Model[] {
  return withStatus(world, side, 'reserve').filter(({ heldBy }) => heldBy === source);
}

/** Adds a model that is on no roster. It has yet to be placed. */
export function summon(play: Play, side: Allegiance, classId: string): Model {
  const { state, content } = play;
  const weapons = content.classes.get(classId).sets[0]?.weapons ?? [];
  const member = { name: '', class: classId, weapons, mods: [], upgrades: [], perks: [], penalties: [], absent: false };
  const fellows = state.models.filter((model) => model.class === classId && model.side === side);
  for (const [index, fellow] of fellows.entries()) fellow.number = index + 1;
  const number = fellows.length > 0 ? fellows.length + 1 : 0;
  const model: Model = { ...newModel(content, member, 'current'), id: state.models.length, side, entry: null, number };
  state.models.push(model);
  return model;
}
