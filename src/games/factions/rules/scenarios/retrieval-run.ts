import type { Asked } from '../abilities/ability.ts';
import { eachOther, tests } from '../abilities/kit.ts';
import type { Result } from '../dice.ts';
import { last } from '../effects.ts';
import { AIM, type Side } from '../fields.ts';
import { isRanged } from '../figures.ts';
import { choose, finish, goTo, type World } from '../flow.ts';
import { frame } from '../frames.ts';
import { partyOf, tokenAt, tokensOf } from '../models.ts';
import type { OptionOf } from '../options.ts';
import { thoseMaybeWithin, thoseWithin } from '../space/facts.ts';
import { gain, score } from '../stock.ts';
import { removeToken } from '../tokens.ts';
import {
  allZones,
  along,
  chooseBearing,
  defenderOf,
  deployBoth,
  foeRetreats,
  opposite,
  type Scenario,
  scatterOf,
  setZones,
} from './scenario.ts';

const HACKED = 'rules/hacked';

function terminalsNear(world: World, piece: number, inches = 1) {
  return thoseWithin(world, tokensOf(world, 'terminal'), piece, inches);
}

function isAtTerminal({ world }: Asked, piece: { id: number } | undefined): boolean {
  return !!piece && terminalsNear(world, piece.id).length > 0;
}

/** FF-OBJ-3 */
export const retrievalRun: Scenario = {
  rules: {
    hack: {
      on: {
        acting: {
          offer: 'ask',
          action: 'hack',
          when: ({ world, self }) =>
            self.side === world.state.attacker &&
            eachOther(thoseMaybeWithin(world, tokensOf(world, 'terminal'), self.id, 1)),
          run(play, cue, open) {
            last(play, cue, 'test', { amount: tokenAt(play, cue.use.other ?? 0).markers });
            return tests(3, 'I')(play, cue, open);
          },
        },
      },
      lasting: { own: { bonus: ({ effect }) => effect?.amount } },
      steps: {
        tested(play, { self, side, use: { other = 0 } }, _, { hits }: Result) {
          if (hits < 3) {
            const terminal = tokenAt(play, other);
            terminal.markers = hits > 0 ? terminal.markers + 1 : 0;
            return play.emit({ type: 'markers', other, amount: terminal.markers });
          }
          play.emit({ type: 'hacked', model: self.id, other });
          removeToken(play, other);
          score(play, side, 2, HACKED);
        },
      },
    },
  },
  defenderPloys: {
    'system-override': {
      on: {
        turnStart: {
          offer: 'ask',
          when: ({ world }) => tokensOf(world, 'terminal').some(({ markers }) => markers > 0),
          run(play) {
            for (const terminal of tokensOf(play, 'terminal')) terminal.markers = 0;
          },
        },
      },
    },
  },
  all: {
    noShooting: (asked) => isAtTerminal(asked, asked.model),
    unlucky: (asked) => isRanged(asked.weapon) && isAtTerminal(asked, asked.other),
    untargetable: ({ world, target, weapon }) =>
      target === AIM && terminalsNear(world, AIM, weapon?.traits.area).length > 0,
  },
  on: {
    layOut: { run: () => goTo('edge', frame('rollOff', {})) },
    deployment: { run: (play, { source }) => deployBoth(play, source) },
    gameEnd: {
      run(play, { source }, open) {
        const [left, side] = [tokensOf(play, 'terminal').length, defenderOf(play)];
        open.amount = partyOf(play, play.state.attacker).points.filter((each) => each.source === HACKED).length;
        gain(play, play.state.attacker, 'xp', open.amount, source);
        gain(play, side, 'xp', left, source);
        return goTo('reward', frame('spoils', { side, source, gain: 'caps', dice: left }));
      },
    },
  },
  steps: {
    edge: (_, { source }, __, winner: Side) => chooseBearing('zones', winner, 'edge', source, [2, 0]),
    zones(play, { source }, _, { amount = 0 }: OptionOf<'pick'>) {
      const edge = opposite(amount);
      setZones(play, [along(amount, 4)], [along(edge, 6)]);
      return finish(
        scatterOf(
          play,
          source,
          'terminal',
          3,
          10,
          { inside: [{ shape: 'band', edge, from: 6, inches: 12 }] },
          { alternate: false },
        ),
        scatterOf(play, source, 'search', 5, 6, { outside: allZones(play) }),
      );
    },
    reward(play, { source }, { amount }) {
      const options = [
        { do: 'pick', value: 'caps', amount: 10 } as const,
        { do: 'pick', value: 'parts', amount: 2 } as const,
      ];
      return amount > 0 ? choose('rewarded', play.state.attacker, { topic: 'reward', source }, options) : finish();
    },
    rewarded(play, { source }, open, { value, amount = 0 }: OptionOf<'pick'>) {
      gain(play, play.state.attacker, value === 'caps' ? 'caps' : 'parts', amount, source);
      open.amount -= 1;
      return goTo('reward');
    },
  },
  score(world, side) {
    const { attacker, models } = world.state;
    if (side === attacker) return [];
    if (foeRetreats(world, side)) return [{ source: 'rules/foe-retreated', amount: 5 }];
    const isLeft = models.some(
      (each) => each.side === attacker && each.role === 'champion' && ['in-play', 'reserve'].includes(each.status),
    );
    return [{ source: 'rules/no-champion-left', amount: isLeft ? 0 : 3 }];
  },
};
