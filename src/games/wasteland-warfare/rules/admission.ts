import { fieldOf } from '../../../battlefield/fields/list.ts';
import { sum } from '../../../engine/lists.ts';
import type { Content } from '../content/content.ts';
import { MODEL_LIMIT } from '../content/force.ts';
import { battleProblem } from './problems.ts';
import type { Config } from './setup.ts';

/** Throws a `Problem` for a battle that cannot be set up. */
export function checkConfig(content: Content, { scenario, field, forces }: Config): void {
  const known = content.scenarios.all.map(({ id }) => id).join(', ');
  if (!content.scenarios.find(scenario)) throw battleProblem('unknownScenario', { id: scenario, known });
  if (field !== null && !fieldOf(field)) throw battleProblem('unknownField', { id: field });
  if (forces[0].prices !== forces[1].prices) throw battleProblem('mixedPrices');
  for (const { units } of forces) {
    const models = sum(units.map(({ count }) => count));
    if (models < 1 || models > MODEL_LIMIT) throw battleProblem('emptyForce', { most: MODEL_LIMIT });
  }
}
