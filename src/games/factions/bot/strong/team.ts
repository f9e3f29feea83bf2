import { INCH } from '../../../../battlefield/measure.ts';
import { lowest, range, sum } from '../../../../engine/lists.ts';
import { Side } from '../../rules/fields.ts';
import type { World } from '../../rules/flow.ts';
import { innermost } from '../../rules/frames.ts';
import type { Decision } from '../../rules/game.ts';
import { METTLE_RATING, TEAM_RATING } from '../../rules/scenarios/rumble.ts';
import { MIDDLE } from '../../rules/space/zones.ts';
import type { Model } from '../../rules/state.ts';
import { Appraisal } from '../normal/appraisal.ts';
import { offers } from '../normal/turns.ts';
import type { Fighter } from './fighter.ts';
import { playRound } from './forecast.ts';
import { lossesShortOf, rumbleChance } from './mettle.ts';
import { strongMission } from './missions.ts';
import type { Prepared } from './preparation.ts';
import { Sketch } from './sketch.ts';

/** From the middle of the Kill Zone: just near enough for a charge. */
const STANDOFF = 4.5 * INCH;
/** The chance that a Target is in sight without a move, for a gun that has at least this range; and after a move. */
const [IN_SIGHT, LONG, FOUND] = [0.5, 18, 0.7];
/** How many teams are tried, and how many are looked at to find them. */
const [MOST_TEAMS, MOST_STEPS] = [60, 1000];

/** The models face each other across the Kill Zone, and see each other as often as in a battle. */
function lineUp(world: World, side: Side, fighting: readonly Model[]): Sketch {
  const models = world.state.models.map((model): Model => {
    const at = { x: MIDDLE.x + (model.side === side ? -STANDOFF : STANDOFF), y: MIDDLE.y, z: 0 };
    return fighting.includes(model) ? { ...model, status: 'in-play', at } : model;
  });
  const sketch = new Sketch(new Appraisal({ ...world, state: { ...world.state, models } }, side, strongMission));
  for (const fighter of sketch.all) {
    fighter.neighbours = [];
    for (const line of fighter.lines) {
      line.standingChance = IN_SIGHT * Math.min(1, sketch.rangeOf(fighter) / LONG);
      line.movedChance = FOUND;
    }
  }
  return sketch;
}

/** The teams that leave no room for another of these, those of the first ones first. */
function teamsOf(free: readonly Fighter[], room: number): Fighter[][] {
  const teams: Fighter[][] = [];
  let steps = 0;
  const fill = (team: Fighter[], from: number, left: number): void => {
    steps += 1;
    if (free.every((each) => team.includes(each) || each.model.rating > left)) teams.push(team);
    for (const [index, each] of free.entries())
      if (index >= from && each.model.rating <= left && teams.length < MOST_TEAMS && steps < MOST_STEPS)
        fill([...team, each], index + 1, left - each.model.rating);
  };
  fill([], 0, room);
  return teams;
}

/** The forecast of the whole Rumble. The team that breaks first has lost. */
function chanceOf({ all, foes }: Sketch, team: readonly Fighter[], rounds: number): number {
  for (const fighter of all) {
    fighter.reset();
    if (fighter.sign > 0 && !team.includes(fighter)) fighter.vanish(1);
  }
  let [won, held, resisted, onPoints] = [0, 1, 1, 0];
  for (const _ of range(rounds)) {
    // The smaller team is deployed first, and Passes first.
    playRound(team, foes, team.length < foes.length, false);
    for (const fighter of all) fighter.exposure = 0;
    const [ours, theirs] = [lossesShortOf(team, METTLE_RATING), lossesShortOf(foes, METTLE_RATING)];
    const [holds, resists] = [sum(ours), sum(theirs)];
    won += ((resisted - resists) * (held + holds)) / 2;
    onPoints = rumbleChance(ours, theirs, 0) - ((1 - resists) * (1 + holds)) / 2;
    [held, resisted] = [holds, resists];
  }
  return won + onPoints;
}

/** Its Leader and Champions, and then the dearest: what a crew is expected to send while it has yet to choose. */
function likelyTeam(models: readonly Model[]): Model[] {
  const rank = ({ leader, role }: Model) => Number(leader) + Number(role === 'champion');
  const team: Model[] = [];
  for (const model of models.toSorted((a, b) => rank(b) - rank(a) || b.rating - a.rating))
    if (sum([...team, model].map(({ rating }) => rating)) <= TEAM_RATING) team.push(model);
  return team;
}

/** The next model of the Rumble's team that has the best chance, with the rest of that team. */
export function teammate(world: World, prompt: Decision): Prepared | undefined {
  const side = Side.parse(prompt.seat);
  const { models, stack, rounds } = world.state;
  const picks = offers(prompt, 'pick');
  if (picks.length === 0) return undefined;
  const named = models.filter(({ id }) => innermost(stack, 'ability')?.pieces.includes(id));
  const offered = models.filter(({ id }) => picks.some(({ model }) => model === id));
  const rivals = named.some((model) => model.side !== side)
    ? []
    : likelyTeam(models.filter((model) => model.side !== side && model.status === 'waiting'));
  const sketch = lineUp(world, side, [...named, ...offered, ...rivals]);
  const chosen = sketch.crew.filter(({ model }) => named.some(({ id }) => id === model.id));
  const free = sketch.crew.filter((each) => !chosen.includes(each)).sort((a, b) => b.model.rating - a.model.rating);
  const tried = teamsOf(free, prompt.about.amount ?? 0).map((more) => {
    const team = [...more, ...chosen];
    return { team: team.map(({ model }) => model.id), chance: chanceOf(sketch, team, rounds) };
  });
  const [best] = lowest(tried, ({ chance }) => -chance);
  const option = picks.find(({ model }) => model === best?.team[0]);
  return best && option && { option, aim: { key: 'team', ...best, teams: tried.length } };
}
