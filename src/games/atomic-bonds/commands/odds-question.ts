import { z } from 'zod';
import type { Source } from '../../commands.ts';
import { enemyFigures } from '../content/schema.ts';
import { TRACK_LENGTH } from '../rules/fields.ts';
import { plainFight } from '../rules/plain-fight.ts';
import type { FightTerms } from '../rules/scoring.ts';

/** Exact fractions grow with each reroll. No survivor comes near this many. */
export const MOST_REROLLS = 20;
export const LARGEST_FIGURE = 99;

export interface FightQuestion {
  terms: FightTerms;
  rerolls: number;
  assist: boolean;
}

export interface TestQuestion {
  difficulty: number;
  rerolls: number;
}

export type Question = FightQuestion | TestQuestion;

const Figure = z.int().min(0).max(LARGEST_FIGURE);
const rerolls = z.int().min(0).max(MOST_REROLLS).default(0);

const Test = z.strictObject({ difficulty: Figure, rerolls });
const Fight = z.strictObject({
  enemy: z.strictObject(enemyFigures),
  armor: Figure.default(0),
  health: Figure.min(1).default(TRACK_LENGTH),
  rerolls,
  assist: z.boolean().default(false),
});

export function questionInFile(file: Source): Question {
  const fields = file.parse(z.looseObject({}));
  if ('difficulty' in fields && !('enemy' in fields)) return file.parse(Test);
  const { enemy, armor, health, rerolls, assist } = file.parse(Fight);
  return { terms: plainFight(enemy, armor, health), rerolls, assist };
}
