import { sum } from '../../../../engine/lists.ts';
import type { Abilities, Ability } from '../abilities/ability.ts';
import type { Result } from '../dice.ts';
import { dispel } from '../effects.ts';
import { recoverFatigue } from '../fatigue.ts';
import { foeOf, SIDES, type Side } from '../fields.ts';
import { choose, facesOf, finish, goTo, type Next, type Play, roll, type World } from '../flow.ts';
import { type FrameOf, frame, testOf } from '../frames.ts';
import { EXHAUSTED, enemiesOf, idsOf, inPlay, isInPlay, modelAt, modelsAt, partyOf, withStatus } from '../models.ts';
import { shiftOf } from '../movement.ts';
import { DONE, modelPicks, type OptionOf, type Picked } from '../options.ts';
import { deployOf, distancesTo } from '../placement.ts';
import type { Zone } from '../space/terms.ts';
import type { Model } from '../state.ts';
import { gain, score } from '../stock.ts';
import {
  along,
  chooseBearing,
  defenderOf,
  lossesOf,
  opposite,
  type Scenario,
  scatterOf,
  setZones,
  winnerOf,
  zonesOf,
} from './scenario.ts';

const SOURCE = 'objectives/rumble';
export const METTLE = 'rules/mettle';
export const SPECTATOR = 'rules/spectator';
export const TEAM_RATING = 120;
export const METTLE_RATING = 60;

function killZone(): Zone[] {
  return [{ shape: 'circle', inches: 5 }];
}

function ratingOf(models: readonly Model[]): number {
  return sum(models.map(({ rating }) => rating));
}

function spectatorsOf(world: World, side?: Side): Model[] {
  const watching = world.state.effects.flatMap(({ source, model }) => (source === SPECTATOR ? [model] : []));
  return inPlay(world, side).filter(({ id }) => watching.includes(id));
}

function hasMettle(world: World, side: Side): boolean {
  return partyOf(world, side).points.some(({ source }) => source === METTLE);
}

/** The frame's `pieces` are both teams, and its `amount` is the side that is choosing or placing. */
function sideIn({ amount }: FrameOf<'ability'>): Side {
  return amount === 0 ? 0 : 1;
}

function teamOf(world: World, { pieces }: FrameOf<'ability'>, side: Side): Model[] {
  return modelsAt(world, pieces).filter((model) => model.side === side);
}

/** A model that a Perk or a Ploy holds back counts toward the team like any other. */
function unpicked(world: World, { pieces }: FrameOf<'ability'>, side: Side): Model[] {
  return [...withStatus(world, side, 'waiting'), ...withStatus(world, side, 'reserve')].filter(
    ({ id }) => !pieces.includes(id),
  );
}

function sideline({ state }: Play, model: Model, side: Side): void {
  model.fatigue = EXHAUSTED;
  state.effects.push({ source: SPECTATOR, side, model: model.id, until: 'game', since: state.turns });
}

function pickTeam(play: Play, open: FrameOf<'ability'>): Next {
  const side = sideIn(open);
  const team = teamOf(play, open, side);
  const amount = Math.max(0, TEAM_RATING - ratingOf(team));
  const rest = unpicked(play, open, side);
  // Our ruling: if every model is over the limit, the one with the lowest Rating fights alone.
  const most = team.length > 0 ? amount : Math.max(amount, Math.min(...rest.map(({ rating }) => rating)));
  const options = modelPicks(rest.filter(({ rating }) => rating <= most));
  return choose(
    'joined',
    side,
    { topic: 'team', source: SOURCE, amount },
    team.length > 0 || options.length === 0 ? [...options, DONE] : options,
  );
}

const rules: Abilities = {
  spectator: {
    lasting: {
      own: { noActivation: true, noAction: true, noRecovery: true, untouchable: true, aloof: true },
      opposing: { untargetable: true },
    },
  },
};

const ploys: Abilities = {
  'creep-up': {
    on: {
      turnStart: {
        offer: 'ask',
        when: ({ world, side }) => spectatorsOf(world, side).length > 0,
        run: (play, { side, source }) =>
          finish(shiftOf(side, source, spectatorsOf(play, side), { inches: 3, engages: false })),
      },
    },
  },
};

