import type { Pack } from '../../../host/packs.ts';
import { atRealTable } from '../../../host/real-table/edition.ts';
import type { TableRules } from '../../../host/real-table/shapes.ts';
import { contentWith } from '../content/packed.ts';
import { edition as onScreen } from '../edition.ts';
import type { Factions } from '../rules/game.ts';
import { takeAnswer } from './answers.ts';
import { correct } from './correct.ts';
import { rollingSide } from './rolls.ts';
import { Correction, TABLE_GAME } from './shapes.ts';
import { ORDERED, PLACED } from './solo/order.ts';
import { tellCorrection } from './words.ts';

function rulesWith(packs: readonly Pack[]): TableRules<Factions, Correction> {
  const content = contentWith(packs);
  return {
    id: TABLE_GAME,
    soloBots: ['normal'],
    configure: (config) => ({ ...config, layout: null }),
    roller: (state) => rollingSide({ state, content }),
    needsEyes: ({ about }) => ['facts', ...ORDERED, ...PLACED].includes(about.topic),
    around: (state, answer, take) => takeAnswer({ state, content }, answer, take),
    correction: Correction,
    correct: (state, correction) => correct(content, state, correction),
    tellCorrection: (state, correction, language) => tellCorrection({ state, content, language }, correction),
  };
}

export const edition = atRealTable(onScreen, rulesWith);
