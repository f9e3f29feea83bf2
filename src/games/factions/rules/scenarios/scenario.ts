import { copy } from '../../../../engine/json.ts';
import type { Objective } from '../../content/cards.ts';
import type { Abilities, Ability } from '../abilities/ability.ts';
import { type Contribution, foeOf, type Side } from '../fields.ts';
import { choose, finish, type Next, type Play, type World } from '../flow.ts';
import { type Frame, frame } from '../frames.ts';
import { partyOf, withStatus } from '../models.ts';
import { picksOf, type TokenKind } from '../options.ts';
import { deployOf } from '../placement.ts';
import type { Site, Zone } from '../space/terms.ts';
import type { Model } from '../state.ts';
import { SCENARIO_RULES } from './list.ts';

/** Its triggers at `layOut` and `deployment` set it up, and the one at `gameEnd` gives its rewards. */
export interface Scenario extends Ability {
  /** FF-OBJ-0 holds for what is left out. */
  rounds?: number;
  defenderBegins?: true;
  attackerWinsTies?: true;
  /** The crews deploy in turn, and nothing lets a model start elsewhere. */
  fixedDeployment?: true;
  /** No terrain lies here. */
  clear?: Zone[];
  attackerPloys?: Abilities;
  defenderPloys?: Abilities;
  /** Its own general rules, as sources of effects. */
  rules?: Abilities;
  /** The points that follow from how things stand. */
  score(world: World, side: Side): Contribution[];
}

export function objectiveOf({ state, content }: World): Objective {
  if (state.objective === null) throw new Error('The Objective has not been settled yet.');
  return content.objectives.get(state.objective);
}

export function scenarioOf(world: World): Scenario {
  return SCENARIO_RULES[objectiveOf(world).scenario];
}

export function scenarioPloys(world: World, side: Side): string[] {
  const { attackerPloys = {}, defenderPloys = {} } = scenarioOf(world);
  return Object.keys(side === world.state.attacker ? attackerPloys : defenderPloys);
}

export function defenderOf({ state }: World): Side {
  return foeOf(state.attacker);
}

export function zonesOf(world: World, side: Side): Zone[] {
  return copy(partyOf(world, side).zones);
}

export function allZones(world: World): Zone[] {
  return [...zonesOf(world, 0), ...zonesOf(world, 1)];
}

export function setZones(play: Play, attacker: Zone[], defender: Zone[]): void {
  partyOf(play, play.state.attacker).zones = attacker;
  partyOf(play, defenderOf(play)).zones = defender;
  play.emit({ type: 'zones' });
}

/** The part of the board within so many inches of an edge. */
export function along(edge: number, inches: number): Zone {
  return { shape: 'band', edge, from: 0, inches };
}

export function opposite(bearing: number): number {
  return (bearing + 2) % 4;
}

/** Asks for the Attacker's corner or edge. */
export function chooseBearing(
  step: string,
  side: Side,
  topic: 'corner' | 'edge',
  source: string,
  bearings: number[],
): Next {
  return choose(step, side, { topic, source }, picksOf('amount', bearings));
}

/** Tokens that the sides place in turn, the Defender first (FF-OBJ-0). `site` may depend on who places. */
export function scatterOf(
  world: World,
  source: string,
  piece: TokenKind,
  count: number,
  gap: number,
  site: Site | ((side: Side) => Site),
  { side = defenderOf(world), alternate = true }: { side?: Side; alternate?: boolean } = {},
): Frame {
  const siteFor = (placer: Side) => (typeof site === 'function' ? site(placer) : copy(site));
  return frame('scatter', { side, source, piece, count, gap, sites: [siteFor(0), siteFor(1)], alternate });
}

/** A side deploys all its models in its zones. */
export function deployAll(world: World, side: Side, source: string): Frame {
  return deployOf(side, source, withStatus(world, side, 'waiting'), { inside: zonesOf(world, side) });
}

/** The Attacker deploys, and then the Defender (FF-OBJ-0). */
export function deployBoth(world: World, source: string): Next {
  return finish(deployAll(world, world.state.attacker, source), deployAll(world, defenderOf(world), source));
}

/** The other crew's models that are Out. */
export function lossesOf(world: World, side: Side): Model[] {
  return withStatus(world, foeOf(side), 'out');
}

export function championsAmong(models: readonly Model[]): Model[] {
  return models.filter(({ role }) => role === 'champion');
}

export function foeRetreats({ state }: World, side: Side): boolean {
  return state.retreating === foeOf(side);
}

export function winnerOf({ state }: World): Side | null {
  return state.outcome?.winner ?? null;
}
