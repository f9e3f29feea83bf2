import { memoryByDice } from '../../../dice/remembered.ts';
import { sum } from '../../../engine/lists.ts';
import { boardOf } from '../rules/board.ts';
import { figuresOf, foeOf, isHostile } from '../rules/enemies.ts';
import type { World } from '../rules/flow.ts';
import type { Fight, Roll } from '../rules/frames.ts';
import { isBonded } from '../rules/mode.ts';
import { type RollResult, rollChances } from '../rules/odds.ts';
import { assistReach } from '../rules/roll.ts';
import { fightSheet, handsOf, newHand, newRoll, rerollsLeft } from '../rules/roll-figures.ts';
import type { Enemy } from '../rules/state.ts';
import { seatsOnMap, survivorAt } from '../rules/team.ts';
import { healthOf } from '../rules/vitals.ts';
import { damageCost, deathCost } from './health.ts';
import type { Mind } from './mind.ts';

/** The chance that a roll succeeds, and what its wounds are expected to cost. */
export interface Prospect {
  chance: number;
  harm: number;
}

type Results = readonly (RollResult & { chance: number })[];

/** An enemy that is hostile to this survivor, with what a turn asks about it again and again. */
export interface Hostile {
  enemy: Enemy;
  foe: string;
  level: number;
  aggressive: boolean;
  ranged: boolean;
}

export function hostilesOf(world: World, seat: number): Hostile[] {
  return world.state.enemies
    .filter((enemy) => isHostile(world, enemy, seat))
    .map((enemy) => {
      const foe = foeOf(world, enemy);
      const { level, abilities } = figuresOf(world, foe);
      return { enemy, foe, level, aggressive: abilities.includes('aggressive'), ranged: abilities.includes('ranged') };
    });
}

/** Odds depend on nothing but their key, so they are kept from one decision and one game to the next. */
const remembered = memoryByDice<Results>(50_000);

/** The rules' exact odds as plain numbers. */
export function resultsOf(world: World, roll: Roll): Results {
  const { against } = roll;
  const key = JSON.stringify([
    against.type === 'test' ? against.difficulty : Object.values(fightSheet(world, roll, against).terms),
    handsOf(roll).map((hand) => [hand.faces, rerollsLeft(world, roll, hand)]),
  ]);
  return remembered(world.content, key, () =>
    rollChances(world, roll).map(([result, chance]) => ({ ...result, chance: chance.valueOf() })),
  );
}

function prospectFrom(mind: Mind, results: Results): Prospect {
  const prospect = { chance: 0, harm: 0 };
  for (const { success, died, cost, chance } of results) {
    if (success) prospect.chance += chance;
    prospect.harm += chance * (died ? deathCost(mind) : damageCost(mind, cost));
  }
  return prospect;
}

/** `mind` is that of the survivor who leads the roll. */
export function prospectOf(mind: Mind, roll: Roll): Prospect {
  return prospectFrom(mind, resultsOf(mind, roll));
}

/** All about a survivor, health aside, that a fight's figures can depend on. */
function armsOf(world: World, seat: number): string {
  const { card, letters, traits, perks, items, mutation, used } = survivorAt(world, seat);
  const cards = items.map((held) => `${held.card}/${held.modification}/${held.equipped}/${held.exhausted}`);
  return `${card} ${letters} ${traits} ${perks} ${cards} ${mutation} ${used}`;
}

/** One survivor's fights, from any space of the map. A turn weighs the same few hundreds of times, so each is done once. */
export class Fights {
  readonly hostiles: Hostile[];
  private readonly helpers: { seat: number; place: string; reach: number; health: number; arms: string }[];
  private readonly fighter: string;
  private readonly weighed = new Map<string, Prospect & { results: Results }>();

  constructor(private readonly mind: Mind) {
    const { state, seat, me } = mind;
    this.hostiles = hostilesOf(mind, seat);
    const teammates = isBonded(mind) && !me.heldBy ? seatsOnMap(mind).filter((other) => other !== seat) : [];
    this.helpers = teammates.map((other) => {
      const survivor = survivorAt(mind, other);
      return {
        seat: other,
        place: survivor.place,
        reach: assistReach(mind, other),
        health: healthOf(survivor),
        arms: armsOf(mind, other),
      };
    });
    this.fighter = `${state.scenario} ${state.mode} ${state.loyal} ${state.upgrades} ${armsOf(mind, seat)} ${healthOf(me)}`;
  }

  /** It counts on a teammate who is near and can take the blow. */
  weigh(foe: string, level: number, place: string, distant: boolean, action: boolean) {
    const { mind } = this;
    const helper = this.helpers.find(
      (each) => each.health > 2 * level && boardOf(mind).distance(each.place, place) <= each.reach,
    );
    const key = `${foe}${distant ? ' distant' : ''}${action ? ' action' : ''} ${helper?.seat}`;
    const known = this.weighed.get(key);
    if (known) return known;
    const fight: Fight = { type: 'fight', foe, distant, action };
    const roll = { ...newRoll(mind.seat, fight), assistant: helper ? newHand(helper.seat) : null };
    const results = remembered(mind.content, `${key} ${this.fighter} ${helper?.arms}`, () => resultsOf(mind, roll));
    const weighed = { ...prospectFrom(mind, results), results };
    this.weighed.set(key, weighed);
    return weighed;
  }

  /** `action` is whether the survivor starts it. */
  against({ enemy, foe, level }: Hostile, place: string, action: boolean): Prospect {
    return this.weigh(foe, level, place, enemy.place !== place, action);
  }

  /** A card's fight, where the survivor stands. */
  drawn(foe: string): Prospect {
    return this.weigh(foe, figuresOf(this.mind, foe).level, this.mind.me.place, false, false);
  }

  /** What it costs to be attacked by all of these in a row. Blows that are harmless alone can kill together. */
  onslaught(attackers: readonly Hostile[], place: string): number {
    const blows = attackers.map(({ enemy, foe, level }) => this.weigh(foe, level, place, enemy.place !== place, false));
    if (blows.length <= 1) return blows[0]?.harm ?? 0;
    const health = Math.max(0, healthOf(this.mind.me));
    // The chance of each total of wounds; the last stands for all that kill.
    let totals = [1];
    for (const { results } of blows) {
      const after = new Array<number>(health + 1).fill(0);
      for (const [total, chance] of totals.entries()) {
        if (chance === 0) continue;
        for (const blow of results) {
          const wounds = blow.died ? health : Math.min(health, total + blow.cost);
          after[wounds] = (after[wounds] ?? 0) + chance * blow.chance;
        }
      }
      totals = after;
    }
    return sum(totals.map((chance, wounds) => chance && chance * damageCost(this.mind, wounds)));
  }
}

const byMind = new WeakMap<Mind, Fights>();

export function fightsOf(mind: Mind): Fights {
  const fights = byMind.get(mind) ?? new Fights(mind);
  byMind.set(mind, fights);
  return fights;
}
