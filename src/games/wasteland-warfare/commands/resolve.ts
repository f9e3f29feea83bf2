import { type Language, translator } from '../../../text/phrases.ts';
import type { Cell, Report, Source } from '../../commands.ts';
import { term } from '../text/terms.ts';
import { resolveSchema } from './question.ts';
import { Refusal, referee, type Verdict, WrongField } from './referee.ts';
import { WORDS } from './resolve-words.ts';

function report({ tokens, conditions, removed, lastAction, steps }: Verdict, language: Language): Report {
  const t = translator(WORDS, language);
  const { regular, radiation, suit } = tokens;
  const powerArmour = suit && {
    capacity: suit.capacity,
    damage: suit.damage,
    ...(suit.degraded && { degraded: true }),
  };
  const suitText =
    suit && (suit.degraded ? t('suitDegraded') : t('suitDamage', { damage: suit.damage, capacity: suit.capacity }));
  const rows: Cell[][] = [
    [t('regularTokens'), `${regular}`],
    [t('radiationTokens'), `${radiation}`],
    ...(suitText ? [[t('suit'), suitText]] : []),
    [t('conditions'), conditions.map((condition) => term(language, `rules.${condition}`)).join(', ') || '–'],
    [t('isRemoved'), t(removed ? 'yes' : 'no')],
    ...(removed ? [[t('lastAction'), t(lastAction ? 'yes' : 'no')]] : []),
  ];
  return {
    json: { regular, radiation, removed, lastAction, conditions, ...(powerArmour && { powerArmour }), steps },
    blocks: [
      { type: 'lines', lines: steps },
      { type: 'table', head: [t('afterwards'), ''], rows },
    ],
  };
}

export function resolve(file: Source, language: Language): Report {
  const activation = file.parse(resolveSchema(language));
  try {
    return report(referee(activation, language), language);
  } catch (error) {
    if (error instanceof WrongField) throw file.wrongField(error.path, error.message);
    if (!(error instanceof Refusal)) throw error;
    const { rule, message } = error;
    const blocks: Report['blocks'] = [{ type: 'lines', lines: [`${rule}: ${message}`] }];
    return { json: { refused: { rule, message } }, blocks, failed: true };
  }
}
