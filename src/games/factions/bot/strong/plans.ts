import type { Stand } from '../../../../battlefield/measure.ts';
import { lowest, sum } from '../../../../engine/lists.ts';
import { attackBoosts, attackOptions, declared, supportFor } from '../../rules/declaration.ts';
import { AIM } from '../../rules/fields.ts';
import { armOf, isAimedShot } from '../../rules/figures.ts';
import { moveOptions } from '../../rules/get-moving.ts';
import { idsOf, isToken, modelAt } from '../../rules/models.ts';
import { attackOdds, victimOf } from '../../rules/odds/attack-odds.ts';
import { diceIn } from '../../rules/odds/test-odds.ts';
import type { Attack, Move, Option, Use } from '../../rules/options.ts';
import { highest } from '../../rules/queries.ts';
import { routerFor } from '../../rules/space/moving.ts';
import { blockersOf } from '../../rules/targets.ts';
import { bestStrike, blastsOf, explained } from '../normal/attacks.ts';
import { HACK } from '../normal/missions.ts';
import { candidatesFor, laden } from '../normal/moves.ts';
import { mineToll } from '../normal/oddities.ts';
import { patches, rummages, specials } from '../normal/plans.ts';
import { priceOf } from '../normal/prices.ts';
import { because } from '../normal/reasons.ts';
import { scoutFor } from '../normal/stands.ts';
import { fateWith, ridersOf } from './blows.ts';
import type { Blow, Fighter } from './fighter.ts';
import { FRESH, spreadOf, strike, TRIFLE, wound } from './forecast.ts';
import { squanders } from './ploys.ts';
import type { Deeds, Position } from './position.ts';
import { touches } from './sketch.ts';

/** How many attacks are worked out with supporters and boosts, and for how many places a way is sought. */
const [ATTACKS, WAYS] = [2, 8];
/** What any move must gain, so that models do not shuffle about for nothing. */
const RESTLESS = 0.4;

/** How much more than `normal` it asks of a Chem in an attack, as it sets up better chances for one. */
const THRIFT = 1.25;

/** A model's next Action, and what its Turn comes to. */
export interface Plan {
  model: number;
  option: Option;
  value: number;
  deeds: Deeds;
  /** Lets `tries` have the forecast of it made any number of times. */
  trial(tries: (look: () => number) => number): number;
  /** For a move: where it ends, with how many Actions left, and the attack that is to follow. */
  there?: { stand: Stand; actions: number; shot: Shot | undefined };
}

function bestOf(plans: readonly Plan[]): Plan | undefined {
  return lowest(plans, ({ value }) => -value)[0];
}

function planOf(position: Position, { model }: Fighter, option: Option, deeds: Deeds): Plan {
  const look = () => position.outlook(deeds).value;
  return { model: model.id, option, deeds, value: look(), trial: (tries) => tries(look) };
}

/** One attack that a fighter could make from where it is. */
export interface Shot {
  target: Fighter;
  blow: Blow;
  worth: number;
}

/** The best first. */
export function shotsOf({ sketch }: Position, fighter: Fighter, hasMoved: boolean): Shot[] {
  const shots: Shot[] = [];
  for (const { target, standing, standingChance } of fighter.lines) {
    const blow = hasMoved && touches(fighter, target) ? sketch.brawl(fighter, target, true) : standing;
    if (!blow || (blow.isSlow && fighter.load === 0)) continue;
    const worth = target.worthOf(blow) * standingChance * spreadOf(target, blow) * (1 + FRESH * target.actions);
    if (worth > TRIFLE) shots.push({ target, blow: standingChance < 1 ? dulled(blow, standingChance) : blow, worth });
  }
  return shots.sort((a, b) => b.worth - a.worth);
}

