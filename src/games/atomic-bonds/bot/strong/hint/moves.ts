import { at } from '../../../../../engine/lists.ts';
import { bearing } from '../../../../../text/compass.ts';
import { listOf, localise, translator } from '../../../../../text/phrases.ts';
import type { Choice } from '../../../content/effects.ts';
import { handOf } from '../../../rules/agendas.ts';
import { boardOf, type Position, positionOf, spaceAt } from '../../../rules/board.ts';
import { effectInProgress } from '../../../rules/effects.ts';
import { findEnemy } from '../../../rules/enemies.ts';
import { idOf, ref } from '../../../rules/fields.ts';
import type { World } from '../../../rules/flow.ts';
import type { Decision } from '../../../rules/game.ts';
import { heldItem } from '../../../rules/items.ts';
import type { Option, OptionOf, Topic } from '../../../rules/options.ts';
import { currentRoll } from '../../../rules/roll.ts';
import { survivorAt } from '../../../rules/team.ts';
import { useOf } from '../../../rules/uses.ts';
import { describeBenefit, describeGoal } from '../../../text/cards.ts';
import { faceName } from '../../../text/faces.ts';
import { enemyName, nameOf, placeName, type Reader, survivorName } from '../../../text/names.ts';
import { term } from '../../../text/terms.ts';
import { objectiveOf } from '../tasks.ts';
import { MOVES } from './phrases.ts';

/** What `done` means, where it is more than a no. */
const CLOSINGS = {
  turn: 'endTurn',
  camp: 'breakCamp',
  shop: 'leaveShop',
  roll: 'keep',
  beforeRoll: 'justRoll',
  assist: 'standBy',
  keepModification: 'none',
} as const;

const closes = (topic: Topic): topic is keyof typeof CLOSINGS => Object.hasOwn(CLOSINGS, topic);

/** The choice on the open card that an option stands for. */
export function choiceOf(world: World, { about }: Decision, index: number): Choice {
  if (about.topic === 'encounter') return at(world.content.encounters.get(idOf(about.card ?? '')).options, index);
  const running = world.state.stack.findLast((frame) => frame.kind === 'effects');
  const effect = running && effectInProgress(world, running);
  return at(effect?.do === 'choose' ? effect.options : [], index);
}

/** A column is half a tile wide, and a row is that much further. */
const middleOf = ({ column, row }: Position) => ({ x: column, y: Math.sqrt(3) * row });

/** Facedown tiles have no names, so they are told apart by where they lie from the survivor. */
export function placeCalled(reader: Reader, seat: number, place: string): string {
  const { positions } = boardOf(reader);
  const [from, to] = [survivorAt(reader, seat).place, place].map((each) => positions[positionOf(each)]);
  if (spaceAt(reader, place) || !from || !to?.pile) return placeName(reader, place);
  const { language } = reader;
  return translator(MOVES, language)(`tile.${to.pile}`, { way: bearing(middleOf(from), middleOf(to), language) });
}

/** By what it asks, as the list of goals shows it. */
export function goalCalled(reader: Reader, index: number): string {
  return describeGoal(reader, index).replace(/\.$/, '');
}

export function foeCalled(reader: Reader, serial: number): string {
  const enemy = findEnemy(reader, serial);
  if (!enemy) throw new Error(`There is no enemy ${serial}.`);
  return enemyName(reader, enemy);
}

function diceOf(reader: Reader, seat: number, { dice }: OptionOf<'reroll'>): string {
  const { content, language } = reader;
  const roll = currentRoll(reader);
  const assists = roll?.assistant?.seat === seat;
  const faces = (assists ? roll.assistant : roll?.lead)?.faces ?? [];
  const sides: readonly Parameters<typeof faceName>[0][] = assists ? content.dice.assist : content.dice.vats;
  const named = dice.map((die) =>
    translator(MOVES, language)('die', { number: die + 1, face: faceName(at(sides, at(faces, die)), language) }),
  );
  return listOf(named, language);
}

/** An answer in plain words. */
export function moveInWords(reader: Reader, prompt: Decision, option: Option): string {
  const { content, language } = reader;
  const { seat, about } = prompt;
  const t = translator(MOVES, language);
  const held = (item: number, owner = seat) => nameOf(reader, ref('items', heldItem(reader, owner, item).card));
  const offered = about.card ? nameOf(reader, about.card) : '';
  switch (option.do) {
    case 'done':
      if (about.topic === 'equip') return t('pack', { card: offered });
      return t(closes(about.topic) ? CLOSINGS[about.topic] : 'decline');
    case 'yes':
      if (about.topic === 'equip') return t('equip', { card: offered });
      return t(about.topic === 'assist' ? 'assist' : 'agree');
    case 'encounter':
    case 'camp':
    case 'placeCamp':
    case 'ready':
    case 'unpledge':
      return t(option.do);
    case 'rested':
      return t('use', { card: term(language, 'rules.rested') });
    case 'move':
    case 'travel':
    case 'explore':
    case 'place':
      return t(option.do, { place: placeCalled(reader, seat, option.place) });
    case 'fight':
      return t(about.topic === 'turn' ? 'fight' : 'enemy', { foe: foeCalled(reader, option.enemy) });
    case 'quest': {
      const text = localise(objectiveOf(reader, option).text, language);
      return t('quest', { quest: nameOf(reader, ref('quests', option.quest)), text });
    }
    case 'goal':
      return t('goal', { card: goalCalled(reader, option.index) });
    case 'option':
      return t('option', { text: localise(choiceOf(reader, prompt, option.index).text, language) });
    case 'agenda':
    case 'pledge': {
      const card = nameOf(reader, ref('agendas', at(handOf(reader, seat), option.index)));
      return t(option.do === 'pledge' ? 'pledge' : 'discard', { card });
    }
    case 'use':
      if (option.card.startsWith('survivors/'))
        return t('ability', { what: describeBenefit(reader, useOf(reader, option)) });
      return t('use', { card: nameOf(reader, option.card) });
    case 'buy':
      return t('buy', { card: nameOf(reader, option.card) });
    case 'card':
      return t('take', { card: nameOf(reader, option.card) });
    case 'equip':
    case 'sell':
      return t(option.do, { card: held(option.item) });
    case 'unequip':
      return t('pack', { card: held(option.item) });
    case 'item':
      return t(about.topic === 'attach' ? 'attach' : 'discard', { card: held(option.item) });
    case 'modifications':
      return t('modifications', { count: option.count });
    case 'reroll':
      return t('reroll', { dice: diceOf(reader, seat, option) });
    case 'setDie':
      return t('setDie', { number: option.die + 1, face: faceName(at(content.dice.vats, option.face), language) });
    case 'letter':
      return t('letter', { letter: term(language, `letter.${option.letter}`) });
    case 'seat':
      return t('seat', { who: survivorName(reader, option.seat) });
    case 'trade': {
      const who = survivorName(reader, option.to);
      if (option.item === null) return t('giveCaps', { count: option.caps, who });
      return t('giveCard', { card: held(option.item, option.from), who });
    }
  }
}
