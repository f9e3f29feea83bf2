import { meleeAround } from '../rules/attack.ts';
import { AIM } from '../rules/fields.ts';
import { engagedWith, heldItem, isEngaged, modelsOnField } from '../rules/models.ts';
import type { OptionOf } from '../rules/options.ts';
import { inchesOf } from '../rules/ranges.ts';
import { weaponOf } from '../rules/sheets.ts';
import { bodyOf } from '../rules/space/bodies.ts';
import { aimedAt } from '../rules/space/check.ts';
import { fact } from '../rules/space/fact.ts';
import { mayHold } from '../rules/space/facts.ts';
import { survey } from '../rules/space/survey.ts';
import type { Held, Model } from '../rules/state.ts';
import { bandsOf, shotFacts, weaponsOf, whyNotWield } from '../rules/targets.ts';
import type { Scene } from './what-if.ts';

export type Attack = OptionOf<'attack'>;

export function usableWeapons({ world, model }: Scene): Held[] {
  return weaponsOf(world, model).filter((held) => !whyNotWield(world, model, held));
}

/** Its plain attacks on one enemy. */
export function attacksOn(scene: Scene, target: Model, quick = false, weapons = usableWeapons(scene)): Attack[] {
  const { world, model } = scene;
  const close = isEngaged(world, model);
  if (target.dying || (close && !engagedWith(world, model).some(({ id }) => id === target.id))) return [];
  return weapons.flatMap(({ card, serial: item }) => {
    const weapon = weaponOf(world, card);
    const bands = close ? ['short' as const] : bandsOf(world, model, weapon).map(([band]) => band);
    return bands
      .filter((band) => mayHold(world, shotFacts(world, model, weapon, target.id, band)))
      .map((band): Attack => ({ do: 'attack', item, target: target.id, band, critical: false, quick }));
  });
}

/** The shots of one attack: more than one with walked fire. */
export function shotsOf({ world, model }: Scene, { item, critical }: Pick<Attack, 'item' | 'critical'>): number {
  const weapon = weaponOf(world, heldItem(model, item).card);
  return critical && weapon.critical?.singleShot ? 1 : (weapon.walkedFire?.shots ?? 1);
}

/** Those whom a hit may land on in the target's place. */
export function strays({ world, model }: Scene, target: Model): Model[] {
  return !isEngaged(world, model) && isEngaged(world, target) ? meleeAround(world, model, target).slice(1) : [];
}

/** Those whom the blast would catch beside the target. */
export function bystanders({ world, model }: Scene, { item, target }: Attack): Model[] {
  const { area } = weaponOf(world, heldItem(model, item).card);
  if (!area) return [];
  const aimed = aimedAt(world, bodyOf(world, target));
  return modelsOnField(world).filter(
    ({ id }) => id !== target && survey(aimed, fact('blast', AIM, id, inchesOf(area))) > 0,
  );
}
