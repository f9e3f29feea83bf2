import { z } from 'zod';
import { field } from '../../../../ui/odds/question.ts';
import type { Content } from '../../content/content.ts';
import type { Side } from '../../content/schema.ts';
import { FACTIONS } from '../../content/terms.ts';
import { TRACK_LENGTH } from '../../rules/fields.ts';

export const ROLLS = ['fight', 'test'] as const;
export const MOST = { rerolls: 6, armour: 6, difficulty: 6, health: TRACK_LENGTH };

type Enemy = NonNullable<Side['token']>[number] | Content['enemies']['all'][number];

/** Enemy cards, and the factions' tokens, whose figures stand on their scenario's sheet. */
export function enemiesOf({ enemies, scenarios }: Content): (Enemy & { id: string })[] {
  const tokens = scenarios.all.flatMap(({ id, sides }) =>
    FACTIONS.flatMap((side) =>
      (sides[side].token ?? []).map((token, index) => ({ ...token, id: `${id}-${side}-${index}` })),
    ),
  );
  return [...enemies.all, ...tokens];
}

export function questionOf(content: Content) {
  return z.object({
    roll: field.oneOf(ROLLS, 'fight'),
    enemy: field.card(enemiesOf(content), 'raider'),
    difficulty: field.count(1, MOST.difficulty, 4),
    rerolls: field.count(0, MOST.rerolls, 1),
    armour: field.count(0, MOST.armour),
    health: field.count(1, MOST.health, MOST.health),
    assist: field.flag(),
  });
}
export type Question = z.infer<ReturnType<typeof questionOf>>;
