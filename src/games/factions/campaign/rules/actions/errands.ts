import { sum } from '../../../../../engine/lists.ts';
import { WASTELAND } from '../../../content/terms.ts';
import { priceOf } from '../../../rules/crews/profile.ts';
import type { Result } from '../../../rules/dice.ts';
import type { Facility } from '../../tables/terms.ts';
import { bearerOf, findModel, hasPerk, locate, mayUse, present } from '../crews.ts';
import {
  choose,
  finish,
  goTo,
  mayChoose,
  type Next,
  named,
  ofModels,
  type Procedure,
  type Scene,
  type World,
} from '../flow.ts';
import { type ActionFrame, frame } from '../frames.ts';
import { addDose, hasRoomFor, post } from '../ledger.ts';
import type { Pick, Picked } from '../options.ts';
import { dice, shown, type Trial, testOf } from '../rolls.ts';
import { rest } from '../roster.ts';
import type { Model, Sheet } from '../sheet.ts';
import { curable } from '../wounds.ts';
import { type Action, begin, type Obstacle } from './action.ts';

/** The Story Actions that are a Test of one model. */
export type Errand = 'scout' | 'barter' | 'craft' | 'vault' | 'recuperate';

/** FF-SA-8 */
export const RICH_REACH = 6;

export function trialOf(world: World, sheet: Sheet, model: Model, errand: Errand): Trial {
  const from = (facility: Facility, amount: number) =>
    mayUse(world, sheet, facility) ? [{ source: `facilities/${facility}`, amount }] : [];
  switch (errand) {
    case 'scout':
      return { dice: hasPerk(world, model, 'wayfinder') ? 3 : 2, stat: 'P', bonus: from('lookout', 4) };
    case 'barter':
      return { dice: 3, stat: 'C', bonus: [{ source: 'stocks/reach', amount: sheet.reach }] };
    case 'craft':
      return { dice: 4, stat: 'I' };
    case 'vault':
      return { dice: 2, stat: 'I' };
    case 'recuperate':
      return { dice: 2, stat: 'E', bonus: from('infirmary', 1) };
  }
}

export function nobodyIn(sheet: Sheet): Obstacle | undefined {
  return present(sheet).length > 0 ? undefined : 'nobodyPresent';
}

export function whoGoes({ sheet }: Scene, errand: Errand): Next {
  return mayChoose('sent', sheet, { topic: 'tester', cause: errand }, ofModels(present(sheet)));
}

export function send(scene: Scene, open: ActionFrame, errand: Errand, answer: Picked): Next {
  if (answer.do === 'done') return finish();
  const { model } = locate(scene, answer.model);
  begin(scene, open, errand);
  return goTo('tested', testOf(scene, scene.sheet, model, trialOf(scene, scene.sheet, model, errand), errand));
}

function patients(world: World, sheet: Sheet): Model[] {
  return sheet.models.filter((model) => !model.captivity && curable(world, sheet, model).length > 0);
}

export const recuperateAction: Action = {
  obstacle(world, sheet) {
    if (patients(world, sheet).length > 0) return undefined;
    return sheet.models.some(({ captivity, penalties }) => !captivity && penalties.length > 0)
      ? 'freshInjuries'
      : 'nobodyInjured';
  },
  frame: (start) => frame('recuperate', start),
};

/** FF-SA-6 */
export const recuperate: Procedure<'recuperate'> = {
  start(scene, open) {
    begin(scene, open, 'recuperate');
    return finish(...patients(scene, scene.sheet).map(({ id }) => frame('treat', { crew: open.crew, model: id })));
  },
};

export const treat: Procedure<'treat'> = {
  start(scene, { model: id }) {
    const { model } = locate(scene, id);
    return goTo(
      'tested',
      testOf(scene, scene.sheet, model, trialOf(scene, scene.sheet, model, 'recuperate'), 'recuperate'),
    );
  },
  tested(scene, { crew, model }, { hits }: Result) {
    const cures = mayUse(scene, scene.sheet, 'infirmary') ? hits : Math.min(1, hits);
    return finish(frame('cure', { crew, model, cures, old: true, cause: 'recuperate' }));
  },
};

