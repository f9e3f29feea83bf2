import type { Bot } from '../../../engine/game.ts';
import { at, best } from '../../../engine/lists.ts';
import { optionsTo } from '../../../engine/prompt.ts';
import { pick, type Random, seeded } from '../../../engine/random.ts';
import type { Content } from '../content/content.ts';
import { marketOf } from '../rules/attack.ts';
import { AIM } from '../rules/fields.ts';
import { EFFECT_SIDES, type World } from '../rules/flow.ts';
import type { Decision, WastelandWarfare } from '../rules/game.ts';
import { actOf, currentAct, enemiesOf, isOnField, modelAt } from '../rules/models.ts';
import { DONE, type Option, YES } from '../rules/options.ts';
import { ordersFor } from '../rules/orders.ts';
import type { Orders } from '../rules/records.ts';
import { placeInLine } from '../rules/space/placing.ts';
import { onField } from './cards/on-field.ts';
import { chooseTarget } from './cards/priorities.ts';
import { type Briefed, type Conduct, nextStep, type Step } from './cards/responses.ts';
import { chooseAttack, dares } from './cards/weapons.ts';
import { wantedDose } from './doses.ts';
import { randomBot } from './random.ts';
import { attacksOn } from './shots.ts';
import { type Scene, surveyed } from './what-if.ts';

/** The decisions that depend on where the models stand. */
export interface Senses {
  /** What costs no action. */
  chore(scene: Scene, options: readonly Option[]): Option | undefined;
  conduct(briefed: Briefed): Conduct;
  /** The next shot of a burst, if there is one. */
  walk(briefed: Briefed, previous: number | undefined): Step | undefined;
}

/** Out of turn there is no roll: a model strikes back at whomever it can. */
const OUT_OF_TURN: Orders = { face: 0, response: 'A', method: 'ranged', reckless: true, staysEngaged: true };

/** The rules roll only for the solo side. In any other seat, the turn's number stands in for the die. */
function ordersOf({ world, model }: Scene): Orders {
  const act = actOf(world, model);
  if (act?.as !== 'activation') return OUT_OF_TURN;
  if (act.orders) return act.orders;
  const { lastQuick: _, ...orders } = ordersFor(world, model, seeded(world.state.turns, model.id)(EFFECT_SIDES));
  return orders;
}

export function told(answer: Option, step: string, model?: number, subject?: number): Step {
  return { ...answer, why: { step, ...(model !== undefined && { model }), ...(subject !== undefined && { subject }) } };
}

function chore(scene: Scene, options: readonly Option[]): Option | undefined {
  const { id } = scene.model;
  for (const option of options) {
    if (option.do === 'look') return told(option, 'look', id);
    if (option.do === 'open' || option.do === 'pickUp') return told(option, 'gather', id);
  }
  return wantedDose(scene, options);
}

/** AP are ignored, but for one last quick action from V.A.T.S. (WW-AI-14). It never prepares (WW-AI-15). */
function act(scene: Scene, prompt: Decision, senses: Senses): Option {
  const { world, model } = scene;
  const { as, actions, iconsUsed } = currentAct(world);
  const orders = ordersOf(scene);
  const quick = as !== 'activation' || actions === 0;
  const spent = quick && as === 'activation' && (!orders.lastQuick || iconsUsed.length > 0);
  const options = spent ? [] : prompt.options.filter((option) => 'quick' in option && option.quick === quick);
  const free = senses.chore(scene, prompt.options);
  if (free) return free;
  if (options.length === 0) return told(DONE, 'finished', model.id);
  const recover = options.find((option) => option.do === 'recover');
  if (recover) return told(recover, 'recover', model.id);
  const conduct = senses.conduct({ ...scene, orders, options, quick });
  if (as === 'activation') return nextStep(conduct);
  const step = conduct.attack(enemiesOf(world, model), 'standing');
  return step ? { ...step, why: { ...step.why, because: 'outOfTurn' } } : told(DONE, 'noReaction');
}

/** WW-AI-14. Of two effects with as many icons, the first printed is the dearer. */
function buy({ world, model }: Scene, prompt: Decision): Step {
  const attacking = world.state.stack.findLast((open) => open.kind === 'attack');
  if (!attacking || world.state.models[attacking.victim]?.side === model.side)
    return told(DONE, 'sparesFriend', model.id);
  const { effects } = marketOf(world, attacking);
  return told(
    best(optionsTo(prompt.options, 'buy'), ({ effect }) => at(effects, effect).cost.length) ?? DONE,
    'dearest',
    model.id,
  );
}

