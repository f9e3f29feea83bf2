import type { Scene, World } from '../flow.ts';
import type { ActionFrame, Frame } from '../frames.ts';
import { did } from '../goals.ts';
import type { Sheet } from '../sheet.ts';
import type { StoryAction } from '../terms.ts';

/** Why a Story Action cannot be made now. */
export type Obstacle =
  | 'noRecruit'
  | 'noTrainee'
  | 'noModification'
  | 'nobodyInjured'
  | 'freshInjuries'
  | 'nobodyPresent'
  | 'noControl'
  | 'nomadic'
  | 'notNomadic'
  | 'noSite'
  | 'noRoom'
  | 'littleReach'
  | 'noReach'
  | 'noLab'
  | 'noVault'
  | 'notUnderground'
  | 'noneCaptured'
  | 'noRival'
  | 'noCaptive'
  | 'noActions';

export interface Action {
  reachOnly?: true;
  obstacle(world: World, sheet: Sheet): Obstacle | undefined;
  frame(start: { crew: number; paid: boolean; begun: boolean }): Frame;
}

/** Spends the Story Action, unless this frame has done so or need not. `as` is its name in Goals. */
export function begin(scene: Scene, open: ActionFrame, action: StoryAction, as: string = action): void {
  const { sheet } = scene;
  if (open.begun) return;
  open.begun = true;
  if (!open.paid && sheet.story) sheet.story.actions = Math.max(0, sheet.story.actions - 1);
  scene.emit({ type: 'action', crew: sheet.id, cause: action, amount: open.paid ? 0 : 1 });
  did(scene, sheet, { of: 'story', tags: [action, as] });
}
