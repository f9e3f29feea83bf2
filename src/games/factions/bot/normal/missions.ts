import { clamped, distance, INCH, type Point } from '../../../../battlefield/measure.ts';
import { at, lowest, range, sum } from '../../../../engine/lists.ts';
import { withPerk } from '../../rules/abilities/kit.ts';
import { hungryMothmen, mothmenOf } from '../../rules/abilities/perks/cults.ts';
import { foeOf, type Side, totalOf } from '../../rules/fields.ts';
import type { World } from '../../rules/flow.ts';
import { inPlay, isEngaged, partyOf, tokensOf } from '../../rules/models.ts';
import { isMobile } from '../../rules/movement.ts';
import { testOdds } from '../../rules/odds/test-odds.ts';
import { holds } from '../../rules/queries.ts';
import { objectiveOf } from '../../rules/scenarios/scenario.ts';
import { bodyOf, MODEL_RADIUS, TOKEN_RADIUS } from '../../rules/space/bodies.ts';
import { areaOf, boxOf, isPartlyIn, MIDDLE } from '../../rules/space/zones.ts';
import type { Model, Token } from '../../rules/state.ts';
import { poolOf } from '../../rules/test.ts';
import { type Goal, MOVE } from './goals.ts';

/** One point of the Objective, in the bot's currency, which is about one point of Rating. */
export const POINT = 15;
/** What a Rummage finds, on average. */
const FIND = 6;
export const HACK = 8 * POINT;

/** From centre to centre, for a model within this many inches of a token. */
export function reachOf(inches: number): number {
  return inches * INCH + MODEL_RADIUS + TOKEN_RADIUS - 10;
}

/** How one side plays an Objective. */
export interface Mission {
  /** What the scenario adds to the worth of a model of either side. */
  bounty(model: Model): number;
  /** By model. */
  goals: Map<number, Goal[]>;
  /** How hard it seeks the Enemy out; 1 is usual. */
  zeal: number;
  /** No play could still win or draw. */
  isLost: boolean;
}

interface Briefing {
  world: World;
  side: Side;
  attacks: boolean;
  /** Its models that stand on a battlefield and can act. */
  crew: Model[];
}

function isNear(world: World, model: Model, token: Token, inches: number): boolean {
  return !!model.at && !!token.at && distance(bodyOf(world, model.id), token.at) <= reachOf(inches) + 10;
}

function goalAt(token: Token, inches: number, terms: Omit<Goal, 'at' | 'reach' | 'token'>): Goal {
  return { token: token.id, at: token.at ?? MIDDLE, reach: reachOf(inches), ...terms };
}

/** On the token itself, where its Proximity keeps every Unengaged Enemy out of reach of it. */
export function postOn(token: Token, prize: number): Goal {
  return { ...goalAt(token, 0, { why: 'guard', prize, haste: 0.25 }), reach: 0.1 * INCH };
}

/** Gives each token its nearest models that have no goal yet, `each` at most. `handicap` is a length. */
export function shareOut(
  goals: Mission['goals'],
  crew: readonly Model[],
  tokens: readonly Token[],
  each: number,
  goalFor: (model: Model, token: Token) => Goal,
  handicap = (_: Model) => 0,
): void {
  const pairs = crew
    .flatMap((model) =>
      tokens.map((token) => ({
        model,
        token,
        way: distance(model.at ?? MIDDLE, token.at ?? MIDDLE) + handicap(model),
      })),
    )
    .sort((a, b) => a.way - b.way);
  for (const _ of range(each)) {
    const served = new Set<Token>();
    for (const { model, token } of pairs) {
      if (goals.has(model.id) || served.has(token)) continue;
      served.add(token);
      goals.set(model.id, [goalFor(model, token)]);
    }
  }
}

function scored({ world }: Briefing, side: Side): number {
  return totalOf(partyOf(world, side).points);
}

/** The tokens that the Objective is about. */
export function prizesOf(world: World): Token[] {
  return [...tokensOf(world, 'objective'), ...tokensOf(world, 'terminal')];
}

export function rummageWorth(world: World): number {
  const { round, rounds } = world.state;
  // A token that one side takes is lost to the other, so its points count twice.
  return (round < rounds ? FIND : FIND / 2) + 2 * POINT * (objectiveOf(world).perRummage ?? 0);
}

/** What one more Action of a Holy Mothman is worth. */
const OFFERING = 14;
/** How many models tend the Search Token at which the Offerings are made. */
const CONGREGATION = 3;

export function offeringWorth(world: World, model: Model): number {
  return model.perks.includes('offerings') && hungryMothmen(world, model.side).length > 0 ? OFFERING : 0;
}

