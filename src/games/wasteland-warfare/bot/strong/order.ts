import { at, best, sum } from '../../../../engine/lists.ts';
import type { World } from '../../rules/flow.ts';
import { modelAt } from '../../rules/models.ts';
import { expectedFire, type Outlook, stakesOf, worthOf } from './evaluation.ts';
import { damageOf, removalChance } from './fire.ts';
import { changed, type Sketch } from './sketch.ts';

/** A reason for a model not to wait until the enemy has finished. */
interface Spur {
  /** It may be removed first, or remove an enemy that has yet to act, or win a race for a prize, or lose its shot. */
  cause: 'peril' | 'prey' | 'race' | 'shot';
  gain: number;
  chance: number;
  prey?: number;
}

/** A model's weightiest spur, with the gain of them all less that of waiting. */
export interface Haste extends Spur {
  id: number;
  /** What its activation is worth. */
  worth: number;
  /** The chance that it is removed if it waits. */
  peril: number;
}

/** The share of an activation's worth that is lost if its target can move first. */
const DODGED = 0.15;
/** The chance that a model in peril saves itself by acting first. */
const FLIGHT = 0.25;

/** One for each of the side's models that has yet to activate. */
export function hastesOf(sketch: Sketch, outlook: Outlook): Haste[] {
  const { figures, lines, sites, pays } = sketch;
  const { side, weights } = outlook;
  const value = worthOf(sketch, outlook);
  const { damageNow } = expectedFire(sketch, weights);
  const stakes = stakesOf(sketch, weights);
  const perils = figures.map((figure, index) => removalChance(figure, at(damageNow, index)));
  const worths = figures.map(({ pending }, index) =>
    pending ? Math.abs(worthOf(changed(sketch, index, { pending: false }), outlook) - value) : 0,
  );
  const reaches = (index: number, place: number) => {
    const { pending, ways, kit } = at(figures, index);
    return pending && at(ways, place) <= 2 * kit.stride;
  };

  function spursOf(index: number): Spur[] {
    const figure = at(figures, index);
    const worth = at(worths, index);
    const peril = at(perils, index);
    const saved = FLIGHT * at(stakes, index).removal + at(pays, side).escape * weights.score;
    const preys = at(lines, index).flatMap((line, place): Spur[] => {
      const target = at(figures, place);
      const damage = line && target.pending ? damageOf(figure, target, line) : 0;
      // Friends who act next may finish what it begins.
      const chance = removalChance(target, (damage + at(damageNow, place)) / 2);
      return damage > 0 ? [{ cause: 'prey', chance, prey: target.id, gain: chance * at(worths, place) }] : [];
    });
    const isRaced = (place: number) =>
      reaches(index, place) && figures.some((other, each) => other.side !== side && reaches(each, place));
    const prize = Math.max(0, ...sites.map((site, place) => (isRaced(place) ? site.prize : 0)));
    const hasShot = figure.foes.length > 0 || at(lines, index).some((line) => line && line.volley.first.mean > 0);
    const prey = best(preys, ({ gain }) => gain);
    return [
      { cause: 'peril', chance: peril, gain: peril * (worth + saved) },
      { cause: 'race', chance: prize, gain: prize * at(pays, side).loot * weights.score },
      { cause: 'shot', chance: 1, gain: hasShot ? DODGED * worth : 0 },
      ...(prey ? [prey] : []),
    ];
  }

  return figures.flatMap(({ id, side: its, pending }, index) => {
    if (its !== side || !pending) return [];
    const spurs = spursOf(index).sort((a, b) => b.gain - a.gain);
    const gain = sum(spurs.map((spur) => spur.gain)) - weights.patience;
    return [{ ...at(spurs, 0), id, gain, worth: at(worths, index), peril: at(perils, index) }];
  });
}

/**
 * Whom to make Ready, and whether all who are Ready then go, with the haste that makes them. By holding them back, a
 * side has the round's last word.
 */
export function readying(world: World, hastes: readonly Haste[]): { model: number; go: boolean; haste?: Haste } {
  const ranked = hastes.toSorted((a, b) => b.gain - a.gain);
  const unready = ranked.filter(({ id }) => modelAt(world, id).status === 'unready');
  const keenest = at(unready, 0);
  const { models, side } = world.state;
  if (!models.some((model) => model.side !== side && (model.status === 'unready' || model.status === 'ready')))
    return { model: keenest.id, go: true };
  const going = ranked.filter((haste) => haste === keenest || !unready.includes(haste));
  // Only a Ready model may get a last action as it falls.
  const waiting = best(unready.toReversed(), ({ peril }) => peril) ?? keenest;
  return sum(going.map(({ gain }) => gain)) > 0
    ? { model: keenest.id, go: true, haste: at(going, 0) }
    : { model: waiting.id, go: false };
}
