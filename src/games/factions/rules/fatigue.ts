import type { Play, World } from './flow.ts';
import { EXHAUSTED, isExhausted, isInPlay } from './models.ts';
import { holds } from './queries.ts';
import type { Model } from './state.ts';

export function canTake(model: Model, amount = 1): boolean {
  return model.fatigue + amount <= EXHAUSTED;
}

/** A cost (FF-FAT-2). What it pays for is told, so it needs no line in the log. */
export function takeFatigue(model: Model, amount = 1): void {
  model.fatigue = Math.min(EXHAUSTED, model.fatigue + amount);
}

/** Imposed, and lost on an Exhausted model (FF-FAT-2). */
export function sufferFatigue(play: Play, model: Model, source: string): void {
  if (!isInPlay(model) || isExhausted(model)) return;
  const spared = holds(play, 'neverSuffers', { model });
  if (!spared) model.fatigue += 1;
  play.emit(
    spared ? { type: 'spared', model: model.id, source: spared } : { type: 'fatigue', model: model.id, source },
  );
}

export function canRecover(world: World, model: Model): boolean {
  return model.fatigue > 0 && isInPlay(model) && !holds(world, 'noRecovery', { model });
}

export function recoverFatigue(play: Play, model: Model, source: string, most = 1): void {
  if (!canRecover(play, model)) return;
  const amount = Math.min(most, model.fatigue);
  model.fatigue -= amount;
  play.emit({ type: 'recover', model: model.id, amount, source });
}