/** The Priest and the cheapest of the rest gather at one Search Token, unless the Objective has work for them. */
function gatherFlock(mission: Mission, { world, side, crew }: Briefing): void {
  if (!world.state.rummage || mothmenOf(world, side).length === 0) return;
  const rank = (model: Model) => (model.perks.includes('praise-be') ? 0 : model.rating);
  const flock = withPerk(crew, 'offerings')
    .filter(({ id }) =>
      (mission.goals.get(id) ?? []).every(({ why, prize }) => why === 'scavenge' && prize < 2 * OFFERING),
    )
    .sort((a, b) => rank(a) - rank(b))
    .slice(0, CONGREGATION);
  const from = flock[0]?.at;
  const [shrine] = from ? lowest(tokensOf(world, 'search'), (token) => distance(from, token.at ?? MIDDLE)) : [];
  const terms = { why: 'scavenge', prize: 2 * OFFERING, haste: 0.3, actions: 1 } as const;
  for (const model of flock)
    if (shrine) mission.goals.set(model.id, [goalAt(shrine, 1, { ...terms, deed: offeringWorth(world, model) })]);
}

function skirmish(briefing: Briefing): Mission {
  const { world, side, crew } = briefing;
  const { perRummage } = objectiveOf(world);
  const goals: Mission['goals'] = new Map();
  if (!perRummage) {
    const pointsFor = ({ role }: Model) => (role === 'champion' ? 3 : 2);
    const among = (of: Side, statuses: string[]) =>
      world.state.models.filter((model) => model.side === of && statuses.includes(model.status));
    const most = sum(among(foeOf(side), ['in-play', 'reserve', 'out', 'fled']).map(pointsFor));
    const isLost = most < sum(among(side, ['out']).map(pointsFor));
    return { bounty: (model) => POINT * pointsFor(model), goals, zeal: 1, isLost };
  }
  const [tokens, worth] = [tokensOf(world, 'search'), rummageWorth(world)];
  shareOut(goals, unengaged(world, crew), tokens, 2, (_, token) =>
    goalAt(token, 1, { why: 'scavenge', prize: worth, haste: 0.25, actions: 1, deed: worth }),
  );
  // A Dead Drop or a Nukatron could bring more Search Tokens.
  const isFinal = !world.state.parkRules && !world.state.sides.some(({ ploys }) => ploys.includes('dead-drop'));
  const isLost = isFinal && scored(briefing, side) + perRummage * tokens.length < scored(briefing, foeOf(side));
  return { bounty: () => 0, goals, zeal: 0.6, isLost };
}

function unengaged(world: World, crew: readonly Model[]): Model[] {
  return crew.filter((model) => !isEngaged(world, model));
}

const CORNERS = range(4).map((corner) => boxOf(areaOf({ shape: 'corner', corner, inches: 6 })));

/** Into the nearest corner zone. */
function getaway(from: Point): Goal {
  const nearest = at(
    lowest(CORNERS, (box) => distance(from, clamped(from, box, 0))),
    0,
  );
  return {
    why: 'carryOff',
    at: clamped(MIDDLE, nearest, 0),
    reach: MODEL_RADIUS / 2,
    covers: (point) => CORNERS.some((box) => isPartlyIn({ ...point, z: 0, radius: MODEL_RADIUS }, box)),
    prize: 12 * POINT,
    haste: 0.25,
  };
}

function stockpileRaid(briefing: Briefing): Mission {
  const { world, side, attacks, crew } = briefing;
  const tokens = tokensOf(world, 'objective');
  const [shown, hidden] = [tokens.filter((token) => !token.hidden), tokens.filter((token) => token.hidden)];
  const goals: Mission['goals'] = new Map();
  const free = unengaged(world, crew);
  for (const token of shown) {
    const home: Goal = { why: 'carryBack', at: MIDDLE, reach: 2.5 * INCH, prize: 6 * POINT, haste: 0.4 };
    const goal = { ...(attacks ? getaway(token.at ?? MIDDLE) : home), token: token.id };
    for (const model of free) if (isNear(world, model, token, 1)) goals.set(model.id, [goal]);
  }
  shareOut(goals, free, shown, 2, (_, token) => {
    const from = token.at ?? MIDDLE;
    const actions = attacks ? Math.ceil(distance(from, getaway(from).at) / MOVE) : 0;
    return goalAt(token, 1, { why: attacks ? 'fetch' : 'guard', prize: 7 * POINT, haste: 0.25, actions });
  });
  if (attacks) {
    const prize = POINT * (2 + (8 * world.state.stockpiles) / Math.max(1, hidden.length));
    shareOut(goals, free, hidden, 2, (_, token) => goalAt(token, 1, { why: 'search', prize, haste: 0.25 }));
  } else {
    // Every hidden token scores, and guards at the real ones alone would give them away.
    shareOut(goals, crew, hidden, 1, (_, token) => postOn(token, (token.real ? 3 : 2) * POINT));
  }
  const bounty = (model: Model) =>
    (model.role === 'champion' ? POINT : 0) +
    (shown.some((token) => isNear(world, model, token, 1)) ? 3 * POINT : 0) +
    (hidden.some((token) => isNear(world, model, token, 8)) && model.side === world.state.attacker ? POINT : 0);
  const champions = world.state.models.filter(({ side: of, role }) => of !== side && role === 'champion');
  const isLost = !attacks && tokens.length === 0 && champions.length + 2 < scored(briefing, foeOf(side));
  return { bounty, goals, zeal: 0.6, isLost };
}

