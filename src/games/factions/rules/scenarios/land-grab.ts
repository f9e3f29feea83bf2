import { sum } from '../../../../engine/lists.ts';
import { forTheRound, sidesteps } from '../abilities/kit.ts';
import type { Result } from '../dice.ts';
import { sufferFatigue } from '../fatigue.ts';
import type { Side } from '../fields.ts';
import { controlOf, friendsInControl } from '../figures.ts';
import { finish, goTo, type World } from '../flow.ts';
import { frame, testOf } from '../frames.ts';
import { idsOf, inPlay, isEngaged, tokensOf, withStatus } from '../models.ts';
import type { OptionOf } from '../options.ts';
import { deployOf, distancesTo } from '../placement.ts';
import { fact } from '../space/fact.ts';
import { askTogether, isInZone, isWithin } from '../space/facts.ts';
import type { Model } from '../state.ts';
import { gain } from '../stock.ts';
import {
  along,
  championsAmong,
  chooseBearing,
  defenderOf,
  type Scenario,
  scatterOf,
  setZones,
  winnerOf,
  zonesOf,
} from './scenario.ts';

const ALARM = 'rules/alarm';
const HOLD = 3;

function isHolding(world: World, model: Model, token: number): boolean {
  return isWithin(world, model.id, token, HOLD);
}

/** The defending Champion whose turn it is to raise the alarm. */
function sentry(world: World, index: number): Model | undefined {
  return championsAmong(inPlay(world, defenderOf(world)))[index];
}

/** FF-OBJ-4 */
export const landGrab: Scenario = {
  attackerPloys: {
    'roll-up': {
      on: { roundStart: forTheRound() },
      lasting: {
        on: {
          acted: sidesteps(
            3,
            true,
            ({ world, self }) =>
              world.state.turn?.model === self.id &&
              !isEngaged(world, self) &&
              !isInZone(world, self.id, zonesOf(world, defenderOf(world))),
          ),
        },
      },
    },
  },
  all: { bonus: ({ world, test }) => test === ALARM && world.state.turf },
  on: {
    layOut: { run: () => goTo('corner', frame('rollOff', {})) },
    deployment: {
      run(play, { source }) {
        const { attacker } = play.state;
        return goTo(
          'grunts',
          deployOf(attacker, source, championsAmong(withStatus(play, attacker, 'waiting')), {
            inside: zonesOf(play, attacker),
          }),
        );
      },
    },
    roundStart: { when: ({ round }) => round === 1, run: () => goTo('alarm') },
    gameEnd: {
      when: ({ world }) => winnerOf(world) === world.state.attacker,
      run(play, { source }) {
        gain(play, play.state.attacker, 'control', 1, source);
        gain(play, defenderOf(play), 'control', play.state.turf ? -2 : -1, source);
      },
    },
  },
  steps: {
    corner: (_, { source }, __, winner: Side) => chooseBearing('zones', winner, 'corner', source, [3, 2, 1, 0]),
    zones(play, { source }, _, { amount: corner = 0 }: OptionOf<'pick'>) {
      const farEdge = corner === 0 || corner === 3 ? 1 : 3;
      setZones(play, [{ shape: 'arc', corner, inches: 12 }], [along(farEdge, 18)]);
      return goTo(
        'search',
        scatterOf(
          play,
          source,
          'objective',
          4,
          6,
          { inside: zonesOf(play, defenderOf(play)), edgeGap: 4 },
          { alternate: false },
        ),
      );
    },
    search: (play, { source }) =>
      finish(scatterOf(play, source, 'search', 4, 6, (side) => ({ outside: zonesOf(play, side), edgeGap: 6 }))),
    grunts(play, { source }) {
      const [attacker, defender] = [play.state.attacker, defenderOf(play)];
      const near = inPlay(play, attacker).flatMap((each): [number, number][] =>
        each.role === 'champion' ? [[each.id, controlOf(play, each)]] : [],
      );
      return finish(
        deployOf(
          attacker,
          source,
          withStatus(play, attacker, 'waiting'),
          near.length > 0 ? { near } : { inside: zonesOf(play, attacker) },
        ),
        deployOf(defender, source, withStatus(play, defender, 'waiting'), {
          near: distancesTo(tokensOf(play, 'objective'), HOLD),
        }),
      );
    },
    alarm(play, _, open) {
      const champion = sentry(play, open.amount);
      if (champion) return goTo('tested', testOf(champion.id, 2, 'P', ALARM));
      for (const model of inPlay(play, defenderOf(play)))
        if (!open.pieces.includes(model.id)) sufferFatigue(play, model, ALARM);
      return finish();
    },
    tested(play, _, open, { hits }: Result) {
      const champion = sentry(play, open.amount);
      open.amount += 1;
      if (champion && hits > 0)
        open.pieces.push(
          champion.id,
          ...idsOf(friendsInControl(play, champion).filter(({ role }) => role === 'grunt')),
        );
      return goTo('alarm');
    },
  },
  score(world, side) {
    const objectives = idsOf(tokensOf(world, 'objective'));
    askTogether(world, () =>
      objectives.flatMap((token) => inPlay(world).map(({ id }) => fact('within', token, id, HOLD))),
    );
    const holders = inPlay(world, side).filter((model) => objectives.some((token) => isHolding(world, model, token)));
    const held = { source: 'rules/ground-held', amount: sum(holders.map(({ health }) => health)) };
    if (side !== world.state.attacker) return [held];
    const empty = objectives.filter((token) => !inPlay(world).some((model) => isHolding(world, model, token)));
    return [held, { source: 'rules/ground-unguarded', amount: empty.length }];
  },
};
