import { distinct } from '../../../../engine/lists.ts';
import { has } from '../../rules/abilities.ts';
import { type Board, boardOf } from '../../rules/board.ts';
import { TRACK_LENGTH } from '../../rules/fields.ts';
import type { World } from '../../rules/flow.ts';
import { allyOf, seatsOnMap, survivorAt } from '../../rules/team.ts';
import { healthOf } from '../../rules/vitals.ts';
import { type Hostile, hostilesOf } from '../fights.ts';
import type { Mind } from '../mind.ts';
import { anyStirring, nextStirring, type Stirring } from './activations.ts';
import { type Blow, type Body, bodyOf } from './blows.ts';

/** The serial numbers of the enemies that have been killed in a line of play. */
export type Slain = readonly number[];

/** What the end of a round may bring: the chance of any attack, and that of each total of wounds. */
export interface Peril {
  attack: number;
  wounds: readonly number[];
}

const SAFE: Peril = { attack: 0, wounds: [1] };
/** No survivor has more health. */
const MOST_WOUNDS = TRACK_LENGTH;

function after(wounds: readonly number[], blows: readonly Blow[]): number[] {
  const totals = new Array<number>(MOST_WOUNDS + 1).fill(0);
  for (const [total, chance] of wounds.entries()) {
    if (chance === 0) continue;
    for (const blow of blows) {
      const index = Math.min(MOST_WOUNDS, total + blow.wounds);
      totals[index] = (totals[index] ?? 0) + chance * blow.chance;
    }
  }
  return totals;
}

/** The map and its enemies as one survivor faces them: as they are, or in a guess at what exploring turns up. */
export class Field {
  readonly board: Board;
  readonly hostiles: Hostile[];
  readonly body: Body;
  private readonly reaching = new Map<string, Hostile[]>();
  private readonly perils = new Map<string, Peril>();
  private readonly stirrings: Record<'next' | 'any', Stirring[]>;
  /** Teammates who will not move again before the enemies do. */
  private readonly settled: number[];
  private readonly terrain: { rough: number; glow: number };

  constructor(
    mind: Mind,
    private readonly world: World = mind,
  ) {
    const { seat, state } = mind;
    this.board = boardOf(world);
    this.hostiles = hostilesOf(world, seat);
    this.body = bodyOf(mind);
    this.stirrings = { next: nextStirring(world), any: anyStirring(world) };
    const waiting = state.stack.find((frame) => frame.kind === 'round')?.waiting ?? [];
    this.settled = seatsOnMap(world).filter((other) => other !== seat && !waiting.includes(other));
    const glow = has(mind, seat, 'noTerrainRads') ? 0 : has(mind, seat, 'radsHeal') ? -1 : 1;
    this.terrain = { rough: has(mind, seat, 'easyTerrain') ? 1 : 2, glow };
  }

  /** The movement points that it takes to enter. */
  pointsFor(place: string): number {
    return this.board.spots.get(place)?.space?.terrain === 'difficult' ? this.terrain.rough : 1;
  }

  /** The rads that it gives to enter. Negative for a survivor whom they heal. */
  radsAt(place: string): number {
    return this.board.spots.get(place)?.space?.terrain === 'irradiated' ? this.terrain.glow : 0;
  }

  /** The enemies in this space or next to it. */
  near(place: string, slain: Slain = []): Hostile[] {
    let hostiles = this.reaching.get(place);
    if (!hostiles) {
      const neighbours = this.board.spots.get(place)?.neighbours ?? [];
      hostiles = this.hostiles.filter(({ enemy }) => enemy.place === place || neighbours.includes(enemy.place));
      this.reaching.set(place, hostiles);
    }
    return slain.length > 0 ? hostiles.filter(({ enemy }) => !slain.includes(enemy.serial)) : hostiles;
  }

  at(place: string, slain: Slain = []): Hostile[] {
    return this.near(place, slain).filter(({ enemy }) => enemy.place === place);
  }

  /** An attack on a survivor in this space. An aggressive enemy that cannot shoot steps in first (AB-ACT-2). */
  attackBy({ foe, enemy, ranged }: Hostile, place: string): Blow[] {
    return this.body.fight(foe, place, ranged && enemy.place !== place, false);
  }

  /** Whether an enemy would sooner go for a teammate (AB-ACT-3). */
  private isDrawnOff({ enemy }: Hostile, place: string): boolean {
    const own = enemy.place === place ? 0 : 1;
    return this.settled.some((seat) => {
      const other = survivorAt(this.world, seat);
      const steps = allyOf(this.world, seat) === enemy.kind ? own + 1 : this.board.distance(enemy.place, other.place);
      return steps < own || (steps === own && healthOf(other) < this.body.health - 3);
    });
  }

  /** For a survivor who ends this round here, or `any` round. */
  peril(place: string, slain: Slain, round: 'next' | 'any' = 'next'): Peril {
    const near = this.near(place, slain);
    if (near.length === 0) return SAFE;
    const key = `${round} ${place} ${near.map(({ enemy }) => enemy.serial)}`;
    const peril = this.perils.get(key) ?? this.perilFrom(near, place, round);
    this.perils.set(key, peril);
    return peril;
  }

  private perilFrom(near: readonly Hostile[], place: string, round: 'next' | 'any'): Peril {
    const attackers = near.filter(
      (hostile) =>
        (hostile.enemy.place === place || hostile.ranged || hostile.aggressive) &&
        (round === 'any' || !this.isDrawnOff(hostile, place)),
    );
    if (attackers.length === 0) return SAFE;
    const kinds = distinct(attackers.map(({ enemy }) => enemy.kind));
    const waves = new Map<string, Stirring>();
    for (const card of this.stirrings[round]) {
      const stirred = kinds.filter((kind) => card.kinds.includes(kind));
      waves.set(`${stirred}`, { kinds: stirred, chance: card.chance + (waves.get(`${stirred}`)?.chance ?? 0) });
    }
    const wounds = new Array<number>(MOST_WOUNDS + 1).fill(0);
    for (const wave of waves.values()) {
      const blows = attackers.filter(({ enemy }) => wave.kinds.includes(enemy.kind));
      const totals = blows.reduce((so, hostile) => after(so, this.attackBy(hostile, place)), [wave.chance]);
      for (const [total, chance] of totals.entries()) wounds[total] = (wounds[total] ?? 0) + chance;
    }
    return { attack: 1 - (waves.get('')?.chance ?? 0), wounds };
  }

  /** What a survivor's health is expected to be worth once the enemies have acted. */
  standingAfter({ wounds }: Peril, health: number): number {
    let standing = 0;
    for (let total = 0; total < wounds.length; total++) {
      const chance = wounds[total];
      if (chance) standing += chance * this.body.standing(health - total);
    }
    return standing;
  }
}