/** What one try at a terminal is worth. A marker is a step toward the next. */
export function hackWorth(world: World, model: Model, { markers }: Token): number {
  const pool = poolOf(world, 3 + markers, { model, stat: 'I', test: 'rules/hack' });
  const share = (hits: number) => (hits >= 3 ? 1 : hits > 0 ? 0.15 : -0.1 * markers);
  return HACK * sum(testOdds(pool).hits.map(([hits, chance]) => share(hits) * chance.valueOf()));
}

export function hackGoal(world: World, model: Model, token: Token): Goal {
  const deed = hackWorth(world, model, token);
  return goalAt(token, 1, { why: 'toTerminal', prize: 2 * deed, haste: 0.3, actions: 1, deed });
}

function retrievalRun(briefing: Briefing): Mission {
  const { world, attacks, crew } = briefing;
  const { attacker } = world.state;
  const terminals = tokensOf(world, 'terminal');
  const goals: Mission['goals'] = new Map();
  const hackers = crew.filter((model) => !holds(world, 'noAction', { model, action: 'hack' }));
  const champions = inPlay(world, attacker).filter(({ role }) => role === 'champion');
  const points = scored(briefing, attacker);
  // The Defender scores 3 at most, so two hacks settle it.
  const isOpen = points < 3;
  if (attacks)
    shareOut(
      goals,
      hackers,
      terminals,
      2,
      (model, token) => hackGoal(world, model, token),
      ({ special }) => (6 - special.I) * 2 * INCH,
    );
  else {
    // A guard on a terminal cannot shoot, so that post is for cheap models.
    const cost = ({ rating }: Model) => 0.3 * INCH * rating;
    shareOut(goals, crew, terminals, 1, (_, token) => postOn(token, 8 * POINT), cost);
  }
  const bounty = (model: Model) => {
    if (model.side !== attacker) return 0;
    const steps = [1, 9].filter((inches) => terminals.some((token) => isNear(world, model, token, inches))).length;
    const threat = attacks ? 0 : (steps * POINT * model.special.I) / 2;
    return threat + (isOpen && model.role === 'champion' ? 3 * POINT + (6 * POINT) / (champions.length || 1) : 0);
  };
  // With 5 points for the Attacker's Retreat, the Defender has hope until all three are hacked.
  return { bounty, goals, zeal: 1, isLost: !attacks && points > 5 };
}

function landGrab({ world, attacks, crew }: Briefing): Mission {
  const tokens = tokensOf(world, 'objective');
  const goalsOf = ({ health, at: stand }: Model) =>
    tokens
      .map((token) => goalAt(token, 3, { why: 'hold', prize: 2 * POINT * health, haste: 0.15 }))
      .sort((a, b) => distance(a.at, stand ?? MIDDLE) - distance(b.at, stand ?? MIDDLE))
      .slice(0, 3);
  return {
    bounty: ({ health }) => 1.5 * POINT * health,
    goals: new Map(crew.map((model) => [model.id, goalsOf(model)])),
    zeal: attacks ? 0.7 : 0.3,
    isLost: false,
  };
}

function rumble({ world }: Briefing): Mission {
  const isProven = world.state.sides.some(({ points }) => points.some(({ source }) => source === 'rules/mettle'));
  const bounty = ({ rating }: Model) => POINT * (1 + (isProven ? 0 : rating / 12));
  return { bounty, goals: new Map(), zeal: 1, isLost: false };
}

function ambush(): Mission {
  return { bounty: () => 3 * POINT, goals: new Map(), zeal: 1, isLost: false };
}

const MISSIONS = {
  skirmish,
  'stockpile-raid': stockpileRaid,
  'retrieval-run': retrievalRun,
  'land-grab': landGrab,
  rumble,
  ambush,
};

export function missionOf(world: World, side: Side): Mission {
  const crew = inPlay(world, side).filter(
    (model) => model.at && isMobile(world, model) && !holds(world, 'untouchable', { model }),
  );
  const briefing = { world, side, attacks: world.state.attacker === side, crew };
  const mission = MISSIONS[objectiveOf(world).scenario](briefing);
  gatherFlock(mission, briefing);
  const worth = rummageWorth(world);
  if (world.state.rummage)
    shareOut(mission.goals, crew, tokensOf(world, 'search'), 1, (_, token) =>
      goalAt(token, 1, { why: 'scavenge', prize: worth / 2, haste: 0.5, actions: 1, deed: worth }),
    );
  return mission;
}