/** A shot that another model is in the way of may have to go elsewhere. */
function dulled(blow: Blow, share: number): Blow {
  const fates = blow.fates.map((fate) =>
    fateWith({ ...fate, injured: fate.injured * share, out: fate.out * share }, fate),
  );
  const { worths, stun, isSlow, isRanged, area } = blow;
  return { fates, worths, stun, isSlow, isRanged, area };
}

export function firing(fighter: Fighter, shot: Shot | undefined, actions: number): Deeds {
  return () => {
    fighter.actions = Math.max(0, fighter.actions - actions);
    if (shot) strike(fighter, shot.target, shot.blow, 1);
    if (shot?.blow.isSlow) fighter.load = 0;
    return 0;
  };
}

/** What a boost costs that the forecast does not see. */
function boostPrice({ appraisal }: Position, { source, amount = 0 }: Use): number {
  if (source === 'traits/creative-projectiles') return 1.5 * amount;
  return source.startsWith('traits/') ? 0 : THRIFT * priceOf(appraisal, source);
}

/** An attack as the rules would play it, with its exact odds for every model that it strikes. */
function attackPlan(position: Position, fighter: Fighter, option: Attack): Plan | undefined {
  const { appraisal, sketch } = position;
  const { world, roundsLeft } = appraisal;
  const [odds, after] = [attackOdds(world, option, null), declared(world, option, null)];
  if (!odds || !after) return undefined;
  const { slow, 'one-and-done': isLast } = odds.weapon.traits;
  const victims = odds.victims.flatMap(({ model, rough, endurance }) => {
    const victim = sketch.fighterOf(model);
    if (!victim) return [];
    const { threats } = victimOf(world, fighter.model, odds.weapon, victim.model, endurance.value);
    return [{ victim, fates: [fateWith(rough, ridersOf(world, victim.model, diceIn(odds.pool), threats))] }];
  });
  const supporters = (option.supporters ?? []).flatMap((id) => sketch.fighterOf(id) ?? []);
  const tired = (after.state.models[option.model]?.fatigue ?? 0) - fighter.model.fatigue;
  const price = sum((option.boosts ?? []).map((use) => boostPrice(position, use))) + (isLast ? 2 * roundsLeft : 0);
  const kills = Math.max(0, ...victims.map(({ victim, fates }) => (victim.sign < 0 ? (fates[0]?.out ?? 0) : 0)));
  return planOf(position, fighter, explained(appraisal, { option, kills, value: 0 }).option, () => {
    fighter.actions -= tired;
    if (slow || isLast) fighter.load = 0;
    for (const supporter of supporters) supporter.actions -= 1;
    for (const { victim, fates } of victims) wound(victim, fates, 1);
    return -price;
  });
}

/** Adds whatever makes the attack better, one supporter or boost at a time. */
function reinforced(position: Position, fighter: Fighter, plain: Plan, withBoosts: boolean): Plan {
  const { world, side } = position.appraisal;
  const cost = (id: number) => {
    const friend = position.sketch.fighterOf(id);
    return friend ? Math.max(friend.duty, shotsOf(position, friend, false)[0]?.worth ?? 0) : 0;
  };
  for (let best = plain; ; ) {
    if (best.option.do !== 'attack') return best;
    const { why: _, ...option } = best.option;
    const { supporters = [], boosts = [] } = option;
    const after = declared(world, option, null);
    const { models, most } = after ? supportFor(after, option, null) : { models: [], most: 0 };
    const willing = idsOf(models)
      .filter((id) => !supporters.includes(id))
      .sort((a, b) => cost(a) - cost(b))
      .slice(0, most - supporters.length);
    const teams = [willing.slice(0, 1), ...(willing.length > 1 ? [willing] : [])].filter(({ length }) => length > 0);
    const uses = withBoosts
      ? attackBoosts(world, option, null).filter(({ source }) => !squanders(world, side, source))
      : [];
    const better = bestOf(
      [
        ...teams.map((team) => ({ ...option, supporters: [...supporters, ...team] })),
        ...uses.map((use) => ({ ...option, boosts: [...boosts, use] })),
      ].flatMap((each) => attackPlan(position, fighter, each) ?? []),
    );
    if (!better || better.value <= best.value) return best;
    best = better;
  }
}

