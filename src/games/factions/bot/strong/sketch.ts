import { distance, type Stand } from '../../../../battlefield/measure.ts';
import { segmentNears } from '../../../../battlefield/polygon.ts';
import { NEUTRAL } from '../../rules/fields.ts';
import { isRanged, statOf } from '../../rules/figures.ts';
import type { World } from '../../rules/flow.ts';
import { marchOf } from '../../rules/get-moving.ts';
import { tokensOf } from '../../rules/models.ts';
import { holds } from '../../rules/queries.ts';
import { inReach, MODEL_RADIUS } from '../../rules/space/bodies.ts';
import { HIDDEN, WIDE_OPEN } from '../../rules/space/fact.ts';
import type { Model } from '../../rules/state.ts';
import { type Appraisal, type Arm, fatigueLeft, inchesBetween } from '../normal/appraisal.ts';
import { reachOf } from '../normal/missions.ts';
import { sightTo, type Views } from '../normal/sight.ts';
import { isDark } from '../normal/stands.ts';
import { armKey, fatesOf, hideKey } from './blows.ts';
import { type Blow, Fighter, type Line } from './fighter.ts';

const TOUCHING = 0.03;
/** The shares of a move that bring a model nearer to a Target: one in view, and a hidden one. */
const [STRAIGHT, ROUNDABOUT] = [0.94, 0.7];
/** A machine attacks once in a Round, and as often the other crew. */
const MACHINE = 0.5;
/** A model that can take an Injury has more time to Patch Up. */
const TOUGH = 0.85;
const SPENT = 0.25;
/** The chance that a move finds a shot, or a charge its way, at a Target in view. */
const SEEN = 0.92;
/** The same for a hidden Target, as counted on generated boards. `closing` is a factor, if it is out of range too. */
const FOUND = { near: 0.85, far: 0.7, closing: 0.65, charge: 0.3 };
/** Near is within this many moves. */
const CLOSE = 1.5;
/** The chance that a shot is taken at a model that a friend can shield, or past any other model. */
const [SHIELDED, CROWDED] = [0.2, 0.8];
const IN_THE_WAY = 1.6 * MODEL_RADIUS;
/** Friends further apart than this share neither Confusion nor a blast. */
const NEAR = 4;
const MOST_BONUS = 10;
/** What a Target's Action is worth for each point of its Rating, and a second Harm beside the first. */
const [ACTION, MAIMING] = [0.2, 0.7];

/** What is known of a fighter beyond its figures. */
interface Kit {
  arms: (Arm & { key: string; isRanged: boolean; blows: Map<number, Blow> })[];
  key: string;
  endurance: number;
  /** Of its longest gun. */
  range: number;
  /** The inches of a move. */
  stride: number;
  isAtTerminal: boolean;
  /** It will not leave its place for an attack. */
  isRooted: boolean;
}

/** The fight, boiled down to who can strike whom. One fighter at a time can be tried out in another place. */
export class Sketch {
  readonly crew: Fighter[];
  readonly foes: Fighter[];
  readonly all: Fighter[];
  readonly #appraisal: Appraisal;
  readonly #kits = new Map<Fighter, Kit>();
  readonly #glimpses = new Map<Line, { seen: number; unseen: number }>();
  readonly #sights: ((from: Stand) => Views)[];
  readonly #terminals: Stand[];
  readonly #isDark: boolean;
  readonly #isIrradiated: boolean;

