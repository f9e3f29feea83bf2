import { lowest } from '../../../../engine/lists.ts';
import type { Option } from '../../rules/options.ts';
import { because, type ReasonKey } from '../normal/reasons.ts';
import type { Plan } from './plans.ts';
import type { Position } from './position.ts';
import { touches } from './sketch.ts';

/** A move that gains less than this by any one measure is made for the Turn that it uses up. */
const SLIGHT = 0.3;

export interface Motive {
  /** With its reason. */
  option: Option;
  /** The forecast's chance that the model is lost in this Round: if it did nothing now, and with the plan. */
  risk: [number, number];
  /** What it adds to the exchange of fire in the next Round, in points of Rating. */
  prospect: number;
}

/** Which part of the evaluation a plan does most for. */
export function motiveOf(position: Position, { model, option, deeds, there }: Plan): Motive {
  const fighter = position.sketch.fighterOf(model);
  const look = (done: Plan['deeds']) => {
    const { features, risks } = position.outlook(done, { risks: true });
    return { features, risk: risks?.get(model) ?? 0, errand: fighter && position.errandOf(fighter) };
  };
  const before = look(() => 0);
  const motive = (told: Option, after: typeof before): Motive => ({
    option: told,
    risk: [before.risk, after.risk],
    prospect: after.features.nextRound - before.features.nextRound,
  });
  if (!fighter || !there || option.do !== 'move') return motive(option, look(deeds));
  const { stand, actions, shot } = there;
  return position.from(fighter, stand, actions, () => {
    const after = look(deeds);
    const { goal, value = 0 } = after.errand ?? {};
    const motives: [ReasonKey, number, (number | undefined)?][] = [
      ['bide', SLIGHT],
      [goal?.why ?? 'closeIn', value - (before.errand?.value ?? 0), goal?.token],
      ['takeCover', (before.risk - after.risk) * fighter.figures.worth],
      ['regroup', (after.features.nextRound - before.features.nextRound) / 2],
    ];
    if (shot) motives.push([touches(fighter, shot.target) ? 'charge' : 'takeAim', shot.worth, shot.target.model.id]);
    const [[key, , other] = ['regroup' as const]] = lowest(motives, ([, gain]) => -gain);
    return motive(because(option, key, model, other), after);
  });
}
