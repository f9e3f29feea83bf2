import { range, sum } from '../../../../engine/lists.ts';
import { seeded } from '../../../../engine/random.ts';
import type { Fighter } from './fighter.ts';
import type { Plan } from './plans.ts';
import type { Position } from './position.ts';

/** By how much a model's liking for a Target, and its eagerness to act, may be off: an Enemy's, and one of its own. */
const [STRANGE, FAMILIAR] = [0.45, 0.2];
const WORLDS = 6;
const STEPS = 1000;

/** Settles whom each model likes to attack and how soon it acts. Worlds come in pairs, in which those are opposite. */
function imagine(fighters: readonly Fighter[], turn: number, world: number): void {
  const random = seeded('world', turn, world >> 1);
  const whim = (spread: number) => Math.exp((world % 2 ? spread : -spread) * (random(2 * STEPS + 1) / STEPS - 1));
  for (const fighter of fighters) {
    const spread = fighter.sign < 0 ? STRANGE : FAMILIAR;
    fighter.whim = whim(2 * spread);
    for (const line of fighter.lines) line.whim = whim(spread);
  }
}

function forget(fighters: readonly Fighter[]): void {
  for (const fighter of fighters) for (const each of [fighter, ...fighter.lines]) each.whim = 1;
}

/**
 * The best of many plans owes some of its value to one forecast's guess at who attacks whom, and when. This gives each
 * plan its mean over sampled worlds instead, which are the same for all of them.
 */
export function retried<Tried extends Pick<Plan, 'value' | 'trial'>>(
  position: Position,
  plans: readonly Tried[],
): Tried[] {
  const { sketch, appraisal } = position;
  return plans.map((plan) => {
    const gain = plan.trial((look) => {
      const usual = look();
      const values = range(WORLDS).map((world) => {
        imagine(sketch.all, appraisal.world.state.turns, world);
        return look();
      });
      forget(sketch.all);
      return sum(values) / values.length - usual;
    });
    return { ...plan, value: plan.value + gain };
  });
}
