import { lowest, sum } from '../../../../engine/lists.ts';
import { WASTELAND } from '../../content/terms.ts';
import { limitsOf } from './crews.ts';
import { choose, finish, goTo, mayChoose, named, type Procedure } from './flow.ts';
import { post, stockOf } from './ledger.ts';
import type { Pick, Picked } from './options.ts';
import type { Sheet } from './sheet.ts';

export function totalControl({ locations }: Sheet): number {
  return sum(locations.map(({ control }) => control));
}

/** FF-STORY-5 */
export const control: Procedure<'control'> = {
  start({ sheet, content }) {
    if (sheet.turf !== null) return goTo('hold');
    if (sheet.status !== 'active') return finish();
    return choose('settled', sheet, { topic: 'homePark' }, named(content.parks.all.map(({ id }) => id)));
  },

  settled(scene, { crew }, { value: place = '' }: Pick) {
    const { sheet } = scene;
    sheet.turf = place;
    scene.emit({ type: 'settled', crew, value: place, cause: 'homeTurf' });
    return goTo('hold');
  },

  hold(scene) {
    const { sheet } = scene;
    const { turf: place } = sheet;
    if (place && stockOf(sheet, 'control', place) === 0) post(scene, sheet, 'control', 1, 'homeTurf', { place });
    return goTo('shed');
  },

  shed(scene) {
    const { sheet } = scene;
    const amount = totalControl(sheet) - limitsOf(scene, sheet).control;
    if (amount <= 0) return goTo('move');
    const spare = sheet.locations.filter(({ id, control: held }) => held > (id === sheet.turf ? 1 : 0));
    return choose('shedding', sheet, { topic: 'shed', amount }, named(spare.map(({ id }) => id)));
  },

  shedding(scene, open, { value: place = '' }: Pick) {
    post(scene, scene.sheet, 'control', -1, 'shed', { place });
    if (!open.shed) post(scene, scene.sheet, 'xp', 1, 'shed');
    open.shed = true;
    return goTo('shed');
  },

  move({ sheet }) {
    const parks = sheet.locations.filter(({ id }) => id !== WASTELAND);
    const strongest = lowest(parks, (park) => -park.control).map(({ id }) => id);
    const better = strongest.includes(sheet.turf ?? '') ? [] : strongest;
    return mayChoose('moved', sheet, { topic: 'movePark' }, named(better));
  },

  moved(scene, { crew }, answer: Picked) {
    if (answer.do === 'done') return finish();
    scene.sheet.turf = answer.value ?? null;
    scene.emit({ type: 'settled', crew, value: answer.value ?? '', cause: 'homeTurf' });
    return finish();
  },
};