  constructor(appraisal: Appraisal) {
    const { world } = appraisal;
    this.#appraisal = appraisal;
    this.#terminals = tokensOf(world, 'terminal').flatMap(({ at }) => at ?? []);
    this.#isDark = isDark(world);
    this.#isIrradiated = tokensOf(world, 'radiation').length > 0;
    this.crew = appraisal.crew.flatMap((model) => this.#enlist(model, 1));
    this.foes = appraisal.threats.flatMap((model) => this.#enlist(model, -1));
    this.all = [...this.crew, ...this.foes];
    this.#sights = this.foes.map(({ model, stand }) => sightTo(world, model, stand));
    for (const fighter of this.all) {
      const enemies = fighter.sign > 0 ? this.foes : this.crew;
      const unarmed = { standing: undefined, standingChance: 0, moved: undefined, movedChance: 0 };
      fighter.lines = enemies.map((target) => ({
        target,
        ...unarmed,
        blow: undefined,
        appeal: 0,
        chance: 0,
        cost: 1,
        whim: 1,
      }));
      fighter.holders = enemies.filter((enemy) => touches(fighter, enemy));
    }
    this.#gather(this.crew);
    this.#gather(this.foes);
    for (const fighter of this.crew) this.#draw(fighter);
  }

  fighterOf(id: number): Fighter | undefined {
    return this.all.find(({ model }) => model.id === id);
  }

  rangeOf(fighter: Fighter): number {
    return this.#kitOf(fighter).range;
  }

  /** Keeps one of its own crew from leaving its place for an attack. */
  root(fighter: Fighter, isRooted: boolean): void {
    const kit = this.#kitOf(fighter);
    if (kit.isRooted === isRooted) return;
    kit.isRooted = isRooted;
    this.#draw(fighter);
  }

  /** Puts one of its own crew in a place. */
  put(fighter: Fighter, stand: Stand, isRooted: boolean): void {
    const kit = this.#kitOf(fighter);
    const left = this.foes.filter((foe) => touches(fighter, foe));
    fighter.stand = stand;
    const met = this.foes.filter((foe) => touches(fighter, foe));
    for (const foe of left) foe.holders = foe.holders.filter((holder) => holder !== fighter);
    for (const foe of met) foe.holders.push(fighter);
    fighter.holders = met;
    Object.assign(kit, { isAtTerminal: this.#isAtTerminal(stand), isRooted });
    if (this.#isIrradiated) kit.endurance = statOf(this.worldWith(fighter), { ...fighter.model, at: stand }, 'E');
    this.#gather(this.crew);
    // An Enemy that is tied down, or let go, is so for the whole crew.
    for (const each of left.length + met.length > 0 ? this.crew : [fighter]) this.#draw(each);
  }

  /** The world with a fighter's model where the fighter is. */
  worldWith({ model, stand }: Fighter): World {
    const { world } = this.#appraisal;
    return { ...world, state: { ...world.state, models: world.state.models.with(model.id, { ...model, at: stand }) } };
  }

  /** The best Brawl. */
  brawl(fighter: Fighter, target: Fighter, charges: boolean): Blow | undefined {
    const helpers = Math.max(0, target.holders.length - Number(touches(fighter, target)));
    const kit = this.#kitOf(fighter);
    let best: Blow | undefined;
    for (const arm of kit.arms) {
      if (arm.isRanged) continue;
      const charge = charges ? 1 + Number(Boolean(arm.weapon.traits['wind-up'])) : 0;
      best = better(target, best, this.#blow(fighter, arm, target, charge + helpers));
    }
    return best;
  }

  #enlist(model: Model, sign: number): Fighter[] {
    const appraisal = this.#appraisal;
    const { world } = appraisal;
    if (!model.at) return [];
    const { arms, endurance, harmLimit, worth } = appraisal.profileOf(model);
    const isLoaded = arms.every((arm) => arm.isLoaded);
    const hasPassed = world.state.passed === model.side;
    const actions = model.side === NEUTRAL ? MACHINE : hasPassed ? 0 : fatigueLeft(model);
    // In the last Round little counts but the points.
    const bounty = appraisal.mission.bounty(model);
    const stake = appraisal.roundsLeft > 0 ? worth : bounty + SPENT * (worth - bounty);
    const harmWorth = appraisal.harmWorth(model) * (model.health - model.injuries > 1 ? TOUGH : 1);
    const figures = { worth, stake, harmWorth, harmLimit, actions, isLoaded };
    const isSteady = model.side === NEUTRAL || holds(world, 'passesConfusion', { model }) !== undefined;
    const fighter = new Fighter(model, sign, model.at, figures, isSteady ? 0 : (1 - model.special.I / 10) ** 2);
    const { stride } = marchOf(world, model, 'get-moving', 1);
    const isAtTerminal = this.#isAtTerminal(model.at);
    this.#kits.set(fighter, {
      arms: arms.map((arm) => ({ ...arm, key: armKey(model, arm), isRanged: isRanged(arm.weapon), blows: new Map() })),
      key: hideKey(world, model, harmLimit),
      endurance,
      range: Math.max(0, ...arms.map(({ weapon }) => (isRanged(weapon) ? weapon.range : 0))),
      stride: Math.min(stride.inches, stride.bogged ?? stride.inches),
      isAtTerminal,
      isRooted: sign < 0 && (isAtTerminal || model.side === NEUTRAL),
    });
    return [fighter];
  }

  #kitOf(fighter: Fighter): Kit {
    const kit = this.#kits.get(fighter);
    if (!kit) throw new Error(`Model ${fighter.model.id} is not in the sketch.`);
    return kit;
  }

  #isAtTerminal(stand: Stand): boolean {
    return this.#terminals.some((terminal) => distance(terminal, stand) <= reachOf(1) + 10);
  }

  #gather(fighters: readonly Fighter[]): void {
    for (const fighter of fighters) fighter.neighbours = [];
    for (const [index, fighter] of fighters.entries())
      for (let other = 0; other < index; other++) {
        const friend = fighters[other];
        const inches = friend ? inchesBetween(fighter.stand, friend.stand) : NEAR;
        if (!friend || inches >= NEAR) continue;
        fighter.neighbours.push({ friend, inches });
        friend.neighbours.push({ friend: fighter, inches });
      }
  }

