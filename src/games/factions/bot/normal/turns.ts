import { lowest } from '../../../../engine/lists.ts';
import { optionsTo } from '../../../../engine/prompt.ts';
import { grantOf } from '../../rules/act.ts';
import { foeOf } from '../../rules/fields.ts';
import type { Decision } from '../../rules/game.ts';
import { isAction } from '../../rules/habits.ts';
import { modelAt } from '../../rules/models.ts';
import { DONE, type Move, type Option } from '../../rules/options.ts';
import { routerFor } from '../../rules/space/moving.ts';
import type { Model } from '../../rules/state.ts';
import { type Appraisal, fatigueLeft } from './appraisal.ts';
import { bestStrike } from './attacks.ts';
import { profitOf } from './gains.ts';
import { bestOuting } from './moves.ts';
import { pullFor } from './oddities.ts';
import { freeOuting, type Plan, planFor, withOrders } from './plans.ts';
import { because } from './reasons.ts';
import { actionWorth } from './stands.ts';
import { rested } from './what-if.ts';

/** How many models with something to do are planned in full before one is activated. */
const SHORTLIST = 3;
/** What going first in the next Round is worth. */
const INITIATIVE = 1.5;

export function offers<Verb extends Option['do']>({ options }: Decision, verb: Verb) {
  return optionsTo(options, verb);
}

/** The Chem, Ploy or Perk that is most worth using now, if any is. */
export function bestUse(appraisal: Appraisal, prompt: Decision): Option | undefined {
  const profits = offers(prompt, 'use')
    .filter((option) => !isAction(option))
    .map((option) => ({ option, profit: profitOf(appraisal, prompt.about, option) }))
    .filter(({ profit }) => profit > 0);
  return lowest(profits, ({ profit }) => -profit)[0]?.option;
}

/** The offered model with the most to gain by an Action. */
export function keenest(appraisal: Appraisal, models: readonly number[]): (Plan & { model: number }) | undefined {
  const { world } = appraisal;
  const hopes = models.map((model) => ({ model, hope: actionWorth(appraisal, modelAt(world, model)) }));
  const plans: (Plan & { model: number })[] = [];
  for (const { model } of hopes.sort((a, b) => b.hope - a.hope)) {
    const plan = planFor(appraisal, world, model, null);
    if (plan) plans.push({ ...plan, model });
    if (plans.length >= SHORTLIST) break;
  }
  return lowest(plans, ({ value }) => -value)[0];
}

export function takeTurn(appraisal: Appraisal, prompt: Decision): Option {
  const { world, mission, roundsLeft, side } = appraisal;
  const mayPass = offers(prompt, 'pass').length > 0;
  // A Retreat from its own Home Turf would cost the crew that.
  const isHome = world.state.turf && world.state.attacker !== side;
  if (mayPass && mission.isLost && roundsLeft > 0 && !isHome) return because({ do: 'retreat' }, 'retreat');
  const use = bestUse(appraisal, prompt);
  if (use) return use;
  const models = offers(prompt, 'activate').map(({ model }) => model);
  // With no positions it cannot tell what a move is worth, so every model has its Turns.
  const best = world.state.layout === null ? { model: models[0], value: 2 * INITIATIVE } : keenest(appraisal, models);
  const seeksInitiative = mayPass && roundsLeft > 0;
  if (best?.model !== undefined && !(seeksInitiative && best.value < INITIATIVE))
    return { do: 'activate', model: best.model };
  if (!mayPass) return DONE;
  return models.length === 0 ? { do: 'pass' } : because({ do: 'pass' }, seeksInitiative ? 'passForInitiative' : 'pass');
}

/** The fields that tell offered options apart. Its next Turn may offer a move with another stride. */
const TERMS = ['do', 'model', 'other', 'source', 'weapon', 'target', 'gait', 'stride', 'inches', 'hurried'];

function isOffered({ options }: Decision, chosen: Option): boolean {
  return options.some((option) => JSON.stringify(option, TERMS) === JSON.stringify(chosen, TERMS));
}

/** The least bad Action, for a model that has to make one. */
function forced(appraisal: Appraisal, prompt: Decision): Option | undefined {
  const strike = bestStrike(appraisal, offers(prompt, 'attack'), grantOf(appraisal.world.state));
  const [move] = offers(prompt, 'move');
  if (strike && (strike.value > 0 || !move)) return strike.option;
  return move && bestOuting(appraisal, move, { staying: 0, after: 0 })?.option;
}

export function act(appraisal: Appraisal, prompt: Decision): Option | undefined {
  const { world } = appraisal;
  const { model = 0 } = prompt.about;
  const grant = grantOf(world.state);
  const use = bestUse(appraisal, prompt);
  if (use) return use;
  if (grant?.controller !== undefined) return retarget(appraisal, prompt);
  const mayStop = offers(prompt, 'done').length > 0;
  if (mayStop && prompt.options.length === 1) return DONE;
  // An Action that it may not repeat in this Turn is better waited for than replaced with a worse one.
  const canWait = mayStop && !grant && fatigueLeft(modelAt(world, model)) > 0;
  const option = planFor(appraisal, canWait ? rested(world, model) : world, model, grant)?.option;
  if (!option || !isOffered(prompt, option)) return mayStop ? DONE : forced(appraisal, prompt);
  return option.do === 'move' ? withOrders(appraisal, option) : option;
}

export function retarget(appraisal: Appraisal, prompt: Decision): Option | undefined {
  return bestStrike(appraisal, offers(prompt, 'attack'), grantOf(appraisal.world.state))?.option;
}

/** A move under Movement Orders, or one that an ability allows. */
export function shift(appraisal: Appraisal, prompt: Decision): Option | undefined {
  const moves = offers(prompt, 'move');
  const mayStop = offers(prompt, 'done').length > 0;
  for (const move of moves) {
    const model = modelAt(appraisal.world, move.model);
    if (model.side === foeOf(appraisal.side)) return pulled(appraisal, model, move);
    const outing = freeOuting(appraisal, move);
    if (outing && outing.gain > (mayStop ? 0.5 : 0)) return outing.option;
    if (!mayStop) return stayPut(appraisal, move);
  }
  return DONE;
}

function pulled(appraisal: Appraisal, foe: Model, move: Move): Option {
  const to = pullFor(appraisal, foe)?.to;
  return to ? { ...move, path: routerFor(appraisal.world, move).toward(to) } : DONE;
}

function stayPut({ world }: Appraisal, move: Move): Move {
  return world.state.layout === null ? move : { ...move, path: [] };
}