/** Whether the Enemy would Block the Shot. The model that Blocks is among the Targets anyway. */
function isBlocked({ appraisal: { world }, sketch }: Position, { model }: Fighter, order: Attack): boolean {
  const [target, weapon] = [sketch.fighterOf(order.target), armOf(world, model, order.weapon)];
  if (!target || !isAimedShot(weapon)) return false;
  const blockers = blockersOf(world, model, weapon, target.model).flatMap(({ id }) => sketch.fighterOf(id) ?? []);
  return blockers.some((blocker) => sketch.shields(blocker, target));
}

/** `thorough` also tries Chems and Ploys, which can wait until the model has been chosen. */
export function attackPlans(position: Position, fighter: Fighter, thorough: boolean): Plan[] {
  const { appraisal } = position;
  const offered = attackOptions(appraisal.world, fighter.model, null).filter(
    (option) => !isToken(option.target) && !isBlocked(position, fighter, option),
  );
  const promising = shotsOf(position, fighter, false)
    .map(({ target }) => target.model.id)
    .filter((id) => offered.some(({ target }) => target === id))
    .slice(0, thorough ? 4 : ATTACKS);
  const isPromising = ({ target }: Attack) => promising.length === 0 || promising.includes(target);
  const plain = offered
    .flatMap((option) =>
      option.target === AIM ? blastsOf(appraisal, option, null) : isPromising(option) ? [option] : [],
    )
    .flatMap((option) => attackPlan(position, fighter, option) ?? [])
    .sort((a, b) => b.value - a.value)
    .slice(0, thorough ? ATTACKS : 1);
  // Only `normal` knows how to share the price of a Ploy among the Round's attacks.
  const usual = thorough && appraisal.world.state.sides.some(({ ploys }) => ploys.includes('coordinate-fire'));
  const called = usual ? bestStrike(appraisal, offered, null)?.option : undefined;
  return [
    ...plain.map((plan) => reinforced(position, fighter, plan, thorough)),
    ...(called?.boosts ? [attackPlan(position, fighter, called) ?? []].flat() : []),
  ];
}

/** Patching Up, Rummaging, and the Actions that an ability adds. */
function chorePlans(position: Position, fighter: Fighter): Plan[] {
  const { appraisal, sketch } = position;
  const { world } = appraisal;
  const { model } = fighter;
  const needed = patches(appraisal, world, model, null).filter(
    ({ option }) => option.do === 'patchUp' && modelAt(world, option.other).harm > 0,
  );
  const cures = needed.map(({ option }) =>
    planOf(position, fighter, option, () => {
      fighter.actions -= 1;
      if (option.do === 'patchUp') sketch.fighterOf(option.other)?.heal(highest(world, 'patchUp', { model }, 2));
      return 0;
    }),
  );
  const others = [...specials(appraisal, world, model, null), ...rummages(world, model, null)].map(
    ({ option, value }) =>
      planOf(position, fighter, option, () => {
        fighter.actions = Math.max(0, fighter.actions - 1);
        if (position.hacks && option.why?.key === 'hack') position.hacks.tried = value / HACK;
        return value;
      }),
  );
  return [...cures, ...others];
}

