import type { Bot } from '../../../engine/game.ts';
import { at } from '../../../engine/lists.ts';
import { optionsTo } from '../../../engine/prompt.ts';
import type { Random } from '../../../engine/random.ts';
import type { Content } from '../content/content.ts';
import { effectInProgress } from '../rules/effects.ts';
import { findEnemy, foeOf } from '../rules/enemies.ts';
import { idOf } from '../rules/fields.ts';
import type { Roll } from '../rules/frames.ts';
import type { AtomicBonds, Decision } from '../rules/game.ts';
import { DONE, type Option, type Topic, YES } from '../rules/options.ts';
import { currentRoll } from '../rules/roll.ts';
import { contextOf } from '../rules/scripts.ts';
import { weakestAgenda } from './ambitions.ts';
import { theBest } from './best.ts';
import { linger } from './camping.ts';
import { abilitiesWorth, gainWorth } from './card-worth.ts';
import { deal } from './effect-worth.ts';
import { guessAt } from './encounters.ts';
import { attach, equipNewCard, giveUp, keepModification, letterWorth } from './gear.ts';
import { type Mind, mindOf } from './mind.ts';
import { forArriving, forEnemy, forMarker, forScouting, type Placing } from './placing.ts';
import { attackCost, killWorth } from './prospects.ts';
import { bountiesOf } from './quest-errands.ts';
import { assist, boost, improveRoll, setDie } from './rolling.ts';
import { transact } from './shopping.ts';
import { consents } from './trading.ts';
import { objectiveWorth, takeTurn } from './turn.ts';

export type Answer = (mind: Mind, prompt: Decision, random: Random) => Option;

const cardOf = ({ about }: Decision): string => idOf(about.card ?? '');

/** Up to 3 caps' worth, so that close calls in the story go different ways in different games. */
const whim = (random: Random): number => random(300) / 100;

function byPlace(suits: Placing): Answer {
  return (mind, { options }) => theBest(optionsTo(options, 'place'), ({ place }) => suits(mind, place));
}

function byRoll(decide: (mind: Mind, roll: Roll, options: readonly Option[]) => Option): Answer {
  return (mind, { options }) => {
    const roll = currentRoll(mind);
    if (!roll) throw new Error('There is no roll to decide on.');
    return decide(mind, roll, options);
  };
}

const chooseBranch: Answer = (mind, { options }, random) => {
  const running = mind.state.stack.findLast((frame) => frame.kind === 'effects');
  const effect = running && effectInProgress(mind, running);
  if (!running || effect?.do !== 'choose') throw new Error('No card is offering a choice.');
  const context = contextOf(mind, running);
  const hidden = running.script.startsWith('encounters/');
  return theBest(optionsTo(options, 'option'), ({ index }) => {
    const choice = at(effect.options, index);
    return (hidden ? guessAt(mind, choice) : deal(mind, choice, context)) + whim(random);
  });
};

export const ANSWERS: Record<Topic, Answer> = {
  turn: (mind, { options }) => takeTurn(mind, options),
  start: byPlace(forArriving),
  respawn: byPlace(forArriving),
  assignEnemy: byPlace(forEnemy),
  replace: byPlace(forEnemy),
  route: byPlace(forEnemy),
  assignMarker: byPlace(forMarker),
  scout: byPlace(forScouting),
  // It keeps the order of play that the table is used to.
  firstPlayer: (_, { options }) => at(options, 0),

  // The worst enemy first, while there is health to take its blow.
  fightOrder: (mind, { options }) => theBest(optionsTo(options, 'fight'), ({ enemy }) => attackCost(mind, enemy)),
  kill: (mind, { options }) =>
    theBest(optionsTo(options, 'fight'), (option) => {
      const enemy = findEnemy(mind, option.enemy);
      return enemy ? killWorth(mind, foeOf(mind, enemy)) + attackCost(mind, enemy.serial) : 0;
    }),
  handLimit: (mind, { options }) => weakestAgenda(mind, options),
  assist: byRoll(assist),
  beforeRoll: byRoll(boost),
  roll: byRoll(improveRoll),
  setDie: byRoll(setDie),

  letter: (mind, { options }) => theBest(optionsTo(options, 'letter'), ({ letter }) => letterWorth(mind, letter)),
  perk: (mind, { options }) =>
    theBest(optionsTo(options, 'card'), ({ card }) => abilitiesWorth(mind, mind.content.perks.get(idOf(card)))),
  equip: (mind, prompt) => equipNewCard(mind, cardOf(prompt)),
  overload: (mind, { options }) => giveUp(mind, options),
  pay: (mind, { options }) => giveUp(mind, options),
  shop: (mind, { options }) => transact(mind, options),
  recruit: (mind, { options }) => theBest(optionsTo(options, 'card'), ({ card }) => gainWorth(mind, idOf(card))),
  keepModification: (mind, { options }) => keepModification(mind, options),
  attach: (mind, prompt) => attach(mind, cardOf(prompt), prompt.options),

  encounter(mind, prompt, random) {
    const choices = mind.content.encounters.get(cardOf(prompt)).options;
    return theBest(
      optionsTo(prompt.options, 'option'),
      ({ index }) => guessAt(mind, at(choices, index)) + whim(random),
    );
  },
  choose: chooseBranch,
  objective: (mind, { options }) => theBest(optionsTo(options, 'quest'), (option) => objectiveWorth(mind, option)),

  camp: (mind, prompt) => linger(mind, prompt, bountiesOf(mind)),
  consent: (mind, { about }) => (about.trade && consents(mind, about.trade) ? YES : DONE),
  readyCost: () => YES,
};

/** Weighs everything in caps, and goes for what brings most for each action (docs/balance.md). */
export function normalBot(content: Content): Bot<AtomicBonds> {
  return (state, prompt, random) =>
    ANSWERS[prompt.about.topic](mindOf({ state, content }, prompt.seat), prompt, random);
}
