import { NEUTRAL } from '../../rules/fields.ts';
import { EXHAUSTED } from '../../rules/models.ts';
import type { Fates } from './blows.ts';
import type { Blow, Fighter, Line } from './fighter.ts';

/** Less than this is not worth an Action. */
export const TRIFLE = 1;
/** A chance too small to follow up. */
const SLIM = 0.03;
/** A Target is this much more tempting for each Action that it has left. */
export const FRESH = 0.12;
/** An attack after a move takes two Actions, but the move also brings the model on. */
const [MOVED, MOVED_SLOW] = [0.55, 0.85];
/** The chance that a model which has come forward has a given Enemy in sight and in range. */
const MET = 0.45;
/** The chance that a blast is laid so as to catch a neighbour of its Target, within so many of its radii. */
const [SPLASH, SPLASH_REACH] = [0.7, 1.8];
/** The chance that an Enemy comes forward with an Action that it has no attack for. */
const ADVANCE = 0.6;
const CONFUSION = 3;
/** What a Patch Up heals, and what each point of that is worth beside a point that is dealt. */
const [PATCH, CURE] = [2, 0.75];

function isSplashed({ area }: Blow, inches: number): boolean {
  return inches < SPLASH_REACH * area;
}

/** How keen a fighter is to strike a blow, if it gets to. */
function appealOf(fighter: Fighter, { target, whim }: Line, blow: Blow): number {
  if (blow.isSlow && fighter.load < SLIM) return 0;
  const appeal = target.worthOf(blow) * (1 + FRESH * target.actions) * whim;
  return blow.area > 0 ? appeal * spreadOf(target, blow) : appeal;
}

/** Makes a blow the line's choice, if it promises more than the choice so far. */
function offer(line: Line, blow: Blow, appeal: number, chance: number, cost: number): void {
  if (chance < SLIM || appeal * chance <= line.appeal * line.chance) return;
  line.blow = blow;
  line.appeal = appeal;
  line.chance = chance;
  line.cost = cost;
}

/** How many models a blow can expect to strike. */
export function spreadOf(target: Fighter, blow: Blow): number {
  let struck = 1;
  for (const { friend, inches } of target.neighbours) if (isSplashed(blow, inches)) struck += SPLASH * friend.alive;
  return struck;
}

/** The chance that an Engaged fighter is free to shoot again: it has Backed Off, or those that held it have fallen. */
function releaseOf({ holders, exposure }: Fighter): number {
  let fallen = Math.min(1, holders.length);
  for (const { alive } of holders) fallen *= 1 - alive;
  return holders.length > 0 ? fallen + (1 - fallen) * Math.min(1, exposure) : 0;
}

/** Rates a fighter's lines, and gives the best. `nimble` is the chance that it has two Actions for them. */
export function weigh(fighter: Fighter, nimble: number): number {
  const able = Math.min(1, fighter.actions);
  const release = releaseOf(fighter);
  let best = 0;
  for (const line of fighter.lines) {
    const { target, standing, moved } = line;
    line.appeal = 0;
    if (target.alive < SLIM) continue;
    if (standing) offer(line, standing, appealOf(fighter, line, standing), line.standingChance * able, 1);
    // Once either has come forward, a shot may need no move.
    const met = moved?.isRanged ? Math.max(release, MET * Math.min(1, fighter.exposure + target.exposure)) * able : 0;
    if (moved && nimble + met >= SLIM) {
      const appeal = appealOf(fighter, line, moved);
      offer(line, moved, appeal * (moved.isSlow ? MOVED_SLOW : MOVED), line.movedChance * nimble, 2);
      offer(line, moved, appeal, met, 1);
    }
    const promise = line.appeal * target.alive * line.chance;
    if (promise > best) best = promise;
  }
  return best;
}

/** An attack that comes with this chance, and the Confusion that it may spread. */
export function wound(target: Fighter, fates: Fates, chance: number): void {
  if (target.alive <= 0) return;
  const fallen = target.suffer(fates, chance);
  for (const { friend, inches } of target.neighbours) if (inches <= CONFUSION) friend.mourn(fallen);
}

