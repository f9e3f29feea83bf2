import { at, range } from '../../../../engine/lists.ts';
import { optionsTo } from '../../../../engine/prompt.ts';
import type { Roll } from '../../rules/frames.ts';
import type { Option } from '../../rules/options.ts';
import { fightSheet, rerollsLeft } from '../../rules/roll-figures.ts';
import { DIE_SIDES, scoreFight, VATS_DICE } from '../../rules/scoring.ts';
import { theBest } from '../best.ts';
import { prospectOf } from '../fights.ts';
import { damageCost, deathCost } from '../health.ts';
import type { Mind } from '../mind.ts';
import { boost, improveRoll, stakeOf } from '../rolling.ts';

const THROWS = range(DIE_SIDES ** VATS_DICE);
const DICE = range(VATS_DICE);

const faceOf = (thrown: number, die: number): number => Math.floor(thrown / DIE_SIDES ** die) % DIE_SIDES;

/** For each throw, the mean of these values once some dice are thrown again. */
function rethrown(values: readonly number[], dice: readonly number[]): readonly number[] {
  return dice.reduce((so, die) => {
    const unit = DIE_SIDES ** die;
    return THROWS.map((thrown) => {
      let total = 0;
      for (let face = 0; face < DIE_SIDES; face++) total += so[thrown + (face - faceOf(thrown, die)) * unit] ?? 0;
      return total / DIE_SIDES;
    });
  }, values);
}

/** A fighter weighs the kill against the wounds, where the plain advice takes any risk for a better chance to kill. */
export function weighRoll(mind: Mind, roll: Roll, options: readonly Option[]): Option {
  const { against, lead, assistant } = roll;
  const rerolls = optionsTo(options, 'reroll');
  if (against.type !== 'fight' || lead.seat !== mind.seat || rerolls.length === 0)
    return improveRoll(mind, roll, options);
  const { terms } = fightSheet(mind, roll, against);
  // An enemy that survives has to be fought again.
  const afresh = prospectOf(mind, { ...roll, lead: { ...lead, faces: [], rerolled: 0 } });
  const stake = stakeOf(mind, roll) + afresh.harm;
  const death = deathCost(mind);
  let values: readonly number[] = THROWS.map((thrown) => {
    const faces = DICE.map((die) => faceOf(thrown, die));
    const { killed, died, damage } = scoreFight(mind.content.dice, terms, faces, assistant?.faces[0] ?? null);
    return died ? -death : (killed ? stake : 0) - damageCost(mind, damage > 0 ? damage + terms.rads : 0);
  });
  const shown = lead.faces.reduce((thrown, face, die) => thrown + face * DIE_SIDES ** die, 0);
  const kept = at(values, shown);
  for (let left = rerollsLeft(mind, roll, lead) - 1; left > 0; left--) {
    const before = values;
    const choices = rerolls.map(({ dice }) => rethrown(before, dice));
    values = before.map((value, thrown) => Math.max(value, ...choices.map((choice) => choice[thrown] ?? value)));
  }
  const worth = ({ dice }: { dice: number[] }) => at(rethrown(values, dice), shown);
  const reroll = theBest(rerolls, worth);
  return worth(reroll) > kept + 1e-9 ? reroll : boost(mind, roll, options);
}