const setUp: Ability['steps'] = {
  edge: (_, __, ___, winner: Side) => chooseBearing('zones', winner, 'edge', SOURCE, [3, 1]),
  zones(play, _, __, { amount: edge = 1 }: OptionOf<'pick'>) {
    setZones(play, [along(edge, 18)], [along(opposite(edge), 18)]);
    return finish(scatterOf(play, SOURCE, 'search', 4, 2, { inside: killZone() }));
  },
  joined(play, _, open, answer: Picked) {
    if (answer.do === 'pick') open.pieces.push(answer.model ?? 0);
    else open.amount = foeOf(sideIn(open));
    return answer.do === 'done' && open.amount === play.state.attacker ? goTo('place') : pickTeam(play, open);
  },
  place(play, _, open) {
    const unplaced = (side: Side) => idsOf(teamOf(play, open, side).filter(({ status }) => status === 'waiting'));
    const side = unplaced(sideIn(open)).length > 0 ? sideIn(open) : foeOf(sideIn(open));
    const pieces = unplaced(side);
    if (pieces.length === 0) return goTo('spectate');
    // The first to finish has the Initiative.
    if (pieces.length === 1 && unplaced(foeOf(side)).length > 0) play.state.initiative = side;
    open.amount = foeOf(side);
    const site = { inside: zonesOf(play, side), outside: killZone(), apart: distancesTo(enemiesOf(play, side), 8) };
    return goTo('place', frame('place', { side, source: SOURCE, topic: 'deploy', pieces, site, need: 'required' }));
  },
  spectate(play, _, open) {
    const deployments = [play.state.attacker, defenderOf(play)].map((side) => {
      const rest = unpicked(play, open, side);
      for (const model of rest) sideline(play, model, side);
      return deployOf(side, SPECTATOR, rest, { inside: zonesOf(play, side), byEdge: 2 });
    });
    open.amount = play.state.models.length;
    return goTo('brought', ...deployments);
  },
  /** A Spectator's Dog watches too. */
  brought(play, _, { amount }) {
    for (const side of SIDES)
      for (const model of inPlay(play, side)) if (model.id >= amount) sideline(play, model, side);
  },
};

/** FF-OBJ-5 */
export const rumble: Scenario = {
  fixedDeployment: true,
  clear: killZone(),
  rules,
  attackerPloys: ploys,
  defenderPloys: ploys,
  all: { rummageDice: 1 },
  on: {
    layOut: { run: () => goTo('edge', frame('rollOff', {})) },
    deployment: {
      run(play, _, open) {
        open.amount = play.state.attacker;
        return pickTeam(play, open);
      },
    },
    out: {
      when: ({ world }) =>
        !SIDES.some((side) => hasMettle(world, side)) &&
        SIDES.some((side) => ratingOf(lossesOf(world, side)) >= METTLE_RATING),
      run(play, _, open) {
        const side = SIDES.find((each) => ratingOf(lossesOf(play, each)) >= METTLE_RATING) ?? 0;
        play.emit({ type: 'mettle', side });
        score(play, side, 5, METTLE);
        open.pieces = idsOf(spectatorsOf(play));
        dispel(play, ({ source }) => source === SPECTATOR);
        return goTo('rouse');
      },
    },
    scoring: { when: ({ world }) => world.state.retreating !== null, run: () => roll('routed', 1) },
    gameEnd: {
      run(play) {
        const side = winnerOf(play);
        for (const proven of SIDES.filter((each) => hasMettle(play, each))) gain(play, proven, 'recruits', 1, METTLE);
        if (side === play.state.attacker) gain(play, side, 'control', 2, SOURCE);
        return side === null ? finish() : finish(frame('spoils', { side, source: SOURCE, gain: 'caps', dice: 4 }));
      },
    },
  },
  steps: {
    ...setUp,
    rouse(play, _, open) {
      const next = modelsAt(play, open.pieces).find(isInPlay);
      open.pieces = open.pieces.filter((id) => id !== next?.id);
      open.amount = next?.id ?? 0;
      return next ? goTo('roused', testOf(next.id, 2, 'I', METTLE)) : finish();
    },
    roused(play, _, { amount }, { hits }: Result) {
      if (hits > 0) recoverFatigue(play, modelAt(play, amount), METTLE);
      return goTo('rouse');
    },
    routed(play, _, __, rolled: number[]) {
      const [side, faces] = [foeOf(play.state.retreating ?? 0), facesOf(rolled)];
      play.emit({ type: 'dice', side, source: 'rules/foe-retreated', faces });
      score(play, side, sum(faces), 'rules/foe-retreated');
    },
  },
  score: (world, side) => [{ source: 'rules/enemies-out', amount: lossesOf(world, side).length }],
};
