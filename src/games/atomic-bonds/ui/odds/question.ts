import { z } from 'zod';
import { field } from '../../../../ui/odds/question.ts';
import { builtInContent } from '../../content/built-in.ts';
import { FACTIONS } from '../../content/terms.ts';
import { TRACK_LENGTH } from '../../rules/fields.ts';

export const ROLLS = ['fight', 'test'] as const;
export const MOST = { rerolls: 6, armour: 6, difficulty: 6, health: TRACK_LENGTH };

/** Enemy cards, and the factions' tokens, whose figures stand on their scenario's sheet. */
export const ENEMIES = [
  ...builtInContent.enemies.all,
  ...builtInContent.scenarios.all.flatMap(({ id, sides }) =>
    FACTIONS.flatMap((side) => sides[side].token.map((token, index) => ({ ...token, id: `${id}-${side}-${index}` }))),
  ),
];

export const Question = z.object({
  roll: field.oneOf(ROLLS, 'fight'),
  enemy: field.oneOf(
    ENEMIES.map(({ id }) => id),
    'raider',
  ),
  difficulty: field.count(1, MOST.difficulty, 4),
  rerolls: field.count(0, MOST.rerolls, 1),
  armour: field.count(0, MOST.armour),
  health: field.count(1, MOST.health, MOST.health),
  assist: field.flag(),
});
export type Question = z.infer<typeof Question>;
