import { forgetAll } from '../src/dice/remembered.ts';
import { builtInContent as content } from '../src/games/factions/content/built-in.ts';
import { diceOf } from '../src/games/factions/rules/dice.ts';
import { type Matchup, oddsOf, stage, weaponsIn } from '../src/games/factions/rules/odds/matchup.ts';
import type { Subject } from './subject.ts';

const CALLS = 1000;

/** Each weapon with all its modifications, in the hands of a boosted and supported Boss, against a Harmed Paladin. */
function attacks(): Matchup[] {
  return weaponsIn(content).map(({ id, mods }) => ({
    ...{ attacker: 'raiders-boss', weapon: id, mods: [...mods.keys()], chems: ['psycho', 'day-tripper'] },
    ...{ perks: ['four-leaf-clover', 'better-criticals'], inches: 1, wideOpen: true, supporters: 3, aim: true },
    ...{ moved: true, above: false, burst: false, target: 'brotherhood-paladin', targetPerks: ['toughness'] },
    ...{ harm: 3, injuries: 0 },
  }));
}

function timeOf(matchup: Matchup, calls: number): number {
  const staged = stage(content, matchup);
  const start = performance.now();
  for (let call = 0; call < calls; call++) oddsOf(staged);
  return (performance.now() - start) / calls;
}

export const factions: Subject<Matchup> = {
  attacks,
  time(matchup) {
    forgetAll();
    return timeOf(matchup, 1);
  },
  timeAgain: (matchup) => timeOf(matchup, CALLS),
  describe(matchup) {
    const { pool, weapon } = oddsOf(stage(content, matchup));
    const { luck, standard } = diceOf(pool);
    return `${weapon.id}, ${luck} Luck Dice and ${standard} Standard Dice, ${Object.keys(weapon.criticals).join(' or ')}`;
  },
};
