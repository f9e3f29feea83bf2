import { translator } from '../../../text/phrases.ts';
import { findEnemy } from '../rules/enemies.ts';
import type { Decision } from '../rules/game.ts';
import { isBonded } from '../rules/mode.ts';
import { enemyName, nameOf, type Reader } from '../text/names.ts';
import { QUESTIONS } from './text/questions.ts';

/** A turn's question names only what glows on the map. */
function turnWording({ state }: Reader, { options }: Decision) {
  const offers = (verb: string) => options.some((option) => option.do === verb);
  if (state.turn?.actions === 0) return offers('move') ? 'turnSteps' : 'turnSpent';
  if (!offers('move')) return 'turnHere';
  return offers('explore') ? 'turn' : 'turnMove';
}

function wordingOf(reader: Reader, decision: Decision) {
  const { topic } = decision.about;
  if (topic === 'turn') return turnWording(reader, decision);
  return topic === 'shop' && !isBonded(reader) ? 'shopPlain' : topic;
}

export function questionOf(reader: Reader, decision: Decision): string {
  const { card, enemy: serial, amount = 0 } = decision.about;
  const enemy = serial === undefined ? undefined : findEnemy(reader, serial);
  return translator(QUESTIONS, reader.language)(`ask.${wordingOf(reader, decision)}`, {
    amount,
    card: card ? nameOf(reader, card) : '',
    enemy: enemy ? enemyName(reader, enemy) : '',
  });
}
