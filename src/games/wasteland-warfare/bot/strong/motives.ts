import { gap, INCH } from '../../../../battlefield/measure.ts';
import { at, best } from '../../../../engine/lists.ts';
import { expectedFire, featuresOf, type Outlook } from './evaluation.ts';
import { wayOut } from './forecast.ts';
import type { Plan } from './plans.ts';
import type { Sketch } from './sketch.ts';

/** What a move does for its side. `step` is a key of the log's reasons, and `gain` its share of the plan's value. */
export type Motive = { gain: number } & (
  | { step: 'hold' | 'take' | 'fetch' | 'loot'; subject: number; inches: number }
  | { step: 'escape'; inches: number }
  | { step: 'hunt' | 'rush'; subject: number; inches: number }
  | { step: 'betterShot'; subject: number; mean: number }
  | { step: 'shelter' | 'breakOff'; before: number; after: number }
);

const STEPS = { ground: 'hold', device: 'take', loot: 'fetch' } as const;
/** Less than this is not worth telling. */
const SLIGHT = 0.005;
const LESS_DAMAGE = 0.1;

function goalOf(here: Sketch, there: Sketch, index: number, gain: number): Motive | undefined {
  const [before, after] = [at(here.figures, index), at(there.figures, index)];
  if (at(here.pays, before.side).escape > 0 && (after.left === 0 || wayOut(there, after) < wayOut(here, before)))
    return { step: 'escape', gain, inches: after.left === 0 ? 0 : wayOut(there, after) / INCH };
  const nearer = here.sites
    .map((site, place) => ({ site, way: at(after.ways, place), was: at(before.ways, place) }))
    .filter(({ site, way, was }) => (way === 0 || way < was) && (way === 0 || site.kind !== 'loot' || site.prize > 0));
  const goal = best(nearer, ({ way }) => -way);
  if (!goal) return undefined;
  const step = goal.site.kind === 'loot' && goal.way === 0 ? 'loot' : STEPS[goal.site.kind];
  return { step, gain, subject: goal.site.id, inches: goal.way / INCH };
}

/** What the evaluation likes about where a plan's moves end, the weightiest first. */
export function motivesOf(
  here: Sketch,
  { there, deed }: Pick<Plan, 'there' | 'deed'>,
  id: number,
  outlook: Outlook,
): Motive[] {
  const { weights } = outlook;
  const index = here.figures.findIndex((figure) => figure.id === id);
  const [before, after] = [at(here.figures, index), at(there.figures, index)];
  const [was, is] = [featuresOf(here, outlook), featuresOf(there, outlook)];
  const goals = (['score', 'items', 'goalNow', 'goalNext', 'goalLater'] as const).reduce(
    (total, feature) => total + weights[feature] * (is[feature] - was[feature]),
    deed?.kind === 'test' ? deed.gain : 0,
  );
  const motives = [goalOf(here, there, index, goals)];

  if (deed?.kind === 'attack' && deed.subject !== undefined)
    motives.push({ step: 'betterShot', gain: deed.gain, subject: deed.subject, mean: deed.figure ?? 0 });
  const [fireWas, fireIs] = [expectedFire(here, weights), expectedFire(there, weights)];
  const change = (side: number, parts: readonly ('now' | 'next' | 'looming')[]) =>
    parts.reduce((total, part) => {
      const weight = { now: weights.fireNow, next: weights.fireNext, looming: weights.looming }[part];
      return total + weight * (at(fireIs[part], side) - at(fireWas[part], side));
    }, 0);
  const spared = -change(1 - before.side, ['now', 'next', 'looming']);
  const damage = { before: at(fireWas.damageNext, index), after: at(fireIs.damageNext, index) };
  if (after.left > 0 && damage.after < damage.before - LESS_DAMAGE)
    motives.push({ step: before.foes.length > after.foes.length ? 'breakOff' : 'shelter', gain: spared, ...damage });
  const foe = best(
    there.figures.filter(({ side, left }) => side !== before.side && left > 0),
    ({ body }) => -gap(body, after.body),
  );
  const closing = change(before.side, ['next', 'looming']);
  if (foe && after.foes.includes(foe.id) && !before.foes.includes(foe.id))
    motives.push({ step: 'rush', gain: Math.max(spared, closing), subject: foe.id, inches: 0 });
  else if (foe && after.left > 0)
    motives.push({ step: 'hunt', gain: closing, subject: foe.id, inches: gap(foe.body, after.body) / INCH });
  return motives.flatMap((motive) => (motive && motive.gain > SLIGHT ? [motive] : [])).sort((a, b) => b.gain - a.gain);
}
