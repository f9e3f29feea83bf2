import { FIELDS } from '../../../battlefield/fields/list.ts';
import { tableWith } from '../../../battlefield/testing/table.ts';
import { builtInContent } from '../content/built-in.ts';
import { compileContent, Pack, SHELVES } from '../content/content.ts';

const builtIn = {
  ...builtInContent,
  ...Object.fromEntries(SHELVES.map((name) => [name, builtInContent[name].all])),
};

/** A card for one test. */
export const card = (id, kind, fields = {}) => ({
  id,
  name: { en: id },
  kind,
  caps: { 2020: 0, wave9: 0 },
  ...fields,
});

/** A pistol for one test: 1 physical damage within Black, and no dice. */
export const gun = (id, fields = {}) =>
  card(id, 'weapon', { skill: 'pistol', damage: [['physical', 1]], short: { range: 'black', dice: {} }, ...fields });

/** A built-in unit with other figures. */
export const variant = (id, of, fields = {}) => ({ ...builtInContent.units.get(of), id, ...fields });

/** The built-in content, these additions, and `proving-ground`: twenty rounds, with no markers unless they are given. */
export function contentWith(additions = {}, ground = {}) {
  const scenario = { ...builtInContent.scenarios.get('washing-day'), rounds: 20, markers: [], finds: [], ...ground };
  const scenarios = [{ ...scenario, id: 'proving-ground' }];
  return compileContent([builtIn, Pack.parse({ game: 'wasteland-warfare', scenarios, ...additions })]);
}

/** The id of a 36-inch field with just these pieces. A state names its field, so it has to join the list. */
export function fieldWith(pieces = []) {
  const id = pieces.length > 0 ? `test-${FIELDS.length}` : 'test-bare';
  if (!FIELDS.some((field) => field.id === id)) FIELDS.push({ ...tableWith(...pieces), id });
  return id;
}
