import { at, remove, sum } from '../../../engine/lists.ts';
import { type Language, type PhraseKey, translator, type Values } from '../../../text/phrases.ts';
import type { Path } from '../../commands.ts';
import type { SkillFace } from '../content/content.ts';
import { type Condition, Price, type Ruleset, type SpecialEffect } from '../content/terms.ts';
import { aftermathOf, blowsOf, needsArmourRoll, pointsThrough, woundOf } from '../rules/damage/blows.ts';
import { CANCELS } from '../rules/damage/conditions.ts';
import { buyAll, freeEffects, type Market, type PurchaseRule, unspent, whyNotBuy } from '../rules/damage/purchase.ts';
import { passes, resultOf } from '../rules/damage/skill-test.ts';
import { isDown, mark, type Tokens, type Wound } from '../rules/damage/tokens.ts';
import { RULESETS } from '../rules/editions.ts';
import { blowSteps } from '../text/blows.ts';
import { effectName, iconNames } from '../text/names.ts';
import { term } from '../text/terms.ts';
import type { Activation, RolledAttack } from './question.ts';
import { PROHIBITIONS, type Prohibition, WORDS } from './resolve-words.ts';

/** A purchase that the rules forbid. */
export class Refusal extends Error {
  constructor(
    readonly rule: PurchaseRule,
    message: string,
  ) {
    super(message);
  }
}

/** A field that only the course of the attacks shows to be missing or wrong. */
export class WrongField extends Error {
  constructor(
    readonly path: Path,
    message: string,
  ) {
    super(message);
  }
}

export interface Verdict {
  tokens: Tokens;
  conditions: Condition[];
  removed: boolean;
  lastAction: boolean;
  steps: string[];
}

/** An activation while it is worked through. */
interface Hearing extends Verdict {
  activation: Activation;
  rules: Ruleset;
  language: Language;
  /** The attack in hand, by its place in the list. */
  index: number;
  boughtEarlier: number[];
}

function say({ steps, language, index }: Hearing, key: PhraseKey<typeof WORDS>, values?: Values): void {
  steps.push(translator(WORDS, language)(key, { attack: index + 1, ...values }));
}

function faceOf(shown: NonNullable<RolledAttack['skillDie']>): SkillFace {
  if (typeof shown === 'number') return { value: shown };
  return shown === 'x' ? { value: null } : { value: 1, icon: shown };
}

/** Every attack is checked, even one that the target does not live to see. */
function checkFields({ skill, effects, attacks }: Activation, language: Language): void {
  const t = translator(WORDS, language);
  for (const [attack, { critical, skillDie, buy }] of attacks.entries()) {
    if (!critical && skill === undefined) throw new WrongField(['skill'], t('noSkill'));
    if (!critical && skillDie === undefined) throw new WrongField(['attacks', attack, 'skillDie'], t('noSkill'));
    for (const [place, index] of buy.entries()) {
      if (index >= effects.length)
        throw new WrongField(['attacks', attack, 'buy', place], t('noSuchEffect', { index, listed: effects.length }));
    }
  }
}

function hits(hearing: Hearing, { critical, skillDie = 'x', icons }: RolledAttack): boolean {
  const { skill = 0 } = hearing.activation;
  if (critical) {
    say(hearing, 'critical');
    return true;
  }
  const face = faceOf(skillDie);
  const result = resultOf(face, icons);
  const passed = passes(skill, face, icons);
  if (result === null) say(hearing, 'x');
  else if (skill < 1) say(hearing, passed ? 'flukes' : 'hopeless', { skill });
  else {
    const lowered = `${result} (${face.value} − ${Number(face.value) - result})`;
    say(hearing, passed ? 'hits' : 'misses', { skill, result: result === face.value ? result : lowered });
  }
  return passed;
}

function pricesLeft(market: Market): Price[] {
  return unspent(market).flatMap((icon) => Price.options.filter((price) => price === icon));
}

function refusal({ language, index: attack }: Hearing, market: Market, index: number, rule: Prohibition): Refusal {
  const effect = at(market.effects, index);
  const why = translator(PROHIBITIONS, language)(rule, {
    cost: iconNames(language, effect.cost),
    left: iconNames(language, pricesLeft(market)),
    limit: effect.limit ?? 1,
  });
  const values = { attack: attack + 1, index, effect: effectName(language, effect), why };
  // A miss leaves no icon to pay with.
  return new Refusal(rule === 'missed' ? 'WW-DMG-11' : rule, translator(WORDS, language)('refused', values));
}

