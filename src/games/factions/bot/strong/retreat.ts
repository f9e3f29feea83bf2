import { sum } from '../../../../engine/lists.ts';
import { guessesAt } from '../../../../engine/search.ts';
import { foeOf, totalOf } from '../../rules/fields.ts';
import type { Decision, Factions } from '../../rules/game.ts';
import { objectiveOf } from '../../rules/scenarios/scenario.ts';
import { pointsOf } from '../../rules/standing.ts';
import type { Appraisal } from '../normal/appraisal.ts';
import { POINT } from '../normal/missions.ts';
import { playOut, type Rehearsal, type Trial } from './endgame.ts';
import type { Position } from './position.ts';

/** How many worlds are played out at most, and how many choices all of them may take. */
const [WORLDS, CHOICES] = [12, 50];
/** With so few Actions left to the Enemy a Retreat is tried out: in place of a Pass, and of an Action. */
const LATE = { passing: 8, acting: 4 };
/** A Retreat that wins less often than this is never worth it. */
const LEAST = 0.7;
/** The most that the die of a Rumble's Retreat gives the other side. */
const ROUT = 10;

/** Its lead if it were gone from the board now. */
function leadAway({ world, side }: Appraisal): number {
  const models = world.state.models.map((model) =>
    model.side === side && ['in-play', 'reserve'].includes(model.status)
      ? { ...model, status: 'left' as const }
      : model,
  );
  const gone = { ...world, state: { ...world.state, models, retreating: side } };
  const rout = objectiveOf(world).scenario === 'rumble' ? ROUT : 0;
  return totalOf(pointsOf(gone, side)) - totalOf(pointsOf(gone, foeOf(side))) - rout;
}

/** Whether the losses that the forecast expects of the Enemy's remaining Turns are far from undoing the lead. */
function isSafe(position: Position, lead: number): boolean {
  const { appraisal, sketch } = position;
  const { scenario, perRummage } = objectiveOf(appraisal.world);
  if (scenario !== 'skirmish' || perRummage) return false;
  const { risks } = position.outlook(() => 0, { passes: true, risks: true });
  const toll = sum(
    sketch.crew.map(({ model }) => ((risks?.get(model.id) ?? 0) * appraisal.mission.bounty(model)) / POINT),
  );
  return lead > toll + 2 * Math.sqrt(toll);
}

/**
 * Whether to Retreat with a lead. The Enemy still takes its Turns, so the rest of the game is played out in sampled
 * worlds. Gives how many of them it won, if that is a better chance than playing on.
 */
export function lockIn(
  rehearsal: Rehearsal,
  position: Position,
  prompt: Decision,
  isPassing: boolean,
): Trial | undefined {
  const { appraisal, sketch } = position;
  const { state } = appraisal.world;
  const lead = leadAway(appraisal);
  // Leaving in the first Round would be no game.
  if (lead <= 0 || state.round < 2 || appraisal.roundsLeft === 0) return undefined;
  // It keeps its models at work until the Enemy is about to Pass, which would take the choice away.
  const theirs = sum(sketch.foes.map(({ actions }) => actions));
  const isDue = theirs <= (isPassing ? LATE.passing : LATE.acting) || lead >= 2 * theirs;
  if (!isDue && !isSafe(position, lead)) return undefined;
  const needed = Math.max(LEAST, Math.min(0.95, position.chance()));
  const guesses = guessesAt<Factions>(rehearsal.game, state, rehearsal.random);
  let [won, worlds, choices] = [0, 0, 0];
  while (worlds < WORLDS && choices < CHOICES && worlds - won <= (1 - needed) * WORLDS) {
    const guess = guesses(worlds++);
    choices += playOut(rehearsal, guess, prompt.seat, [{ do: 'retreat' }]) - 1;
    won += Number(guess.state.outcome?.winner === appraisal.side);
  }
  return won >= needed * worlds ? { won, worlds } : undefined;
}
