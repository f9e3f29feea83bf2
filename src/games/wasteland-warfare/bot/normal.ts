import type { Bot } from '../../../engine/game.ts';
import { at, best } from '../../../engine/lists.ts';
import { optionsTo } from '../../../engine/prompt.ts';
import type { Content } from '../content/content.ts';
import type { SpecialEffect } from '../content/terms.ts';
import { healthLeft } from '../rules/abilities.ts';
import { marketOf } from '../rules/attack.ts';
import type { World } from '../rules/flow.ts';
import type { Decision, WastelandWarfare } from '../rules/game.ts';
import { isOnField, markerAt, modelAt, scenarioOf } from '../rules/models.ts';
import { DONE, type Option, type OptionOf, YES } from '../rules/options.ts';
import { pointsPer } from './goals.ts';
import { chooseAction } from './normal/actions.ts';
import { Appraisal } from './normal/appraisal.ts';
import { boostFor } from './normal/boosts.ts';
import { chooseDeployment } from './normal/deployment.ts';
import { randomBot } from './random.ts';
import { altered, type Scene, surveyed } from './what-if.ts';

/** Roughly, in points of damage. */
const EFFECTS: Record<SpecialEffect['effect'], number> = {
  ...{ stunned: 2, onFire: 1.5, poisoned: 1.5, damage1: 1, gainAp: 1, brokenArm: 0.9, frozen: 0.8 },
  ...{ ignoreArmour1: 0.7, brokenLeg: 0.6, reduceArmour1: 0.4, removeReaction: 0.3, pushBack: 0.1 },
};

function buy({ world, model }: Scene, prompt: Decision): Option {
  const attacking = world.state.stack.findLast((open) => open.kind === 'attack');
  const victim = attacking && world.state.models[attacking.victim];
  if (!attacking || victim?.side === model.side) return DONE;
  const { effects } = marketOf(world, attacking);
  const worth = ({ effect: index }: OptionOf<'buy'>) => {
    const { effect } = at(effects, index);
    if (victim?.conditions.some((condition) => condition === effect)) return 0;
    const finishing = victim && healthLeft(world, victim) === 1 && (effect === 'ignoreArmour1' || effect === 'damage1');
    return finishing ? 9 : EFFECTS[effect];
  };
  return best(optionsTo(prompt.options, 'buy'), worth) ?? DONE;
}

/** Whoever has the best attack acts before the chance is gone. With none, the cheap models wait out the enemy. */
function urgency(world: World, appraisal: Appraisal, id: number): number {
  const model = modelAt(world, id);
  return appraisal.offence({ world, model }) + appraisal.danger({ world, model }) / 2 - model.caps / 100;
}

/** A reaction marker is kept until it buys an attack. */
function react(world: World, prompt: Decision): Option {
  const cause = modelAt(world, prompt.about.other ?? 0);
  const appraisal = new Appraisal();
  const strikes = ({ model: id }: OptionOf<'react'>) => {
    const model = modelAt(world, id);
    return isOnField(cause) && cause.side !== model.side && appraisal.bestOn({ world, model }, cause, true) > 0;
  };
  return optionsTo(prompt.options, 'react').find(strikes) ?? DONE;
}

function decideFor(scene: Scene, prompt: Decision): Option | undefined {
  const { world, model } = scene;
  const { topic, other = model.id } = prompt.about;
  const appraisal = new Appraisal();
  switch (topic) {
    case 'act': {
      const action = chooseAction(scene, prompt.options);
      return boostFor(scene, optionsTo(prompt.options, 'boost'), action) ?? action;
    }
    case 'buy':
      return buy(scene, prompt);
    case 'walk': {
      const shots = optionsTo(prompt.options, 'attack').filter((order) => appraisal.attack(scene, order) > 0);
      return best(shots, (order) => appraisal.attack(scene, order)) ?? DONE;
    }
    case 'chargeBonus':
      return best(optionsTo(prompt.options, 'bonus'), ({ die }) =>
        appraisal.bestOn(altered(scene, { chargeBonus: { target: other, dice: [die] } }), modelAt(world, other)),
      );
    case 'getaway': {
      const charger = modelAt(world, other);
      const outmatched = appraisal.bestOn({ world, model: charger }, model) > appraisal.bestOn(scene, charger);
      return outmatched ? prompt.options[0] : DONE;
    }
    case 'push':
      return DONE;
    case 'search':
      return markerAt(world, other).secret === 'danger' ? prompt.options.at(-1) : YES;
    case 'keep':
      return best(
        optionsTo(prompt.options, 'keep'),
        ({ card }) => world.content.cards.get(card).caps[world.state.prices] ?? 0,
      );
    case 'tough':
      return model.luck > 2 || healthLeft(world, model) <= 3 ? YES : DONE;
    case 'accuracy':
      return model.luck > 1 ? YES : DONE;
    case 'critical':
      return model.luck > 3 ? YES : DONE;
    default:
      return YES;
  }
}

/** Weighs each action by the exact odds, and each stand by the scenario and the enemy's guns. It looks no further. */
export function normalBot(content: Content): Bot<WastelandWarfare> {
  const blind = randomBot(content);
  return (state, prompt, random) => {
    if (state.field === null) return blind(state, prompt, random);
    const world = surveyed({ state, content });
    const { topic, model } = prompt.about;
    const first = at(prompt.options, 0);
    if (model !== undefined) return decideFor({ world, model: modelAt(world, model) }, prompt) ?? first;
    const appraisal = new Appraisal();
    switch (topic) {
      case 'deploy':
        return chooseDeployment(world, optionsTo(prompt.options, 'deploy'), random);
      case 'first': {
        // The last word is worth more than the first shot while nobody is in range, and when ground is counted.
        const waits =
          state.round === 1 ||
          (state.round === scenarioOf(world).rounds && pointsPer(world, 'ground', prompt.seat) > 0);
        return optionsTo(prompt.options, 'first').find(({ side }) => (side === prompt.seat) !== waits) ?? first;
      }
      case 'turn': {
        const going = optionsTo(prompt.options, 'ready').filter(({ go }) => go);
        return best(going, (option) => urgency(world, appraisal, option.model)) ?? first;
      }
      case 'react':
        return react(world, prompt);
      default:
        return first;
    }
  };
}
