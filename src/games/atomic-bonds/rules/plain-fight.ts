import type { Area, EnemyAbility } from '../content/terms.ts';
import { type FightTerms, hitsToKill } from './scoring.ts';

interface Figures {
  level: number;
  areas: readonly Area[];
  abilities: readonly EnemyAbility[];
}

/** A fight in one space, by a survivor whose cards give nothing but armour. */
export function plainFight({ level, areas, abilities }: Figures, armor: number, health: number): FightTerms {
  const needed = hitsToKill(level, abilities.includes('armor'));
  const rads = abilities.includes('radiation') ? level : 0;
  return { level, areas, needed, bonusHits: 0, bonusPips: 0, armor, rads, health };
}