/** The same with its blast. A neighbour that the fighter has no such blow for is taken to be as tough as the Target. */
export function strike(fighter: Fighter, target: Fighter, blow: Blow, chance: number): void {
  wound(target, blow.fates, chance);
  if (blow.area === 0) return;
  for (const { friend, inches } of target.neighbours) {
    if (!isSplashed(blow, inches)) continue;
    const own = fighter.lines.find((line) => line.target === friend)?.moved;
    wound(friend, (own?.area === blow.area ? own : blow).fates, chance * SPLASH);
  }
}

function nimbleOf({ turns, actions }: Fighter): number {
  return turns === 0 ? Math.max(0, Math.min(1, actions - 1)) : 0;
}

/** With this chance it Patches Up, if it has an Action and at least so much Harm. Gives the chance that it does. */
function patchUp(fighter: Fighter, chance: number, least: number): number {
  const made = fighter.heal(PATCH, Math.min(chance, fighter.actions), least);
  fighter.actions -= made;
  return made;
}

/**
 * It attacks its best Target; if that is gone or cannot be got at, the next best. It Patches Up if it has no attack, and may
 * do so in place of its second. Gives the chance that it takes a Turn.
 */
function takeTurn(fighter: Fighter, duty: number): number {
  const promise = Math.max(duty, weigh(fighter, nimbleOf(fighter)));
  const mayPatch = fighter.harm > SLIM && fighter.holders.length === 0;
  let idle = 1;
  if (mayPatch && fighter.turns > 0) {
    const rival = promise / Math.max(TRIFLE, CURE * PATCH * fighter.figures.harmWorth);
    idle -= patchUp(fighter, 1 / (1 + rival * rival * rival), PATCH);
  }
  while (idle > 2 * SLIM) {
    let best: Line | undefined;
    for (const line of fighter.lines) if (line.appeal > (best ? best.appeal : Math.max(TRIFLE, duty))) best = line;
    if (!best?.blow) break;
    const { blow, target, cost } = best;
    best.appeal = 0;
    const chance = Math.min(idle * best.chance, blow.isSlow ? fighter.load : 1, fighter.actions / cost);
    const made = chance * target.alive;
    strike(fighter, target, blow, chance * fighter.alive);
    fighter.actions -= cost * made;
    if (cost > 1) fighter.exposure += made;
    if (blow.isSlow) fighter.load -= made;
    idle -= made;
  }
  if (mayPatch && idle > SLIM && duty < fighter.figures.harmWorth) patchUp(fighter, idle, 1);
  return 1 - idle;
}

function keenest(fighters: readonly Fighter[]): Fighter | undefined {
  let best: Fighter | undefined;
  for (const fighter of fighters)
    if (
      fighter.haste > 0 &&
      fighter.actions > SLIM &&
      (!best || fighter.haste * fighter.alive > best.haste * best.alive)
    )
      best = fighter;
  return best;
}

/**
 * Plays a Round out in chances, the Enemy first unless `leads`. The sides take Turns, each with its keenest fighter; a
 * Turn that is unlikely to happen holds the other side up only for that share of a Turn. Gives how many more Turns the
 * Enemy needs.
 */
export function playRound(crew: readonly Fighter[], foes: readonly Fighter[], leads: boolean, isNow: boolean): number {
  for (const fighters of [crew, foes])
    for (const fighter of fighters) {
      if (!isNow) {
        if (fighter.sign < 0) fighter.exposure += ADVANCE * Math.min(1, fighter.actions);
        fighter.actions = fighter.model.side === NEUTRAL ? fighter.figures.actions : EXHAUSTED;
        fighter.load = 1;
      }
      fighter.turns = 0;
      fighter.haste =
        fighter.actions > SLIM && fighter.alive > SLIM ? (SLIM + weigh(fighter, nimbleOf(fighter))) * fighter.whim : 0;
    }
  let ahead = leads ? 0.5 : -0.5;
  for (;;) {
    const fighter = ahead > 0 ? (keenest(crew) ?? keenest(foes)) : (keenest(foes) ?? keenest(crew));
    if (!fighter) return ahead;
    ahead -= fighter.sign * fighter.alive * takeTurn(fighter, isNow ? fighter.duty : 0);
    fighter.turns += 1;
    fighter.haste = fighter.turns < EXHAUSTED ? fighter.haste * 0.8 : 0;
  }
}
