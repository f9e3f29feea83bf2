import Fraction from 'fraction.js';
import { memoryByDice } from '../../../../dice/remembered.ts';
import type { Dice } from '../../content/content.ts';
import type { Icon } from '../../content/terms.ts';
import { has, healthOf, rulesFor } from '../abilities.ts';
import { armourAgainst } from '../armour.ts';
import type { Strike } from '../damage/blows.ts';
import { AIM, totalOf } from '../fields.ts';
import type { World } from '../flow.ts';
import { actOf, boughtWith, modelAt } from '../models.ts';
import type { TestSheet } from '../records.ts';
import { type AttackOrder, type AttackSheet, attackSheet, poolOf } from '../sheets.ts';
import type { Model } from '../state.ts';
import { armourRolls, type Defender, endingsWith, harmless, harmOdds } from './harm.ts';
import { hitsOf, type Test } from './hits.ts';
import { type AttackOdds, type Shot, shotOdds } from './shot.ts';

export type { AttackOdds };

const MOST_REMEMBERED = 5000;

/** Bots and dragging ask the same few questions over and over. */
function remembered<Question, Answer>(
  work: (dice: Dice, question: Question) => Answer,
): (dice: Dice, question: Question) => Answer {
  const memory = memoryByDice<Answer>(MOST_REMEMBERED);
  return (dice, question) => memory(dice, JSON.stringify(question), () => work(dice, question));
}

const knownShot = remembered(shotOdds);
const knownTest = remembered((dice, test: Test): Fraction => {
  const { all, passed } = hitsOf(dice, test, {});
  return new Fraction(passed, all);
});

function testOf(sheet: TestSheet): Test {
  const { skill, blanksToDamage, certain } = sheet;
  return { skill: totalOf(skill), pool: poolOf(sheet), blanksToDamage, certain };
}

function defenderOf(
  world: World,
  model: Model,
  strike: Pick<Strike, 'damage' | 'lowerArmour'>,
  cover: boolean,
): Defender {
  const { regular, radiation, suit } = model;
  const health = healthOf(world, model);
  return {
    rules: rulesFor(world, model),
    armour: armourAgainst(world, model, strike, cover).ratings,
    tokens: { regular, radiation, suit },
    health,
    degradedHealth: suit ? healthOf(world, { ...model, suit: { ...suit, degraded: true } }) : health,
    ignoresPoison: has(world, model, 'ignoresPoison'),
  };
}

/** The chance that a test passes, with no luck spent. */
export function testChance(dice: Dice, sheet: TestSheet): Fraction {
  return knownTest(dice, testOf(sheet));
}

/** What a hit does, once its effects are bought. */
export function strikeOdds(world: World, target: Model, strike: Strike, cover: boolean): Omit<AttackOdds, 'hit'> {
  const { dice } = world.content;
  const endings = endingsWith(dice, defenderOf(world, target, strike, cover), strike)(strike.icons);
  return harmOdds([[endings, 1n]], armourRolls(dice, strike.damage.length));
}

/** A blast spreads from its target, so nothing stands between the two (WW-SHT-8). */
export function isArmourCovered({ cover, weapon }: AttackSheet): boolean {
  return cover > 0 && !weapon.area;
}

/** The figures of one shot at a model. */
export function shotOf(world: World, model: Model, order: AttackOrder): Shot {
  const sheet = attackSheet(world, model, order);
  const { weapon, damage, freeIcons } = sheet;
  const attacking = world.state.stack.findLast((open) => open.kind === 'attack');
  // The next shot of a burst is being chosen, or waits for its dice.
  const walking =
    attacking?.model === model.id && ['walked', 'rolled'].includes(attacking.step) ? attacking : undefined;
  const walked = Array<Icon>(walking?.victim === order.target ? walking.streak : 0).fill('reduce');
  const activation = boughtWith(actOf(world, model), order.item);
  const strike = {
    damage,
    icons: [...freeIcons, ...walked],
    bonus: weapon.targetBonus,
    lowerArmour: weapon.lowerArmour,
  };
  return {
    rules: rulesFor(world, model, order.item),
    test: testOf(sheet.test),
    strike,
    market: {
      effects: weapon.effects,
      critical: order.critical,
      earlier: { action: walking?.earlier ?? [], activation },
    },
    buying: 'best',
    defender: defenderOf(world, modelAt(world, order.target), strike, isArmourCovered(sheet)),
  };
}

/**
 * One shot, with no luck spent and the effects bought that do the most damage. A hit counts as landing on the target,
 * even in a melee (WW-SHT-6), and a miss as harmless, even if it scatters. A shot at a point has only its `hit`.
 */
export function attackOdds(world: World, model: Model, order: AttackOrder): AttackOdds {
  const { dice } = world.content;
  if (order.target !== AIM) return knownShot(dice, shotOf(world, model, order));
  const hit = testChance(dice, attackSheet(world, model, order).test);
  return { hit, ...harmOdds([[harmless(false, 1), 1n]], 1n) };
}
