import { copy } from '../../../../engine/json.ts';
import { foeOf } from '../fields.ts';
import { choose, finish, goTo, type Procedure, type World } from '../flow.ts';
import { DONE, type OptionOf } from '../options.ts';
import { scenarioOf } from '../scenarios/scenario.ts';
import { suggestPlot } from '../space/landscaping.ts';
import type { Landscape } from '../space/terms.ts';
import { sizeOf } from '../space/terrain.ts';

/** FF-HAZ-6, FF-HAZ-7 */
const BY_HAZARD = new Map<string | null, Partial<Landscape>>([
  ['barren', { majorGap: 12 }],
  ['city-ruins', { majors: 6, minors: 8 }],
]);
/** More than fit on the board. */
const MOST_PIECES = 60;

export function landscapeOf(world: World): Landscape {
  return {
    majorGap: 3,
    majors: 0,
    minors: 0,
    clear: copy(scenarioOf(world).clear ?? []),
    ...BY_HAZARD.get(world.state.hazard),
  };
}

/** FF-PREP-5. A side places one Major piece at a time, or up to two Minor ones. */
export const terrain: Procedure<'terrain'> = {
  start(play, { side, size, left }) {
    const landscape = landscapeOf(play);
    const build = { do: 'build', size, landscape } as const;
    const placed = play.state.terrain.filter((plot) => sizeOf(plot) === size).length;
    const hasRoom = play.state.terrain.length < MOST_PIECES && suggestPlot(play, build) !== undefined;
    const mayStop = !hasRoom || placed >= landscape[size === 'major' ? 'majors' : 'minors'];
    return choose('chosen', side, { topic: 'terrain', amount: left }, [
      ...(hasRoom ? [build] : []),
      ...(mayStop ? [DONE] : []),
    ]);
  },

  chosen(play, open, answer: OptionOf<'build' | 'done'>) {
    const { side, size } = open;
    const batch = size === 'major' ? 1 : 2;
    const plot = answer.do === 'build' ? answer.plot : undefined;
    const stops = !plot && open.left === batch;
    if (plot) {
      play.state.terrain = [...play.state.terrain, plot];
      play.emit({ type: 'build', side, value: size });
      open.left -= 1;
      if (open.left > 0) return goTo('start');
    }
    if (!open.last) Object.assign(open, { side: foeOf(side), left: batch, last: stops });
    else if (size === 'minor') return finish();
    // Whoever did not place the last Major piece begins with the Minor ones.
    else Object.assign(open, { side: foeOf(side), size: 'minor', left: 2, last: false });
    return goTo('start');
  },
};