  /** The lines between one of its own crew and every Enemy, both ways. */
  #draw(fighter: Fighter): void {
    const own = this.crew.indexOf(fighter);
    for (const [index, foe] of this.foes.entries()) {
      const [sees = HIDDEN, isSeen = HIDDEN] = this.#sights[index]?.(fighter.stand) ?? [];
      const isHidden = sees === HIDDEN && isSeen === HIDDEN;
      const isBetween = (each: Fighter) =>
        each !== fighter && each !== foe && segmentNears(fighter.stand, foe.stand, each.stand, IN_THE_WAY);
      const screens = isHidden ? [] : this.all.filter(isBetween);
      const [out, back] = [fighter.lines[index], foe.lines[own]];
      if (out) this.#aim(fighter, out, sees, this.#clearance(foe, screens));
      if (back) this.#aim(foe, back, isSeen, this.#clearance(fighter, screens));
    }
  }

  /** Whether its crew would rather have this one shot at than that one. */
  shields(screen: Fighter, target: Fighter): boolean {
    const frailty = (fighter: Fighter) => {
      const { health, injuries, harm } = fighter.model;
      const { endurance } = this.#kitOf(fighter);
      return fighter.figures.worth / (health - injuries + 0.5) / Math.max(1, endurance - harm / 2) ** 2;
    };
    return screen.sign === target.sign && frailty(screen) < frailty(target);
  }

  #clearance(target: Fighter, screens: readonly Fighter[]): number {
    if (screens.length === 0) return 1;
    return screens.some((screen) => this.shields(screen, target)) ? SHIELDED : CROWDED;
  }

  #aim(fighter: Fighter, line: Line, view: number, clearance: number): void {
    const { target } = line;
    const kit = this.#kitOf(fighter);
    const inches = inchesBetween(fighter.stand, target.stand);
    const isBlind = this.#isDark && this.#isBlind(fighter, line, inches);
    const isClear = view !== HIDDEN && !kit.isAtTerminal && !isBlind;
    const isOpen = view === WIDE_OPEN && clearance === 1;
    const shot = isClear ? this.#shot(fighter, target, inches, Number(isOpen)) : undefined;
    if (fighter.holders.length > 0) {
      const brawl = touches(fighter, target) ? this.brawl(fighter, target, false) : undefined;
      line.standing = fighter.model.perks.includes('point-blank') ? better(target, brawl, shot) : brawl;
      line.standingChance = 1;
      // Its move is to Back Off.
      line.moved = kit.isRooted ? undefined : shot;
      line.movedChance = SEEN;
      return;
    }
    line.standing = shot;
    line.standingChance = clearance;
    line.moved = undefined;
    if (kit.isRooted) return;
    const [isHidden, isNear] = [view === HIDDEN, inches < CLOSE * kit.stride];
    const nearer = Math.max(1.1, inches - kit.stride * (isHidden ? ROUNDABOUT : STRAIGHT));
    const openness = view === WIDE_OPEN ? 1 : isHidden && !isNear ? 0 : 0.5;
    const closer =
      isBlind && nearer > 2 * fighter.model.special.P ? undefined : this.#shot(fighter, target, nearer, openness);
    const shotChance = isHidden
      ? (isNear ? FOUND.near : FOUND.far) * (inches > kit.range + 3 ? FOUND.closing : 1)
      : SEEN;
    const charge = inches <= kit.stride ? this.brawl(fighter, target, true) : undefined;
    const chargeChance = isHidden && inches > kit.stride / 2 ? FOUND.charge : SEEN;
    const charges = chargeChance * worthNow(target, charge) > shotChance * worthNow(target, closer);
    line.moved = charges ? charge : closer;
    line.movedChance = charges ? chargeChance : shotChance;
  }

  /** Darkness is a matter of distance, so each answer of the rules settles many more. */
  #isBlind(fighter: Fighter, line: Line, inches: number): boolean {
    const { target } = line;
    const known = this.#glimpses.get(line) ?? { seen: 0, unseen: Number.POSITIVE_INFINITY };
    if (inches <= known.seen || inches >= known.unseen) return inches > known.seen;
    const world = this.worldWith(fighter.sign > 0 ? fighter : target);
    const [model, other] = [world.state.models[fighter.model.id], world.state.models[target.model.id]];
    const isBlind = !!model && holds(world, 'blind', { model, other, target: target.model.id }) !== undefined;
    this.#glimpses.set(line, isBlind ? { ...known, unseen: inches } : { ...known, seen: inches });
    return isBlind;
  }

  /** `openness` is the chance that the Target is Wide Open: 0, a half or 1. */
  #shot(fighter: Fighter, target: Fighter, inches: number, openness: number): Blow | undefined {
    const isSheltered = this.#kitOf(target).isAtTerminal;
    let best: Blow | undefined;
    for (const arm of this.#kitOf(fighter).arms) {
      if (!arm.isRanged) continue;
      const { range, traits } = arm.weapon;
      const { area = 0, cqb, storm = 0 } = traits;
      const isInRange = inches <= range + area * 0.8;
      if ((!isInRange && cqb) || (isSheltered && area > 0)) continue;
      const bonus = area > 0 ? 0 : openness + (inches <= range / 2 ? storm : 0);
      best = better(target, best, this.#blow(fighter, arm, target, isInRange && !isSheltered ? bonus : null));
    }
    return best;
  }

  #blow(fighter: Fighter, arm: Kit['arms'][number], target: Fighter, bonus: number | null): Blow {
    const { key, endurance } = this.#kitOf(target);
    const index = (target.model.id * 32 + endurance) * 32 + (bonus === null ? 31 : 2 * Math.min(MOST_BONUS, bonus));
    const known = arm.blows.get(index);
    if (known) return known;
    const { model, figures } = target;
    const { worth, harmWorth, harmLimit } = figures;
    const { slow, area = 0, 'one-and-done': isLast } = arm.weapon.traits;
    const hide = { model, endurance, harmLimit };
    const fates = fatesOf(this.#appraisal.world, arm.key + key, fighter.model, arm, hide, bonus);
    const injury = worth / Math.max(1, model.health - model.injuries);
    const worths = fates.map(
      ({ harmed, injured, out, maimed }, harm) =>
        out * worth +
        (injured - out) * injury +
        (harmed - injured) * harmWorth * (1 + (harm + 1 < harmLimit ? MAIMING * maimed : 0)),
    );
    const stun = ACTION * model.rating * (fates[0]?.stunned ?? 0);
    const blow = { fates, worths, stun, isSlow: Boolean(slow || isLast), isRanged: arm.isRanged, area };
    arm.blows.set(index, blow);
    return blow;
  }
}

export function touches(a: Pick<Fighter, 'stand'>, b: Fighter): boolean {
  return inchesBetween(a.stand, b.stand) <= TOUCHING && inReach(a.stand, b.stand);
}

function worthNow({ model }: Fighter, blow: Blow | undefined): number {
  return blow?.worths[Math.min(model.harm, blow.worths.length - 1)] ?? 0;
}

function better(target: Fighter, a: Blow | undefined, b: Blow | undefined): Blow | undefined {
  if (!a || !b) return a ?? b;
  return worthNow(target, b) > worthNow(target, a) ? b : a;
}
