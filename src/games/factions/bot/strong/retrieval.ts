import { distance } from '../../../../battlefield/measure.ts';
import { lowest } from '../../../../engine/lists.ts';
import { type Side, totalOf } from '../../rules/fields.ts';
import type { World } from '../../rules/flow.ts';
import { inPlay, isEngaged, partyOf, tokensOf } from '../../rules/models.ts';
import { holds } from '../../rules/queries.ts';
import { championsAmong, defenderOf, objectiveOf } from '../../rules/scenarios/scenario.ts';
import type { Model } from '../../rules/state.ts';
import { hackGoal, type Mission, POINT, reachOf } from '../normal/missions.ts';

/** By the Rounds left after this one: the share of its prize that a terminal draws with. The fight comes first. */
const HURRY = [0.7, 0.5, 0.3, 0.15];
/** The share that is left of that while it is guarded, and what the guard is worth. */
const [GUARDED, GUARD] = [0.6, 2 * POINT];

/** Until a Retrieval Run's second hack the Attacker must keep a Champion. It keeps the one that it can best spare. */
export function keeperOf(world: World, side: Side): Model | undefined {
  const { attacker, round, rounds } = world.state;
  if (objectiveOf(world).scenario !== 'retrieval-run' || totalOf(partyOf(world, attacker).points) >= 3)
    return undefined;
  // With no hack late in the battle there is nothing to keep.
  if (side === attacker && round >= rounds - 1 && partyOf(world, attacker).points.length === 0) return undefined;
  const champions = championsAmong(inPlay(world, attacker));
  // The Defender must get them all.
  return side === attacker || champions.length === 1 ? lowest(champions, ({ rating }) => rating)[0] : undefined;
}

/** Changes how `normal` goes about a Retrieval Run as its Attacker. */
export function planRun(world: World, mission: Mission): void {
  const { attacker, round, rounds } = world.state;
  const posts = tokensOf(world, 'terminal').map(({ id, at }) => {
    const isOn = (model: Model) => at && model.at && distance(model.at, at) <= reachOf(0);
    return { id, guard: inPlay(world, defenderOf(world)).find(isOn) };
  });
  const hacks = partyOf(world, attacker).points.length;
  // With time running out, any model may be the one that gets through.
  if (hacks === 0 && round >= rounds - 1)
    for (const model of inPlay(world, attacker))
      if (!holds(world, 'noAction', { model, action: 'hack' }))
        mission.goals.set(
          model.id,
          tokensOf(world, 'terminal').map((token) => hackGoal(world, model, token)),
        );
  // A second hack only makes sure of the win.
  const share = (HURRY[rounds - round] ?? HURRY.at(-1) ?? 1) / (1 + hacks) ** 2;
  for (const goals of mission.goals.values())
    for (const goal of goals) {
      if (goal.why !== 'toTerminal') continue;
      const guard = posts.find(({ id }) => id === goal.token)?.guard;
      // An Engaged guard has no Proximity to keep a hacker off.
      const isBarred = guard !== undefined && !isEngaged(world, guard);
      goal.prize *= share * (isBarred ? GUARDED : 1);
      if (isBarred) goal.deed = 0;
    }
  const [keeper, usual] = [keeperOf(world, attacker), mission.bounty];
  const champions = championsAmong(inPlay(world, attacker)).length;
  mission.bounty = (model) => {
    if (model.side !== attacker) return posts.some(({ guard }) => guard?.id === model.id) ? GUARD * share : 0;
    // Its other Champions are there to fight.
    return model.id === keeper?.id ? usual(model) : Math.min((4 * POINT) / (champions || 1), usual(model));
  };
}