/** Each attack is an action of its own, with only its own icons (WW-DMG-12). */
function purchase(hearing: Hearing, { icons, critical, buy }: RolledAttack, hit: boolean): SpecialEffect[] {
  const { rules, language, boughtEarlier, activation } = hearing;
  const { effects } = activation;
  const listed: number[] = [];
  const market = { effects, icons, critical, bought: listed, earlier: { action: [], activation: boughtEarlier } };
  for (const index of buy) {
    const rule = hit ? whyNotBuy(rules, market, index) : 'missed';
    if (rule) throw refusal(hearing, market, index, rule);
    listed.push(index);
  }
  if (!hit) return [];
  const indices = buyAll(rules, market, freeEffects(effects));
  boughtEarlier.push(...indices);
  const bought = indices.map((index) => at(effects, index));
  for (const effect of bought) {
    const values = { cost: iconNames(language, effect.cost), effect: effectName(language, effect) };
    say(hearing, effect.cost.length > 0 ? 'bought' : 'free', values);
  }
  const left = pricesLeft(market);
  if (left.length > 0) say(hearing, 'unspent', { icons: iconNames(language, left) });
  return bought;
}

function takeWound(hearing: Hearing, wound: Wound): void {
  const { rules, tokens } = hearing;
  if (wound.points === 0) return;
  const { onSuit, degraded, turned, added } = mark(rules, tokens, wound);
  const rule = rules.radiationTurnsTokens ? 'WW-DMG-6' : 'WW-DMG-7';
  if (onSuit > 0) say(hearing, 'onSuit', { points: onSuit });
  if (degraded) say(hearing, 'degraded');
  if (turned > 0) say(hearing, 'turned', { count: turned });
  if (added > 0) say(hearing, wound.radiation ? 'radiation' : 'regular', { count: added, rule });
}

/** Gives the points that pass the armour. */
function meetArmour(hearing: Hearing, { icons, armourDie }: RolledAttack, effects: SpecialEffect[]): number {
  const { activation, language, index, steps } = hearing;
  const passing = blowsOf({ damage: activation.damage, icons, effects }, activation.target.armour).map((blow) => {
    const roll = needsArmourRoll(blow) ? armourDie[blow.type] : null;
    if (roll === undefined) {
      const why = translator(WORDS, language)('noArmourDie', { rating: blow.rating });
      throw new WrongField(['attacks', index, 'armourDie', blow.type], why);
    }
    const points = pointsThrough(blow, roll);
    steps.push(...blowSteps(language, { ...blow, roll, points }));
    takeWound(hearing, woundOf(blow.type, points));
    return points;
  });
  return sum(passing);
}

function afflict(hearing: Hearing, condition: Condition): void {
  const { conditions, language } = hearing;
  const name = (each: Condition) => ({ condition: term(language, `rules.${each}`) });
  const known = conditions.includes(condition);
  say(hearing, known ? 'noStacking' : 'condition', name(condition));
  if (!known) conditions.push(condition);
  const cancelled = CANCELS[condition];
  if (cancelled && remove(conditions, cancelled)) say(hearing, 'cancelled', name(cancelled));
}

function sufferEffects(hearing: Hearing, bought: SpecialEffect[], points: number): void {
  const { rules, language } = hearing;
  const { wounds, conditions, effects } = aftermathOf(rules, bought, points);
  for (const each of new Set(bought)) {
    const effect = effectName(language, { ...each, ifDamaged: false });
    const works = effects.includes(each);
    if (each.ifDamaged) say(hearing, works ? 'triggered' : 'untriggered', { effect });
    if (works && rules.instantConditions.some((condition) => condition === each.effect))
      say(hearing, 'instant', { effect });
  }
  for (const wound of wounds) takeWound(hearing, wound);
  for (const condition of conditions) afflict(hearing, condition);
}

function checkRemoval(hearing: Hearing, { luck }: RolledAttack): void {
  const { tokens, activation } = hearing;
  const { health, ready } = activation.target;
  hearing.removed = isDown(tokens, health);
  say(hearing, hearing.removed ? 'removed' : 'stays', { tokens: tokens.regular + tokens.radiation, health });
  if (!hearing.removed || !ready) return;
  hearing.lastAction = luck === true;
  say(hearing, luck === undefined ? 'unflipped' : luck ? 'lucky' : 'unlucky');
}

/** Applies the dice of one activation. Throws a `Refusal` or a `WrongField`. */
export function referee(activation: Activation, language: Language): Verdict {
  checkFields(activation, language);
  const { regular, radiation, powerArmour, conditions, health } = activation.target;
  const tokens = { regular, radiation, suit: powerArmour ? { ...powerArmour } : null };
  const hearing: Hearing = {
    ...{ activation, language, rules: RULESETS[activation.rules], index: 0, boughtEarlier: [] },
    ...{ tokens, conditions: [...new Set(conditions)], removed: isDown(tokens, health), lastAction: false, steps: [] },
  };
  for (const [index, attack] of activation.attacks.entries()) {
    hearing.index = index;
    if (hearing.removed) {
      say(hearing, 'tooLate');
      continue;
    }
    const hit = hits(hearing, attack);
    const bought = purchase(hearing, attack, hit);
    if (!hit) continue;
    sufferEffects(hearing, bought, meetArmour(hearing, attack, bought));
    checkRemoval(hearing, attack);
  }
  return { ...hearing, conditions: hearing.conditions.toSorted() };
}