/** The best place for one way of moving, with an attack from there if the model has an Action left for one. */
function outing(
  position: Position,
  fighter: Fighter,
  move: Move,
  cost: number,
  first: Plan | undefined,
): Plan | undefined {
  const { appraisal } = position;
  const { model } = fighter;
  const scout = scoutFor(appraisal, model);
  if (!scout) return undefined;
  const router = routerFor(appraisal.world, move);
  const left = fighter.figures.actions - cost;
  const mayAttack = left > 0 && !model.made.some(({ action }) => action === 'open-fire' || action === 'brawl');
  const [parting] = first && mayAttack ? shotsOf(position, fighter, false) : [];
  return position.visiting(fighter, (go) => {
    const judge = (stand: Stand) => {
      go(stand, left);
      const [next] = mayAttack ? shotsOf(position, fighter, true) : [];
      const isParting = parting && parting.worth > (next?.worth ?? 0);
      const best = isParting ? parting : next;
      const { duty, goal } = position.errandOf(fighter);
      const ending = (shot: Shot | undefined) => {
        const deeds = firing(fighter, shot, cost + (shot ? 1 : 0));
        return { value: position.outlook(deeds).value - RESTLESS, deeds, shot, isParting: shot && isParting };
      };
      const usual = ending(best && best.worth > duty ? best : undefined);
      // The hack that it must have is worth more than its errand says.
      const sparing = usual.shot && position.hacks && goal?.why === 'toTerminal' ? ending(undefined) : usual;
      return sparing.value > usual.value ? sparing : usual;
    };
    const ranked = candidatesFor(appraisal, model, scout, move, router)
      .map((candidate) => ({ ...candidate, hope: judge(candidate.stand).value }))
      .sort((a, b) => b.hope - a.hope);
    let best: Plan | undefined;
    for (const [index, { way, hope }] of ranked.entries()) {
      if (best ? hope <= best.value + 0.01 || index >= WAYS : index >= 3 * WAYS) break;
      const path = way(router);
      const end = path?.at(-1);
      if (!path || !end) continue;
      const { deeds, shot, isParting, ...judged } = judge(end);
      const value = judged.value - mineToll(appraisal, model, path);
      if (best && value <= best.value) continue;
      const there = { stand: end, actions: left, shot };
      const trial: Plan['trial'] = (tries) =>
        position.from(fighter, end, left, () => tries(() => position.outlook(deeds).value));
      const going = { model: model.id, option: { ...move, path }, deeds, there };
      best = { ...(isParting && first ? first : going), value, trial };
    }
    return best;
  });
}

/** `attack` is its best from where it stands, which it may make before it goes. */
function movePlans(position: Position, fighter: Fighter, attack: Plan | undefined): Plan[] {
  const { appraisal } = position;
  const scout = scoutFor(appraisal, fighter.model);
  if (!scout) return [];
  return moveOptions(appraisal.world, fighter.model, null).flatMap((offered) => {
    const move = laden(appraisal, scout, offered);
    const { rush, hurried } = move.stride;
    const mayHurry = rush || (hurried !== undefined && scout.stride(scout.here) > 4);
    return [
      outing(position, fighter, move, 1, attack),
      mayHurry ? outing(position, fighter, { ...move, hurry: true }, rush ? 1 : 2, attack) : undefined,
    ].filter((plan) => plan !== undefined);
  });
}

/** A move of no length. It lets the Enemy take another Turn before the rest of the crew has to show its hand. */
export function waitingPlans(position: Position, fighter: Fighter): Plan[] {
  const move = moveOptions(position.appraisal.world, fighter.model, null).find(({ gait }) => gait === 'get-moving');
  if (!move || fighter.model.made.length > 0) return [];
  const plan = planOf(
    position,
    fighter,
    because({ ...move, path: [] }, 'bide', move.model),
    firing(fighter, undefined, 1),
  );
  return [{ ...plan, value: plan.value - RESTLESS }];
}

/** All that is worth considering for a model, the best first. */
export function plansFor(position: Position, fighter: Fighter, thorough: boolean): Plan[] {
  const attacks = attackPlans(position, fighter, thorough);
  const plans = [
    ...attacks,
    ...waitingPlans(position, fighter),
    ...chorePlans(position, fighter),
    ...movePlans(position, fighter, bestOf(attacks)),
  ];
  return plans.sort((a, b) => b.value - a.value);
}