/** A burst stays on its target for as long as that stands. */
function walk(scene: Briefed, previous: number | undefined): Step | undefined {
  const { world, model, orders } = scene;
  const shots = optionsTo(scene.options, 'attack').filter(
    (attack) => attack.target !== AIM && dares(scene, orders, attack),
  );
  const targets = enemiesOf(world, model).filter(({ id }) => shots.some(({ target }) => target === id));
  const same = targets.find(({ id }) => id === previous);
  const choice = same ? { target: same, priorities: [] } : chooseTarget(scene, orders, targets);
  const shot =
    choice &&
    chooseAttack(
      scene,
      shots.filter(({ target }) => target === choice.target.id),
    );
  if (!shot) return undefined;
  return { ...shot, why: { step: 'walk', model: model.id, subject: shot.target, priorities: choice.priorities } };
}

/** WW-AI-14 */
function follows({ response, method, reckless }: Orders): boolean {
  if (response === 'A') return method === 'close';
  return response === 'O' || response === 'D' ? reckless : true;
}

function decideFor(scene: Scene, prompt: Decision, random: Random, senses: Senses): Option {
  const { world } = scene;
  const { id } = scene.model;
  const { topic, other } = prompt.about;
  switch (topic) {
    case 'act':
      return act(scene, prompt, senses);
    case 'buy':
      return buy(scene, prompt);
    case 'walk':
      return (
        senses.walk({ ...scene, orders: ordersOf(scene), options: prompt.options, quick: false }, other) ??
        told(DONE, 'ceaseFire', id)
      );
    case 'battleCry':
      return told(YES, 'cry', id);
    case 'chargeBonus':
      return told(pick(prompt.options, random), 'randomDie', id);
    case 'push': {
      const follow = follows(ordersOf(scene));
      return told({ do: 'push', follow }, follow ? 'follow' : 'noFollow', id, other);
    }
    case 'getaway':
      return told(DONE, 'noReaction');
    case 'search':
      return told(YES, 'open', id);
    case 'keep': {
      const price = (card: string) => world.content.cards.get(card).caps[world.state.prices] ?? 0;
      return told(best(optionsTo(prompt.options, 'keep'), ({ card }) => price(card)) ?? DONE, 'keep', id);
    }
    case 'tough':
      return told(YES, 'tough', id);
    default:
      return told(DONE, 'savesLuck', id);
  }
}

/** It never prepares, but a chem may give it a reaction marker. */
function react(world: World, prompt: Decision): Step {
  const cause = modelAt(world, prompt.about.other ?? 0);
  const striker = optionsTo(prompt.options, 'react').find(({ model: id }) => {
    const model = modelAt(world, id);
    return isOnField(cause) && cause.side !== model.side && attacksOn({ world, model }, cause, true).length > 0;
  });
  return striker ? told(striker, 'react', striker.model) : told(DONE, 'noReaction');
}

function decideForSide(world: World, prompt: Decision, random: Random): Step {
  const first = at(prompt.options, 0);
  if (first.do === 'deploy') {
    const stand = placeInLine(world, modelAt(world, first.model));
    return told({ ...first, ...(stand && { at: stand }) }, 'line');
  }
  if (first.do === 'first') return told({ do: 'first', side: prompt.seat }, 'first');
  if (prompt.about.topic === 'react') return react(world, prompt);
  return told(
    pick(
      prompt.options.filter((option) => option.do !== 'ready' || option.go),
      random,
    ),
    'drawn',
  );
}

export function byCards(world: World, prompt: Decision, random: Random, senses: Senses): Option {
  const { model } = prompt.about;
  return model === undefined
    ? decideForSide(world, prompt, random)
    : decideFor({ world, model: modelAt(world, model) }, prompt, random, senses);
}

/** Plays by the models' AI cards (WW-AI-1 to WW-AI-15), and gives a reason for every answer. */
export function aiCardsBot(content: Content): Bot<WastelandWarfare> {
  const blind = randomBot(content);
  return (state, prompt, random) => {
    if (state.field === null) return told(blind(state, prompt, random), 'blind');
    return byCards(surveyed({ state, content }), prompt, random, { chore, conduct: onField, walk });
  };
}
