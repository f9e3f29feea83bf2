import type { Weapon } from '../content/cards.ts';
import { type Attribute, type Damage, EFFECT_DICE, type Icon, type Pool, type Skill } from '../content/terms.ts';
import { attributeOf, attributeParts, contributions, has, type Situation, statOf } from './abilities.ts';
import { AIM, type Contribution, ref, totalOf } from './fields.ts';
import type { World } from './flow.ts';
import { actOf, engagedWith, heldItem, isEngaged, modelAt, suffers, unitOf } from './models.ts';
import type { OptionOf } from './options.ts';
import type { TestSheet } from './records.ts';
import { fact } from './space/fact.ts';
import { need } from './space/facts.ts';
import type { Model } from './state.ts';

/** Every general modifier to a skill is of this size (WW-TST-5). */
const STEP = 2;
/** WW-CC-3 */
const MIGHTY = 7;

const rule = (name: string, amount: number, holds: boolean): Contribution[] =>
  holds ? [{ source: ref('rules', name), amount }] : [];

export function weaponOf({ content }: World, card: string): Weapon {
  const weapon = content.cards.get(card);
  if (weapon.kind !== 'weapon') throw new Error(`"${card}" is no weapon.`);
  return weapon;
}

/** Undefined for a skill that the model cannot try (WW-TST-1). */
export function attributeFor(world: World, model: Model, skill: Skill): Attribute | undefined {
  const handled = skill === 'search' && (actOf(world, model)?.handler ?? null) !== null;
  return unitOf(world, model).skills[skill] ?? (handled ? 'per' : undefined);
}

export function poolOf({ dice }: TestSheet): Pool {
  return Object.fromEntries(EFFECT_DICE.map((die) => [die, totalOf(dice.filter((part) => part.die === die))]));
}

function diceFrom(source: string, pool: Pool): TestSheet['dice'] {
  return EFFECT_DICE.flatMap((die) => (pool[die] ? [{ source, die, amount: pool[die] }] : []));
}

/** Any test: an attribute, and all that bears on it (WW-TST-1, WW-TST-5). */
export function testSheet(
  world: World,
  model: Model,
  attribute: Attribute,
  quick: boolean,
  situation: Situation = {},
): TestSheet {
  return {
    skill: [
      ...attributeParts(world, model, attribute),
      ...contributions(world, model, 'skill', situation),
      ...rule('quick', -STEP, quick),
      ...rule('brokenArm', -STEP, suffers(model, 'brokenArm')),
      ...rule('frozen', -STEP, suffers(model, 'frozen')),
    ],
    dice: EFFECT_DICE.flatMap((die) => contributions(world, model, die, situation).map((part) => ({ ...part, die }))),
    blanksToDamage: Math.max(0, statOf(world, model, 'blanksToDamage', situation)),
    certain: false,
  };
}

export interface AttackSheet {
  weapon: Weapon;
  test: TestSheet;
  damage: Damage;
  freeIcons: Icon[];
  /** How many things give the target cover. Any at all raise its armour. */
  cover: number;
  close: boolean;
}

export type AttackOrder = Pick<OptionOf<'attack'>, 'item' | 'target' | 'band' | 'critical' | 'quick'>;

/** The attribute that it would attack with, if it can at all. A Super Mutant may club with a gun (WW-FRC-5). */
export function attackAttribute(world: World, model: Model, weapon: Weapon, close: boolean): Attribute | undefined {
  if (weapon.primed) return weapon.primed.attribute;
  const clubbing = close && (weapon.skill === 'pistol' || weapon.skill === 'rifle') && has(world, model, 'meleeGuns');
  const skills: Skill[] = clubbing ? [weapon.skill, 'melee'] : [weapon.skill];
  return skills
    .flatMap((skill) => attributeFor(world, model, skill) ?? [])
    .sort((a, b) => attributeOf(world, model, b) - attributeOf(world, model, a))[0];
}

export function mightyDice(world: World, model: Model, { skill }: Weapon): TestSheet['dice'] {
  const mighty = skill === 'melee' && attributeOf(world, model, 'str') >= MIGHTY;
  return mighty ? diceFrom(ref('rules', 'mighty'), { black: 1 }) : [];
}

/** WW-CC-1, WW-CC-3 */
function closeCombatDice(world: World, model: Model, weapon: Weapon, target: Model): TestSheet['dice'] {
  const charged = model.chargeBonus?.target === target.id ? model.chargeBonus.dice : [];
  return [
    ...charged.flatMap((die) => diceFrom(ref('rules', 'charge'), { [die]: 1 })),
    ...mightyDice(world, model, weapon),
    ...(engagedWith(world, target).length > 1 ? diceFrom(ref('rules', 'outnumbered'), { green: 1 }) : []),
  ];
}

/** A gun in close combat works as through one cover, but not against a model that has just charged (WW-CC-4, WW-REA-4). */
function coverAgainst(world: World, model: Model, weapon: Weapon, target: number, close: boolean): number {
  if (!close) return need(world, fact('cover', model.id, target));
  const act = actOf(world, model);
  const caughtCharging =
    act?.as === 'reaction' &&
    world.state.stack.some(
      (open) =>
        open.kind === 'act' && open.model === target && open.action?.do === 'charge' && open.action.target === model.id,
    );
  return weapon.skill === 'melee' || caughtCharging ? 0 : 1;
}

/** All the figures of one attack, each with its source. Play, previews, odds and bots all start from it. */
export function attackSheet(
  world: World,
  model: Model,
  { item, target: aimedAt, band, critical, quick }: AttackOrder,
): AttackSheet {
  const weapon = weaponOf(world, heldItem(model, item).card);
  const target = aimedAt === AIM ? null : modelAt(world, aimedAt);
  const close = weapon.skill === 'melee' || isEngaged(world, model);
  const cover = coverAgainst(world, model, weapon, aimedAt, close);
  const situation = { skill: weapon.skill, band, target: aimedAt, item };
  const base = testSheet(world, model, attackAttribute(world, model, weapon, close) ?? 'str', quick, situation);
  const box = critical ? weapon.critical : undefined;
  const card = ref('cards', weapon.id);
  const skill = [
    ...base.skill,
    ...(weapon.primed && target ? [{ source: card, amount: -attributeOf(world, target, weapon.primed.against) }] : []),
    ...rule(close ? 'gunInMelee' : 'cover', -STEP * cover, cover > 0),
    ...rule('engagedTarget', STEP, !close && !!target && isEngaged(world, target)),
    ...rule('stunnedTarget', STEP, close && !!target && suffers(target, 'stunned')),
  ];
  const dice = [
    ...diceFrom(card, (band === 'long' && weapon.long ? weapon.long : weapon.short).dice),
    ...diceFrom(ref('rules', 'critical'), box?.dice ?? {}),
    ...(close && target ? closeCombatDice(world, model, weapon, target) : []),
    ...base.dice,
  ];
  // The box's damage replaces that of the first type (WW-CRT-3).
  const damage = weapon.damage.map(([type, points], printed): Damage[number] => [
    type,
    box && printed === 0 ? box.damage : points,
  ]);
  return {
    weapon,
    test: { ...base, skill, dice, certain: !!box },
    damage,
    freeIcons: box?.freeIcons ?? [],
    cover,
    close,
  };
}