export const scoutAction: Action = {
  obstacle: (_, sheet) => nobodyIn(sheet),
  frame: (start) => frame('scout', { ...start, scout: null, amount: 0 }),
};

/** FF-SA-7. Our ruling: in Control mode all the points go to one Location. */
export const scout: Procedure<'scout'> = {
  start: (scene) => whoGoes(scene, 'scout'),
  sent(scene, open, answer: Picked) {
    if (answer.do === 'pick') open.scout = answer.model ?? null;
    return send(scene, open, 'scout', answer);
  },
  tested(scene, open, { hits }: Result) {
    const lost = hits === 0 && findModel(scene, open.scout ?? -1);
    if (lost) rest(scene, scene.sheet, lost, 'scout');
    open.amount = hits;
    if (scene.state.mode === 'control') return hits > 0 ? goTo('place') : finish();
    post(scene, scene.sheet, 'scouting', 2 * hits, 'scout');
    return finish();
  },
  place: ({ sheet, content }, { amount }) =>
    choose(
      'placed',
      sheet,
      { topic: 'scoutPlace', amount },
      named([...content.parks.all.map(({ id }) => id), WASTELAND]),
    ),
  placed(scene, { amount }, { value: place = WASTELAND }: Pick) {
    post(scene, scene.sheet, 'scouting', amount, 'scout', { place });
    return finish();
  },
};

function mostControl({ locations }: Sheet): number {
  return Math.max(0, ...locations.map(({ control }) => control));
}

export const barterAction: Action = {
  obstacle({ state }, sheet) {
    if (state.mode === 'reach') return nobodyIn(sheet);
    return mostControl(sheet) > 0 ? undefined : 'noControl';
  },
  frame: (start) => frame('barter', start),
};

function earn(scene: Scene, caps: number): void {
  post(scene, scene.sheet, 'caps', caps * (bearerOf(scene, scene.sheet, 'cap-collector') ? 2 : 1), 'barter');
}

/** FF-SA-8. More dice are never worse, so a crew trades where it has most Control. */
export const barter: Procedure<'barter'> = {
  start(scene, open) {
    if (scene.state.mode === 'reach') return whoGoes(scene, 'barter');
    begin(scene, open, 'barter');
    return goTo('rolled', dice(scene.sheet, mostControl(scene.sheet), 'barter'));
  },
  rolled(scene, _, faces: number[]) {
    shown(scene, faces, 'barter');
    earn(scene, sum(faces.filter((face) => face === Math.max(...faces))));
    return finish();
  },
  sent: (scene, open, answer: Picked) => send(scene, open, 'barter', answer),
  tested(scene, _, { hits }: Result) {
    const { sheet } = scene;
    earn(scene, hits * (mayUse(scene, sheet, 'trader-outpost') ? 4 : 3));
    if (sheet.reach >= RICH_REACH) post(scene, sheet, 'reach', -1, 'barter');
    return finish();
  },
};

export const craftAction: Action = {
  reachOnly: true,
  obstacle: (world, sheet) => (mayUse(world, sheet, 'chem-lab') ? nobodyIn(sheet) : 'noLab'),
  frame: (start) => frame('craft', { ...start, amount: 0 }),
};

/** FF-SA-10 */
export const craft: Procedure<'craft'> = {
  start: (scene) => whoGoes(scene, 'craft'),
  sent: (scene, open, answer: Picked) => send(scene, open, 'craft', answer),
  tested(_, open, { hits, luckHits }: Result) {
    open.amount = hits - luckHits;
    const boons = luckHits > 0 ? { rareRolls: luckHits } : {};
    return goTo('mix', frame('boons', { crew: open.crew, boons, cause: 'craft' }));
  },
  mix({ sheet, content, state }, { amount }) {
    const common = content.chems.all.filter(
      (chem) => priceOf(chem, state.printing) !== undefined && hasRoomFor(sheet, chem.id),
    );
    return amount > 0
      ? choose('mixed', sheet, { topic: 'craft', amount }, named(common.map(({ id }) => id)))
      : finish();
  },
  mixed(scene, open, { value = '' }: Pick) {
    addDose(scene, scene.sheet, value, 'craft');
    open.amount -= 1;
    return goTo('mix');
  },
};
