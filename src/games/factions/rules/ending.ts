import { at, sum } from '../../../engine/lists.ts';
import type { Gain, Gains } from '../content/cards.ts';
import { foeOf, SIDES, type Side, totalOf } from './fields.ts';
import { facesOf, finish, goTo, type Play, type Procedure, roll } from './flow.ts';
import { type Frame, frame, windowAt } from './frames.ts';
import { askWhoIsNearTokens } from './goal-facts.ts';
import { takeOff } from './harm.ts';
import { inPlay, partyOf, tokensOf, withStatus } from './models.ts';
import { defenderOf, objectiveOf, scenarioOf } from './scenarios/scenario.ts';
import { isWipedOut, pointsOf } from './standing.ts';
import { gain } from './stock.ts';

const RETREAT = 'rules/retreat';
/** FF-OBJ-9 */
export const VICTORY_XP = 2;

function grant(play: Play, side: Side, gains: Gains, source: string): Frame[] {
  const { rareRolls = 0, ...rest } = gains;
  // A crew that has Retreated from its Home Turf is Nomadic already.
  if (partyOf(play, side).gains.nomadic) delete rest.nomadic;
  for (const [what, amount] of Object.entries(rest)) gain(play, side, what as Gain, amount, source);
  return Array.from({ length: rareRolls }, () => frame('rareChem', { side, source }));
}

/** FF-OBJ-9 */
function reachRewards(play: Play, winner: Side): Frame[] {
  const { id, mode, turf, reward, forfeit } = objectiveOf(play);
  if (mode !== 'reach' || play.state.vouched) return [];
  const source = `objectives/${id}`;
  gain(play, winner, 'xp', VICTORY_XP, source);
  if (turf && winner !== play.state.attacker) return [];
  return [...grant(play, winner, reward, source), ...grant(play, foeOf(winner), forfeit, source)];
}

export const ending: Procedure<'ending'> = {
  /** FF-TURN-5 */
  start(play, open) {
    const { retreating, turf, mode } = play.state;
    if (retreating === null) return goTo('score', windowAt('scoring'));
    for (const model of [...inPlay(play, retreating), ...withStatus(play, retreating, 'reserve')])
      takeOff(play, model, 'left');
    play.emit({ type: 'leave', side: retreating, source: RETREAT });
    if (turf && mode === 'reach' && retreating === defenderOf(play)) gain(play, retreating, 'nomadic', 1, RETREAT);
    open.side = foeOf(retreating);
    return roll('looted', 2 * tokensOf(play, 'search').length);
  },

  /** FF-TURN-6 */
  looted(play, { side }, rolled: number[]) {
    const faces = facesOf(rolled);
    const pairs = tokensOf(play, 'search').map((_, index) => faces.slice(2 * index, 2 * index + 2));
    const [caps, parts] = [sum(pairs.map((pair) => Math.max(...pair))), sum(pairs.map((pair) => Math.min(...pair)))];
    if (faces.length > 0) play.emit({ type: 'dice', side, source: RETREAT, faces });
    gain(play, side, 'caps', caps, RETREAT);
    gain(play, side, 'parts', parts, RETREAT);
    return goTo('score', windowAt('scoring'));
  },

  /** FF-TURN-7 */
  score(play) {
    const { state } = play;
    askWhoIsNearTokens(play);
    const points = SIDES.map((side) => pointsOf(play, side));
    const scores: [number, number] = [totalOf(at(points, 0)), totalOf(at(points, 1))];
    const tied = scenarioOf(play).attackerWinsTies ? state.attacker : null;
    const winner = scores[0] === scores[1] ? tied : scores[0] > scores[1] ? 0 : 1;
    for (const side of SIDES) partyOf(play, side).points = at(points, side);
    state.outcome = { winner, end: state.retreating !== null ? 'retreat' : isWipedOut(play) ? 'wipe-out' : 'rounds' };
    play.emit(winner === null ? { type: 'drawn', scores } : { type: 'won', side: winner, scores });
    return finish(windowAt('gameEnd'), ...(winner === null ? [] : reachRewards(play, winner)));
  },
};
