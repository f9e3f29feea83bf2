import { at } from '../../../../../engine/lists.ts';
import { tenths } from '../../../../../text/figures.ts';
import { translator } from '../../../../../text/phrases.ts';
import { handOf } from '../../../rules/agendas.ts';
import { amountOf } from '../../../rules/conditions.ts';
import { idOf } from '../../../rules/fields.ts';
import type { Decision } from '../../../rules/game.ts';
import { influenceFrom } from '../../../rules/influence.ts';
import { heldItem } from '../../../rules/items.ts';
import type { Option } from '../../../rules/options.ts';
import { currentRoll } from '../../../rules/roll.ts';
import { contextOf } from '../../../rules/scripts.ts';
import { priceOf, resaleValue } from '../../../rules/shop.ts';
import { stepsTo } from '../../../rules/team.ts';
import { campSiteWorth } from '../../camping.ts';
import { abilitiesWorth, gainWorth, improvement, keepWorth, modificationWorth } from '../../card-worth.ts';
import { deal } from '../../effect-worth.ts';
import { guessAt } from '../../encounters.ts';
import { capsWorth } from '../../mind.ts';
import { stepsFromTeam } from '../../placing.ts';
import { drawnFightProspect, testChance } from '../../prospects.ts';
import { bountiesOf } from '../../quest-errands.ts';
import { completesGoal } from '../../trading.ts';
import { objectiveWorth } from '../../turn.ts';
import { Field } from '../field.ts';
import type { Course } from '../turn.ts';
import { type Speaker, served } from './causes.ts';
import { fightOdds, inPercent, priced } from './figures.ts';
import { choiceOf } from './moves.ts';
import { REASONS } from './phrases.ts';
import { assistReasons, rollReasons } from './roll-reasons.ts';
import { turnReasons } from './turn-reasons.ts';

function placeReason(speaker: Speaker, { about: { topic } }: Decision, place: string): string {
  const t = translator(REASONS, speaker.language);
  if (topic === 'start' || topic === 'respawn') return t('arriving');
  const count = stepsTo(speaker, speaker.seat, place);
  if (topic === 'assignMarker') return t('atHand', { count });
  return topic === 'scout' ? t('scouted', { count }) : t('keptOff', { count: stepsFromTeam(speaker, place) });
}

/** Of an encounter's option it reads only the opening roll, as the bot does. */
function choiceReasons(speaker: Speaker, prompt: Decision, index: number): string[] {
  const { language, seat } = speaker;
  const choice = choiceOf(speaker, prompt, index);
  const running = speaker.state.stack.findLast((frame) => frame.kind === 'effects');
  if (running && !prompt.about.card?.startsWith('encounters/'))
    return priced(speaker, 'best', (mind) => deal(mind, choice, contextOf(speaker, running)));
  const [shown] = choice.effects;
  let chance: number | undefined;
  if (shown?.do === 'test') chance = testChance(speaker, shown.letters, amountOf(speaker, shown.difficulty, { seat }));
  if (shown?.do === 'fight') chance = drawnFightProspect(speaker, shown.enemy).chance;
  const t = translator(REASONS, language);
  const odds = chance === undefined ? [] : [t('rollChance', { chance: inPercent(chance, language) })];
  return [...priced(speaker, 'hidden', (mind) => guessAt(mind, choice)), ...odds];
}

function cardReasons(speaker: Speaker, { about: { topic } }: Decision, card: string): string[] {
  if (topic === 'perk') return priced(speaker, 'best', (mind) => abilitiesWorth(mind, mind.content.perks.get(card)));
  if (topic === 'recruit') return priced(speaker, 'best', (mind) => gainWorth(mind, card));
  return [translator(REASONS, speaker.language)('fitsBest')];
}

function yesOrNoReasons(speaker: Speaker, { about }: Decision, option: Option): string[] {
  const t = translator(REASONS, speaker.language);
  switch (about.topic) {
    case 'equip': {
      const held = speaker.me.items.findLast(({ card }) => card === idOf(about.card ?? ''));
      return held && option.do === 'yes'
        ? priced(speaker, 'better', (mind) => improvement(mind, held))
        : [t('noBetter')];
    }
    case 'consent':
      if (option.do === 'done') return [t('needed')];
      return [t(about.trade?.to === speaker.seat ? 'welcome' : 'together')];
    case 'shop':
      return [t('noDeal')];
    case 'keepModification':
      return [t('fitsNot')];
    default:
      return [t(about.topic === 'camp' ? 'nothingMore' : 'readied')];
  }
}

/** Why the strong bot answers as it does, from the figures that it went by. A sentence each. */
export function reasonsFor(speaker: Speaker, prompt: Decision, course: Course): string[] {
  const { seat, me, language } = speaker;
  const { topic } = prompt.about;
  const { option } = course;
  const t = translator(REASONS, language);
  if (topic === 'turn') return turnReasons(speaker, course);
  const roll = ['assist', 'beforeRoll', 'roll', 'setDie'].includes(topic) ? currentRoll(speaker) : undefined;
  if (roll) return (topic === 'assist' ? assistReasons : rollReasons)(speaker, roll, option);
  switch (option.do) {
    case 'place':
      return [placeReason(speaker, prompt, option.place)];
    case 'seat':
      return [t('sameOrder')];
    case 'fight': {
      const field = new Field(speaker);
      const hostile = field.hostiles.find(({ enemy }) => enemy.serial === option.enemy);
      if (topic === 'kill' || !hostile) return [t('bestKill')];
      return [t('worstFirst'), fightOdds(speaker, field.attackBy(hostile, me.place))];
    }
    case 'agenda':
      return [t('weakest', { count: influenceFrom(speaker, seat, at(handOf(speaker, seat), option.index)) })];
    case 'letter':
      return [t(me.letters.includes(option.letter) ? 'oldLetter' : 'newLetter')];
    case 'card':
      return cardReasons(speaker, prompt, idOf(option.card));
    case 'item':
      if (topic === 'attach') return [t('fitsBest')];
      return priced(speaker, 'least', (mind) => keepWorth(mind, heldItem(mind, seat, option.item)));
    case 'buy': {
      const card = idOf(option.card);
      const figures = { price: priceOf(speaker, seat, card), caps: tenths(gainWorth(speaker, card), language) };
      return [...served(speaker, (mind) => gainWorth(mind, card)), t('bargain', figures)];
    }
    case 'sell': {
      const held = heldItem(speaker, seat, option.item);
      const price = resaleValue(speaker, held.card);
      const sale = t('sale', { price, caps: tenths(keepWorth(speaker, held), language) });
      return [...served(speaker, (mind) => capsWorth(mind, price)), sale];
    }
    case 'modifications':
      return priced(speaker, 'worth', (mind) => modificationWorth(mind, option.count));
    case 'option':
      return choiceReasons(speaker, prompt, option.index);
    case 'quest':
      return priced(speaker, 'best', (mind) => objectiveWorth(mind, option), option);
    case 'placeCamp':
      return priced(speaker, 'worth', (mind) => campSiteWorth(mind, me.place, bountiesOf(mind)));
    case 'trade':
      return [t(completesGoal(speaker, option) ? 'pooled' : 'idle')];
    default:
      return yesOrNoReasons(speaker, prompt, option);
  }
}
