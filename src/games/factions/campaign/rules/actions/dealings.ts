import { countOf, range } from '../../../../../engine/lists.ts';
import { addRareDose } from '../boons.ts';
import { findModel, isMember, locate, rareDoses, sheetAt, whoIs } from '../crews.ts';
import { ask, confirm, finish, goTo, mayChoose, ofModels, type Procedure, type Scene, type World } from '../flow.ts';
import { type FrameOf, frame } from '../frames.ts';
import { dropDose, post } from '../ledger.ts';
import { DONE, type Offer, type Option, type Picked } from '../options.ts';
import { dice, shown } from '../rolls.ts';
import { free, strikeOff } from '../roster.ts';
import type { Model, Sheet } from '../sheet.ts';
import { countUp } from '../terms.ts';
import { lend } from '../turf.ts';
import { type Action, begin } from './action.ts';

/** FF-SA-15 */
const REFUSAL_XP = 2;
/** FF-SA-16 */
export const CAPS_PER_REACH = 5;
const MOST_REACH_SPENT = 20;

function captured({ models }: Sheet): Model[] {
  return models.filter(({ captivity }) => captivity);
}

export const negotiateAction: Action = {
  reachOnly: true,
  obstacle: (_, sheet) => (captured(sheet).length > 0 ? undefined : 'noneCaptured'),
  frame: (start) => frame('negotiate', start),
};

export const negotiate: Procedure<'negotiate'> = {
  start: ({ sheet }) => mayChoose('chosen', sheet, { topic: 'negotiate' }, ofModels(captured(sheet))),
  chosen: (_, { crew, paid }, answer: Picked) =>
    answer.do === 'done'
      ? finish()
      : finish(frame('parley', { crew, paid, begun: false, model: answer.model ?? 0, offer: null })),
};

/** FF-TURF-3: Tunnels are of no use to a borrower. */
export function lendable({ facilities }: Sheet): Sheet['facilities'] {
  return facilities.filter((facility) => facility !== 'tunnels');
}

export function canOffer(world: World, sheet: Sheet, { caps, parts, chems, facility }: Offer): boolean {
  return (
    caps <= sheet.caps &&
    parts <= sheet.parts &&
    chems.every((chem) => countOf(chems, chem) <= countOf(rareDoses(world, sheet), chem)) &&
    (facility === null || lendable(sheet).includes(facility))
  );
}

/** Undefined once the model is no Captive, for its captor acts in its own time. */
function captorIn(scene: Scene, { model }: FrameOf<'parley'>): Sheet | undefined {
  const { captivity } = locate(scene, model).model;
  return captivity ? sheetAt(scene, captivity.captor) : undefined;
}

/** It pays as much of the offer as it still has. */
function pay(scene: Scene, captor: Sheet, offer: Offer): void {
  const { sheet } = scene;
  for (const stock of ['caps', 'parts'] as const) {
    const paid = -post(scene, sheet, stock, -offer[stock], 'negotiate', { other: captor.id });
    post(scene, captor, stock, paid, 'negotiate', { other: sheet.id });
  }
  for (const chem of offer.chems) {
    if (!sheet.chems.includes(chem)) continue;
    dropDose(scene, sheet, chem, 'negotiate');
    addRareDose(scene, captor, chem, 'negotiate');
  }
  if (offer.facility) lend(scene, captor, { facility: offer.facility, from: sheet.id, informer: null }, 'negotiate');
}

/** FF-SA-15 */
export const parley: Procedure<'parley'> = {
  start(scene, open) {
    const other = captorIn(scene, open)?.id;
    if (other === undefined) return finish();
    return ask('offered', scene.sheet, { topic: 'offer', model: open.model, other }, [{ do: 'offer' }, DONE]);
  },

  offered(scene, open, answer: Option) {
    if (answer.do !== 'offer') return finish();
    open.offer = answer.offer ?? null;
    begin(scene, open, 'negotiate');
    return goTo('weigh');
  },

  weigh(scene, open) {
    const { crew: other, model, offer } = open;
    const captor = captorIn(scene, open);
    return captor && offer ? confirm('weighed', captor, { topic: 'accept', model, other, offer }) : finish();
  },

  weighed(scene, open, answer: Picked) {
    const { model } = locate(scene, open.model);
    const captor = captorIn(scene, open);
    if (!captor) return finish();
    if (answer.do === 'pick') return goTo('rolled', dice(scene.sheet, 1, 'negotiate', model));
    scene.emit({ type: 'refused', crew: open.crew, other: captor.id, who: whoIs(model), cause: 'negotiate' });
    post(scene, scene.sheet, 'xp', REFUSAL_XP, 'negotiate');
    return finish(frame('sentence', { crew: captor.id, paid: true, begun: false, model: model.id, amount: 0 }));
  },

  rolled(scene, open, faces: number[]) {
    const { sheet } = scene;
    const { model } = locate(scene, open.model);
    const captor = captorIn(scene, open);
    if (!captor || !open.offer) return finish();
    const face = shown(scene, faces, 'negotiate');
    if (face === 1) {
      strikeOff(scene, sheet, model, 'died', 'negotiate');
      return finish();
    }
    if (face < 10) pay(scene, captor, open.offer);
    free(scene, sheet, model, 'negotiate');
    return finish();
  },
};

function quarry({ state }: World, sheet: Sheet): Model[] {
  return state.crews.flatMap((rival) => (rival !== sheet && isMember(rival) ? rival.models : []));
}

export const bountyAction: Action = {
  reachOnly: true,
  obstacle(world, sheet) {
    if (sheet.reach === 0) return 'noReach';
    return quarry(world, sheet).length > 0 ? undefined : 'noRival';
  },
  frame: (start) => frame('bounty', { ...start, target: null }),
};

/** FF-SA-16 */
export const bounty: Procedure<'bounty'> = {
  start(scene, { target }) {
    const { sheet } = scene;
    if (target === null) return mayChoose('aimed', sheet, { topic: 'bountyOn' }, ofModels(quarry(scene, sheet)));
    const amounts = findModel(scene, target) ? range(Math.min(MOST_REACH_SPENT, sheet.reach)) : [];
    return mayChoose(
      'priced',
      sheet,
      { topic: 'bountyReach', model: target },
      amounts.map((less) => ({ amount: less + 1 })),
    );
  },

  aimed(_, open, answer: Picked) {
    if (answer.do === 'done') return finish();
    open.target = answer.model ?? null;
    return goTo('start');
  },

  priced(scene, open, answer: Picked) {
    if (answer.do === 'done') return finish();
    const { crew } = open;
    const { owner, model } = locate(scene, open.target ?? -1);
    const who = whoIs(model);
    begin(scene, open, 'bounty');
    const amount = -post(scene, scene.sheet, 'reach', -(answer.amount ?? 0), 'bounty', { who }) * CAPS_PER_REACH;
    const earlier = model.bounties.find(({ by }) => by === crew)?.caps ?? 0;
    model.bounties = [...model.bounties.filter(({ by }) => by !== crew), { by: crew, caps: countUp(earlier, amount) }];
    scene.emit({ type: 'bounty', crew, other: owner.id, who, amount, cause: 'bounty' });
    return finish();
  },
};
