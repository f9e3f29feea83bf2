import { classesOf, recruit as fresh } from '../../../rules/crews/check.ts';
import { setsOf } from '../../../rules/crews/profile.ts';
import { type Admission, admits } from '../admission.ts';
import { canUpgrade, upgrading } from '../advances.ts';
import { locate, mayUse, whoIs } from '../crews.ts';
import { type Choice, choose, confirm, finish, goTo, mayChoose, type Procedure, type World } from '../flow.ts';
import { frame } from '../frames.ts';
import { did } from '../goals.ts';
import { post } from '../ledger.ts';
import type { Picked } from '../options.ts';
import { dice, shown } from '../rolls.ts';
import { changed, enlist } from '../roster.ts';
import type { Sheet } from '../sheet.ts';
import { seriousRoll } from '../wounds.ts';
import { type Action, begin } from './action.ts';

/** FF-SA-1 */
const SMALL_CREW = 200;
const UPGRADE_PRICE = 5;

/** One by one, since whether there is any is asked far more often than which. */
export function* recruitsOf(world: World, sheet: Sheet): Generator<Choice> {
  let isAdmitted: Admission | undefined;
  for (const modelClass of classesOf(world.content, sheet.faction)) {
    for (const { weapons, rating: cost } of setsOf(modelClass, world.state.printing)) {
      if (cost > sheet.caps) continue;
      isAdmitted ??= admits(world, sheet);
      if (isAdmitted(modelClass, weapons)) yield { value: modelClass.id, weapons: [...weapons], cost };
    }
  }
}

function isSmall({ state }: World, sheet: Sheet): boolean {
  return state.mode === 'reach' && sheet.reputation < SMALL_CREW;
}

export function recruitsFree(world: World, sheet: Sheet): boolean {
  return isSmall(world, sheet) || (sheet.story?.freeRecruits ?? 0) > 0;
}

export const recruitAction: Action = {
  obstacle: (world, sheet) => (recruitsOf(world, sheet).next().done ? 'noRecruit' : undefined),
  frame: (start) => frame('recruit', { ...start, forced: false }),
};

export const recruit: Procedure<'recruit'> = {
  start: (scene, { forced, begun }) =>
    (forced && !begun ? choose : mayChoose)('chosen', scene.sheet, { topic: 'recruit' }, [
      ...recruitsOf(scene, scene.sheet),
    ]),

  chosen(scene, open, answer: Picked) {
    if (answer.do === 'done') return finish();
    const { sheet } = scene;
    const { value = '', weapons = [], cost = 0 } = answer;
    if (!open.begun && open.paid && !isSmall(scene, sheet) && sheet.story?.freeRecruits) sheet.story.freeRecruits -= 1;
    begin(scene, open, 'recruit');
    const model = enlist(scene, sheet, fresh(value, weapons));
    changed(scene, sheet, model, { type: 'recruited', cause: 'recruit' });
    post(scene, sheet, 'caps', -cost, 'recruit', { who: whoIs(model) });
    did(scene, sheet, { of: 'recruit', tags: [value] });
    return goTo('start', frame('foodStore', { crew: sheet.id, model: model.id }));
  },
};

/** FF-SA-1. After a feast the roll is made without a Food Store, and a 1 is rolled again (FF-EXP-5). */
export const foodStore: Procedure<'foodStore'> = {
  start(scene, { model }) {
    const { sheet } = scene;
    if (sheet.feasts > 0) return goTo('feast');
    return mayUse(scene, sheet, 'food-store') ? confirm('chosen', sheet, { topic: 'foodStore', model }) : finish();
  },

  chosen: (scene, { model }, answer: Picked) =>
    answer.do === 'done' ? finish() : goTo('rolled', dice(scene.sheet, 1, 'foodStore', locate(scene, model).model)),

  feast(scene, { model }) {
    const { sheet } = scene;
    if (!mayUse(scene, sheet, 'food-store'))
      return goTo('feasted', dice(sheet, 1, 'foodStore', locate(scene, model).model));
    sheet.feasts = Math.max(0, sheet.feasts - 1);
    return goTo('upgrade');
  },

  feasted(scene, _, faces: number[]) {
    if (faces[0] === 1) {
      shown(scene, faces, 'foodStore');
      return goTo('feast');
    }
    scene.sheet.feasts = Math.max(0, scene.sheet.feasts - 1);
    return { step: 'rolled', result: faces };
  },

  rolled(scene, { crew, model }, faces: number[]) {
    const face = shown(scene, faces, 'foodStore');
    if (face === 1) return goTo('offer', seriousRoll(scene.sheet, locate(scene, model).model, true));
    if (face >= 9) return goTo('upgrade');
    return finish(frame('spoils', { crew, stock: 'caps', dice: 1, sign: 1, cause: 'foodStore' }));
  },

  offer(scene, { model }) {
    const { sheet } = scene;
    if (sheet.caps < UPGRADE_PRICE || !canUpgrade(scene, sheet, locate(scene, model).model)) return finish();
    return confirm('bought', sheet, { topic: 'buyUpgrade', model }, { cost: UPGRADE_PRICE });
  },

  bought(scene, _, answer: Picked) {
    if (answer.do === 'done') return finish();
    post(scene, scene.sheet, 'caps', -UPGRADE_PRICE, 'foodStore');
    return goTo('upgrade');
  },

  upgrade(scene, { model: id }) {
    const { model } = locate(scene, id);
    return canUpgrade(scene, scene.sheet, model) ? finish(upgrading(scene.sheet, model, 'foodStore')) : finish();
  },
};
