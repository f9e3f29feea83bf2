import { ifKnown } from '../../../engine/facts.ts';
import { sum } from '../../../engine/lists.ts';
import { actionFault } from './actions.ts';
import { isSpent, spend } from './effects.ts';
import type { Side } from './fields.ts';
import { choose, facesOf, finish, goTo, type Procedure, roll, type World } from './flow.ts';
import { frame, windowAt } from './frames.ts';
import { modelAt, seatOf, tokenAt, tokensOf } from './models.ts';
import { type Option, type OptionOf, picksOf } from './options.ts';
import type { Refusal } from './problems.ts';
import { highest, holds, sumOf } from './queries.ts';
import type { Grant } from './records.ts';
import { objectiveOf } from './scenarios/scenario.ts';
import { isWithin } from './space/facts.ts';
import type { Model } from './state.ts';
import { commonChems, gain, gainChem, hasRoomFor, rareChems, score } from './stock.ts';
import { removeToken } from './tokens.ts';

const SOURCE = 'rules/rummage';
/** The totals that find a Rare dose, and a park's own (FF-ACT-10, FF-OBJ-7). */
const [RARE, PARK_RARE] = [18, 15];

export function rummageFault(world: World, model: Model, token: number, grant: Grant | null): Refusal | undefined {
  return (
    actionFault(world, model, 'rummage', grant) ?? (isWithin(world, model.id, token, 1) ? undefined : { key: 'tooFar' })
  );
}

export function rummageOptions(world: World, model: Model, grant: Grant | null): Option[] {
  return (world.state.rummage ? tokensOf(world, 'search') : [])
    .filter(({ id }) => !ifKnown(() => rummageFault(world, model, id, grant)))
    .map(({ id }) => ({ do: 'rummage', model: model.id, other: id }));
}

function parkChem(world: World, side: Side, total: number): string | undefined {
  const { parkRules, location } = world.state;
  const chem = parkRules && location !== null ? world.content.parks.find(location)?.chem : undefined;
  const isOpen = total >= PARK_RARE && !isSpent(world, `parks/side-${side}`);
  return isOpen && chem && hasRoomFor(world, side, chem) ? chem : undefined;
}

function chemsFor(world: World, side: Side, total: number): string[] {
  const rare = world.state.mode === 'control' ? rareChems(world, side).map(({ id }) => id) : ['rare'];
  return [...commonChems(world, side, total).map(({ id }) => id), ...(total >= RARE ? rare : [])];
}

/** The Caps and Parts that these dice would find. */
export function salvageOf(world: World, model: Model, faces: readonly number[]): { caps: number; parts: number } {
  return {
    caps: Math.max(...faces) * highest(world, 'capsFactor', { model }, 1),
    parts: Math.min(...faces) * highest(world, 'partsFactor', { model }, 1),
  };
}

/** FF-ACT-10. A find is `caps`, `rare` for a rolled Rare dose, or a Chem's id. */
export const rummage: Procedure<'rummage'> = {
  start: (_, { model, token }) => goTo('roll', windowAt('rummaging', { model, other: token })),

  /** An ability may have taken the place of the find. */
  roll(play, { model: id, token, faces }, replaced: boolean) {
    const model = modelAt(play, id);
    if (!replaced) return roll('rolled', 2 + sumOf(play, 'rummageDice', { model }) - faces.length);
    if (holds(play, 'keepsToken', { model })) return finish();
    return goTo('forgone', windowAt('usingUp', { model: id, other: token }));
  },

  forgone(play, { token }) {
    removeToken(play, token);
    return finish();
  },

  rolled(play, open, rolled: number[]) {
    const faces = [...open.faces, ...facesOf(rolled)];
    play.emit({ type: 'rummage', model: open.model, other: open.token, faces });
    open.faces = faces.toSorted((a, b) => b - a).slice(0, 2);
    return goTo('choose', windowAt('rummageRolled', { model: open.model, other: open.token }));
  },

  choose(play, { model, token, faces }) {
    const side = seatOf(play, modelAt(play, model));
    const amount = sum(faces);
    const finds = new Set(['caps', ...chemsFor(play, side, amount), parkChem(play, side, amount) ?? 'caps']);
    const options = picksOf('value', [...finds]);
    return choose('found', side, { topic: 'find', model, other: token, amount }, options);
  },

  found(play, { model, faces }, { value = 'caps' }: OptionOf<'pick'>) {
    const finder = modelAt(play, model);
    const [side, amount] = [seatOf(play, finder), sum(faces)];
    if (value === 'caps') {
      const { caps, parts } = salvageOf(play, finder, faces);
      gain(play, side, 'caps', caps, SOURCE);
      gain(play, side, 'parts', parts, SOURCE);
      return goTo('end');
    }
    if (!chemsFor(play, side, amount).includes(value)) spend(play, `parks/side-${side}`, 'game');
    if (value !== 'rare') gainChem(play, side, value, SOURCE);
    const rolled = value === 'rare' ? [frame('rareChem', { side, source: SOURCE })] : [];
    return goTo('end', ...rolled, windowAt('foundChem', { model, amount }));
  },

  end(play, { model, token, faces }) {
    if (!faces.includes(10)) return goTo('emptied', windowAt('usingUp', { model, other: token }));
    tokenAt(play, token).kind = 'radiation';
    play.emit({ type: 'token', other: token, value: 'radiation', source: SOURCE });
    return goTo('score');
  },

  emptied(play, { token }) {
    removeToken(play, token);
    return goTo('score');
  },

  score(play, { model }) {
    const { perRummage } = objectiveOf(play);
    if (perRummage) score(play, seatOf(play, modelAt(play, model)), perRummage, SOURCE);
    return finish(windowAt('rummaged', { model }));
  },
};
