import jsonPatch from 'fast-json-patch';
import { copy } from '../engine/json.ts';
import type { Patch } from './save.ts';

export function diff(before: object, after: object): Patch {
  return jsonPatch.compare(before, after) as Patch;
}

/** Changes the tree in place. It throws on a path that is not there, or that reaches for a prototype. */
export function patchInPlace(tree: object, patch: Patch): void {
  jsonPatch.applyPatch(tree, copy(patch), true, true, true);
}

export function patched<Tree extends object>(tree: Tree, patch: Patch): Tree {
  const next = copy(tree);
  patchInPlace(next, patch);
  return next;
}
