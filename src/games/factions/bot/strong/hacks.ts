import { distance, type Stand } from '../../../../battlefield/measure.ts';
import { EXHAUSTED, partyOf, tokensOf } from '../../rules/models.ts';
import { holds } from '../../rules/queries.ts';
import type { Appraisal } from '../normal/appraisal.ts';
import { type Goal, MOVE, wayTo } from '../normal/goals.ts';
import { HACK, hackWorth, POINT, postOn, reachOf } from '../normal/missions.ts';
import type { Fighter } from './fighter.ts';

/** What the Defender loses by the first hack, and by both: it can score no more than 3 points. */
const [FIRST, SECOND] = [5 * POINT, 22 * POINT];
/** What the first hack is worth to the Attacker, by the Rounds left after this one. Before that the fight comes first. */
const NEEDED = [30 * POINT, 20 * POINT];
/** The share of the chance that is left with a guard on the terminal: an Unengaged one, and one that has no Proximity. */
const [BARRED, HELD] = [0.1, 0.6];
/** The shares of this Round's tries and of the next's that will not be stopped by then. */
const [SOON, LATER] = [0.9, 0.6];
/** What a Ploy Token adds to a hacker's tries. */
const PLOY = 0.6;
/** The chance that a hacker turns to a terminal that is not its nearest. */
const ASTRAY = 0.3;

/** The hacks to come in a Retrieval Run, in this Round and the next. */
export class Hacks {
  /** The chance of the hack that is being tried out. */
  tried = 0;
  readonly #appraisal: Appraisal;
  readonly #posts: Goal[];
  readonly #guards: Fighter[];
  readonly #hackers: {
    fighter: Fighter;
    chances: number[];
    from?: Stand;
    moves: number[];
    alive: number;
    spare: number;
  }[];

  /** Undefined in any other battle, and while they do not matter. */
  static in(appraisal: Appraisal, fighters: readonly Fighter[]): Hacks | undefined {
    const { world, side, roundsLeft } = appraisal;
    const { attacker } = world.state;
    const made = partyOf(world, attacker).points.length;
    const matters = side === attacker ? made === 0 && roundsLeft < NEEDED.length : made < 2;
    return matters && tokensOf(world, 'terminal').length > 0 ? new Hacks(appraisal, fighters) : undefined;
  }

  private constructor(appraisal: Appraisal, fighters: readonly Fighter[]) {
    const { world } = appraisal;
    const { attacker } = world.state;
    const terminals = tokensOf(world, 'terminal');
    this.#appraisal = appraisal;
    this.#posts = terminals.map((token) => postOn(token, 0));
    this.#guards = fighters.filter(({ model }) => model.side !== attacker);
    this.#hackers = fighters
      .filter(({ model }) => model.side === attacker && !holds(world, 'noAction', { model, action: 'hack' }))
      .map((fighter) => {
        const chances = terminals.map((token) => Math.max(0, hackWorth(world, fighter.model, token) / HACK));
        return { fighter, chances, moves: [], alive: 1, spare: 0 };
      });
  }

  /** Notes how the hackers stand once the Turn is played, before the forecast spends their Actions. */
  note(): void {
    const { world } = this.#appraisal;
    for (const hacker of this.#hackers) {
      const { stand, alive, actions, holders } = hacker.fighter;
      if (hacker.from !== stand)
        hacker.moves = this.#posts.map((post) =>
          Math.ceil(wayTo(world, { ...post, reach: reachOf(1) + 10 }, stand) / MOVE),
        );
      hacker.from = stand;
      hacker.alive = alive;
      hacker.spare = actions - Math.min(1, holders.length);
    }
  }

  /** What they are worth to the bot's side, once the Round is played too. */
  worth(): number {
    const { world, side, roundsLeft } = this.#appraisal;
    const { attacker } = world.state;
    let [none, one] = [1 - this.tried, this.tried];
    this.tried = 0;
    for (const place of this.#posts.keys()) {
      const hacked = this.#chanceAt(place);
      [none, one] = [none * (1 - hacked), one * (1 - hacked) + none * hacked];
    }
    if (side === attacker) return (NEEDED[roundsLeft] ?? 0) * (1 - none);
    const isSecond = partyOf(world, attacker).points.length > 0;
    return isSecond ? (FIRST - SECOND) * (1 - none) : -FIRST * one - SECOND * (1 - none - one);
  }

  #chanceAt(place: number): number {
    const { world, roundsLeft } = this.#appraisal;
    const rerolls = partyOf(world, world.state.attacker).ployTokens > 0 ? PLOY : 0;
    let safe = 1;
    for (const { fighter, chances, moves, alive, spare } of this.#hackers) {
      const [way = 0, chance = 0] = [moves[place], chances[place]];
      const now = spare - way;
      const later = roundsLeft > 0 ? Math.max(0, EXHAUSTED + Math.min(0, now)) : 0;
      const keen = way > Math.min(...moves) ? ASTRAY : 1;
      const tries = now > 0 ? now + rerolls * Math.min(1, now) : 0;
      safe *= 1 - ((keen * SOON * (alive + fighter.alive)) / 2) * (1 - (1 - chance) ** tries);
      safe *= 1 - keen * LATER * fighter.alive * (1 - (1 - chance) ** later);
    }
    const post = this.#posts[place];
    const guard = post && this.#guards.find(({ stand }) => distance(stand, post.at) <= post.reach);
    return (1 - safe) * (guard ? 1 - guard.alive * (1 - (guard.holders.length > 0 ? HELD : BARRED)) : 1);
  }
}
