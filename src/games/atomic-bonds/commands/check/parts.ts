import type { Content, Script, ShelfName } from '../../content/content.ts';
import type { Effect } from '../../content/effects.ts';
import type { Side, Tile } from '../../content/schema.ts';
import type { Condition, Cost } from '../../content/terms.ts';

export function landmarksOf(tiles: readonly Tile[]): { id: string }[] {
  return tiles.flatMap((tile) => tile.spaces.flatMap((space) => space.landmark ?? []));
}

export function sidesOf({ scenarios }: Content): Side[] {
  return scenarios.all.flatMap(({ sides }) => [sides.star, sides.shield]);
}

/** The cards that come into play only when they are called (AB-LIB-1). */
export function libraryOf({ quests, encounters }: Content): { id: string; variantOf?: string | undefined }[] {
  return [...quests.all, ...encounters.all.filter((card) => card.library)];
}

/** Every effect once, however deep it lies. */
export function effectsOf(content: Content): { effect: Effect; script: Script }[] {
  return [...content.scripts.values()].flatMap((script) => script.effects.map((effect) => ({ effect, script })));
}

interface Gate {
  shelf: ShelfName;
  requires?: Condition | undefined;
  cost?: Cost | undefined;
}

/** The conditions and costs by which an effect branches. */
export function gatesIn(effect: Effect): readonly Omit<Gate, 'shelf'>[] {
  if (effect.do === 'choose') return effect.options;
  return effect.do === 'if' ? [{ requires: effect.when }] : [];
}

/** Everything that has a condition or a cost, with the shelf of the card that it stands on. */
export function gatesOf(content: Content): Gate[] {
  const on = (shelf: ShelfName, gates: readonly Omit<Gate, 'shelf'>[]) => gates.map((gate) => ({ ...gate, shelf }));
  return [
    ...content.quests.all.flatMap((quest) => on('quests', quest.objectives)),
    ...content.encounters.all.flatMap((card) => on('encounters', card.options)),
    ...content.items.all.flatMap((item) => on('items', [{ requires: item.recruit }, { requires: item.stays }])),
    ...sidesOf(content).flatMap(({ victory }) =>
      on(
        'scenarios',
        victory.map(({ when }) => ({ requires: when })),
      ),
    ),
    ...effectsOf(content).flatMap(({ effect, script }) => on(script.shelf, gatesIn(effect))),
  ];
}

/** A condition, and those inside it. */
export function conditionsIn(condition: Condition | undefined): Condition[] {
  return condition
    ? [condition, ...[condition.not, ...(condition.any ?? []), ...(condition.all ?? [])].flatMap(conditionsIn)]
    : [];
}
