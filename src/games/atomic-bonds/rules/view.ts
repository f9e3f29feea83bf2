import { copy } from '../../../engine/json.ts';
import { remove } from '../../../engine/lists.ts';
import { pick, type Random } from '../../../engine/random.ts';
import { type Content, withCopies } from '../content/content.ts';
import { missingEnemies } from './census.ts';
import { isFaction } from './enemies.ts';
import type { State } from './state.ts';

/**
 * What every seat knows. Nothing unseen is ever drawn ahead, so the one secret is the face of an enemy that has
 * retreated (AB-ENEMY-1); `retreated` lists those enemies.
 */
export interface View extends State {
  retreated: number[];
}

export function viewOf(state: State): View {
  const retreated = state.enemies.filter((enemy) => !enemy.active && enemy.card && !enemy.fleeting);
  return {
    ...state,
    enemies: state.enemies.map((enemy) => (retreated.includes(enemy) ? { ...enemy, card: null } : enemy)),
    retreated: retreated.map((enemy) => enemy.serial),
  };
}

export function sampleOf(content: Content, view: View, random: Random): State {
  const { retreated, ...state } = copy(view);
  const tokens = withCopies(content.enemies.all.filter((enemy) => !enemy.foe));
  const missing = missingEnemies({ state, content }, tokens);
  for (const enemy of state.enemies) {
    if (!retreated.includes(enemy.serial) || isFaction(enemy.kind)) continue;
    enemy.card = pick(
      missing.filter((id) => content.enemies.get(id).type === enemy.kind),
      random,
    );
    remove(missing, enemy.card);
  }
  return state;
}
