import { gap, INCH, type Stand, touching } from '../../../battlefield/measure.ts';
import { best } from '../../../engine/lists.ts';
import type { World } from '../rules/flow.ts';
import { enemiesOf } from '../rules/models.ts';
import { bodyOf } from '../rules/space/bodies.ts';
import type { Fact } from '../rules/space/fact.ts';
import { survey } from '../rules/space/survey.ts';
import type { Model } from '../rules/state.ts';

/** A model, in the world that it is part of. */
export interface Scene {
  world: World;
  model: Model;
}

/** A world that traces each line of sight only once. Nothing in it may move. */
export function surveyed({ state, content }: World): World {
  const known = new Map<string, number>();
  const suppose = (asked: Fact): number => {
    const { kind, from, to } = asked;
    if (kind !== 'sight' && kind !== 'cover') return survey({ state, content }, asked);
    const key = kind === 'sight' && to < from ? `${kind} ${to} ${from}` : `${kind} ${from} ${to}`;
    const answer = known.get(key) ?? survey({ state, content }, asked);
    known.set(key, answer);
    return answer;
  };
  return { state, content, suppose };
}

/** The scene if its model were otherwise. */
export function altered({ world, model }: Scene, changes: Partial<Model>): Scene {
  const changed = { ...model, ...changes };
  const models = world.state.models.map((each) => (each.id === model.id ? changed : each));
  return { world: surveyed({ ...world, state: { ...world.state, models } }), model: changed };
}

/** The scene if its model stood there, engaged with whomever it would touch. */
export function movedTo(scene: Scene, stand: Stand): Scene {
  const { world, model } = altered(scene, { at: stand, midClimb: false, chargeBonus: null });
  const body = bodyOf(world, model.id);
  const touched = enemiesOf(world, model).filter(({ id }) => touching(body, bodyOf(world, id)));
  world.state.contacts = [
    ...world.state.contacts.filter((pair) => !pair.includes(model.id)),
    ...touched.map(({ id }): [number, number] => [model.id, id]),
  ];
  return { world, model };
}

export function inchesBetween(world: World, from: number, to: number): number {
  return gap(bodyOf(world, from), bodyOf(world, to)) / INCH;
}

export function nearest<Piece extends { id: number }>(
  { world, model }: Scene,
  pieces: readonly Piece[],
): Piece | undefined {
  return best(pieces, ({ id }) => -inchesBetween(world, model.id, id));
}
