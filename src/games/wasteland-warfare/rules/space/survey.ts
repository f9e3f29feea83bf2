import { type Base, INCH, squaredDistance, touching, within } from '../../../../battlefield/measure.ts';
import { blastEffect, type Cover, canSee, coverOf } from '../../../../battlefield/sight.ts';
import type { World } from '../flow.ts';
import { modelAt, modelsOnField } from '../models.ts';
import { inchesOf } from '../ranges.ts';
import { strideOf } from '../stride.ts';
import { bodiesOf, bodyOf, ELEVATION, isHuge, terrainOf } from './bodies.ts';
import { ANSWERS, type Fact } from './fact.ts';
import { plannerOf } from './movers.ts';

const EXPOSURES = { out: 0, shielded: 0, covered: 1, exposed: 2 };

/** Only Huge models block sight, and only between smaller ones (WW-SHT-3). */
export function sees(world: World, from: Base, to: Base): boolean {
  const giants = modelsOnField(world).filter((model) => isHuge(world, model));
  const bases = giants.some(({ id }) => id === from.id || id === to.id) ? [] : bodiesOf(world, giants);
  return canSee(terrainOf(world), from, to, { bases, elevation: ELEVATION });
}

/** What gives a target cover from a model: terrain, and models that are not its friends (WW-SHT-4, WW-SHT-5). */
export function coverBetween(world: World, from: number, to: number): Cover[] {
  const bases = bodiesOf(world, modelsOnField(world, 1 - modelAt(world, from).side));
  return coverOf(terrainOf(world), bodyOf(world, from), bodyOf(world, to), { bases, elevation: ELEVATION });
}

function reaches(world: World, from: Base, to: Base, inches: number): boolean {
  if (!within(from, to, (inches + 1) * INCH + 2 * from.radius)) return false;
  const model = modelAt(world, from.id);
  const quick = inchesOf(strideOf(world, model, 'charge', false).open) !== inches;
  return plannerOf(world, model, { do: 'charge', quick }).pathToContact(to) !== undefined;
}

/** Answers a fact from the models' positions. Those about a move in progress come from its path instead. */
export function survey(world: World, { kind, from: asking, to: asked, inches }: Fact): number {
  if (kind === 'cover') return Math.min(ANSWERS.cover - 1, coverBetween(world, asking, asked).length);
  const [from, to] = [bodyOf(world, asking), bodyOf(world, asked)];
  const length = inches * INCH;
  switch (kind) {
    case 'sight':
      return Number(sees(world, from, to));
    case 'touch':
      return Number(touching(from, to));
    case 'within':
      return Number(within(from, to, length));
    case 'beyond':
      return Number(squaredDistance(from, to) > Math.max(0, length + from.radius - to.radius) ** 2);
    case 'reach':
      return Number(reaches(world, from, to, inches));
    case 'blast':
      return EXPOSURES[
        blastEffect(terrainOf(world), { ...from, radius: length / 2 }, to, { bases: [], elevation: ELEVATION })
      ];
    default:
      throw new Error(`"${kind}" cannot be read from where the pieces stand.`);
  }
}
