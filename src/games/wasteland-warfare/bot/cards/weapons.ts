import { best } from '../../../../engine/lists.ts';
import { heldItem, isEngaged, modelAt } from '../../rules/models.ts';
import { attackOdds } from '../../rules/odds/attack-odds.ts';
import { aiCardOf } from '../../rules/orders.ts';
import type { Orders } from '../../rules/records.ts';
import { attackAttribute, weaponOf } from '../../rules/sheets.ts';
import type { Held } from '../../rules/state.ts';
import { weaponsOf } from '../../rules/targets.ts';
import { type Attack, bystanders } from '../shots.ts';
import type { Scene } from '../what-if.ts';

type Method = Orders['method'];

function suits({ world }: Scene, { card }: Held, method: Method): boolean {
  return (weaponOf(world, card).skill === 'melee') === (method === 'close');
}

function isPreferred(scene: Scene, held: Held, method: Method): boolean {
  return held.card === aiCardOf(scene.world, scene.model).preferred && suits(scene, held, method);
}

/** The weapon that targets are compared by, whether or not any is in range. */
export function mainWeapon(scene: Scene, method: Method): Held | undefined {
  const { world, model } = scene;
  const usable = weaponsOf(world, model).filter(({ card }) => {
    const weapon = weaponOf(world, card);
    return !weapon.mine && attackAttribute(world, model, weapon, method === 'close');
  });
  return usable.find((held) => isPreferred(scene, held, method)) ?? usable.find((held) => suits(scene, held, method));
}

function blastsFriend(scene: Scene, attack: Attack): boolean {
  return bystanders(scene, attack).some(({ side }) => side === scene.model.side);
}

/** A careful model never shoots into a melee (WW-AI-11), nor so that a blast would catch a friend. */
export function dares(scene: Scene, { reckless }: Orders, attack: Attack, catchesFriend = blastsFriend): boolean {
  const { world, model } = scene;
  if (reckless) return true;
  const intoMelee = !isEngaged(world, model) && isEngaged(world, modelAt(world, attack.target));
  return !intoMelee && !catchesFriend(scene, attack);
}

/** Of its attacks on one target: the preferred weapon, a critical at once (WW-AI-14), and then the most damage. */
export function chooseAttack(scene: Scene, attacks: readonly Attack[]): Attack | undefined {
  const { world, model } = scene;
  const method = isEngaged(world, model) ? 'close' : 'ranged';
  const narrowed = [
    ({ item }: Attack) => isPreferred(scene, heldItem(model, item), method),
    ({ critical }: Attack) => critical,
  ].reduce((left, wanted) => (left.some(wanted) ? left.filter(wanted) : left), attacks);
  return best(narrowed, (attack) => {
    const shots = weaponOf(world, heldItem(model, attack.item).card).walkedFire?.shots ?? 1;
    return shots * attackOdds(world, model, attack).mean.valueOf();
  });
}
