import { WASTELAND } from '../../content/terms.ts';
import { foeOf, type Side } from '../fields.ts';
import { choose, finish, goTo } from '../flow.ts';
import { frame } from '../frames.ts';
import { withStatus } from '../models.ts';
import { type OptionOf, picksOf } from '../options.ts';
import { gain } from '../stock.ts';
import {
  allZones,
  championsAmong,
  chooseBearing,
  deployBoth,
  lossesOf,
  opposite,
  type Scenario,
  scatterOf,
  setZones,
  winnerOf,
} from './scenario.ts';

/** FF-OBJ-1 */
export const skirmish: Scenario = {
  on: {
    layOut: { run: () => goTo('corner', frame('rollOff', {})) },
    deployment: { run: (play, { source }) => deployBoth(play, source) },
    gameEnd: {
      run(play, { source }) {
        const winner = winnerOf(play);
        const values = play.state.location === WASTELAND ? ['caps'] : ['control', 'caps'];
        return winner === null
          ? finish()
          : choose('reward', winner, { topic: 'reward', source }, picksOf('value', values));
      },
    },
  },
  steps: {
    corner: (_, { source }, __, winner: Side) => chooseBearing('zones', winner, 'corner', source, [3, 2, 1, 0]),
    zones(play, { source }, _, { amount: corner = 0 }: OptionOf<'pick'>) {
      setZones(
        play,
        [{ shape: 'corner', corner, inches: 15 }],
        [{ shape: 'corner', corner: opposite(corner), inches: 15 }],
      );
      return finish(scatterOf(play, source, 'search', 5, 4, { outside: allZones(play) }));
    },
    reward(play, { source }, _, { value }: OptionOf<'pick'>) {
      const side = winnerOf(play) ?? 0;
      return value === 'control'
        ? gain(play, side, 'control', 1, source)
        : finish(frame('spoils', { side, source, gain: 'caps', dice: 2 }));
    },
  },
  score(world, side) {
    const losses = lossesOf(world, side);
    const champions = championsAmong(losses).length;
    return [
      { source: 'rules/champions-out', amount: 3 * champions },
      { source: 'rules/grunts-out', amount: 2 * (losses.length - champions) },
      { source: 'rules/enemies-fled', amount: withStatus(world, foeOf(side), 'fled').length },
    ];
  },
};
