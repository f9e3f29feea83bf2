import { builtInContent as content } from '../src/games/wasteland-warfare/content/built-in.ts';
import { EDITIONS } from '../src/games/wasteland-warfare/content/terms.ts';
import { diceOf } from '../src/games/wasteland-warfare/rules/damage/skill-test.ts';
import { attackOdds } from '../src/games/wasteland-warfare/rules/odds/attack-odds.ts';
import { DISTANCES, type Matchup, stage, weaponsIn } from '../src/games/wasteland-warfare/rules/odds/matchup.ts';
import { attackSheet, poolOf } from '../src/games/wasteland-warfare/rules/sheets.ts';
import type { Subject } from './subject.ts';

/** Each weapon with all the dice that cards can add, at a low skill, against the highest armour. */
function matchups(): Matchup[] {
  const asked = weaponsIn(content).flatMap(({ id: weapon }) =>
    DISTANCES.flatMap((distance) =>
      EDITIONS.flatMap((edition) => [false, true].map((critical) => ({ weapon, distance, edition, critical }))),
    ),
  );
  return asked.flatMap((some) => {
    const attackerCards = [some.distance === 'long' ? 'hunter' : 'brawler', 't-60-power-armor', 'hardened-receiver'];
    const candidates = content.units.all.map(
      ({ id: attacker }): Matchup => ({
        ...{ ...some, attacker, attackerCards, prices: 'wave9', cover: 1, quick: true },
        ...{ target: 'paladin', targetCards: ['t-60-power-armor'], regular: 1, radiation: 0, suitDamage: 2 },
      }),
    );
    return candidates.find((matchup) => !stage(content, matchup).obstacle) ?? [];
  });
}

/** A copy of the dice has no remembered answers. In close combat the target is charged and outnumbered. */
function time(matchup: Matchup): { milliseconds: number; dice: number } {
  const { world, model, order, target, sheet } = stage({ ...content, dice: structuredClone(content.dice) }, matchup);
  if (sheet.close) {
    model.chargeBonus = { target: target.id, dice: ['black', 'green'] };
    world.state.contacts.push([model.id, target.id]);
  }
  const start = performance.now();
  attackOdds(world, model, order);
  const milliseconds = performance.now() - start;
  return { milliseconds, dice: diceOf(poolOf(attackSheet(world, model, order).test)).length };
}

export const wastelandWarfare: Subject<Matchup> = {
  attacks: matchups,
  time: (matchup) => time(matchup).milliseconds,
  describe: (matchup) =>
    `${matchup.weapon}, ${matchup.edition}${matchup.critical ? ', critical' : ''}, ${time(matchup).dice} effect dice`,
};
