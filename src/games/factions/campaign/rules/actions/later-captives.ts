import { distinct } from '../../../../../engine/lists.ts';
import { Upgrade } from '../../../content/terms.ts';
import { classesOf, recruit } from '../../../rules/crews/check.ts';
import { setsOf } from '../../../rules/crews/profile.ts';
import { admits } from '../admission.ts';
import { canRaise, canUpgrade, learn, learnable, raise } from '../advances.ts';
import { hasPerk, isMember, locate, present, profile, sheetAt, whoIs } from '../crews.ts';
import {
  choose,
  confirm,
  finish,
  goTo,
  mayChoose,
  type Next,
  named,
  type Procedure,
  type Scene,
  type World,
} from '../flow.ts';
import { type FrameOf, frame } from '../frames.ts';
import { post } from '../ledger.ts';
import type { Pick, Picked } from '../options.ts';
import { changed, cure, enlist, strikeOff } from '../roster.ts';
import type { Model, Sheet } from '../sheet.ts';

const MOTHMAN = 'holy-mothman';
export const GIFTS = { xp: { xp: 3 }, chem: { rareRolls: 1 }, scouting: { scouting: 2 } };

function priceOn(world: World, model: Model): number {
  return Math.floor(profile(world, model).rating / 2);
}

/** The Gunners' Detain, when no other crew buys. */
export function sellOff(scene: Scene, owner: Sheet, model: Model): Next {
  post(scene, scene.sheet, 'caps', priceOn(scene, model), 'captive', { who: whoIs(model) });
  strikeOff(scene, owner, model, 'lost', 'captive');
  return finish();
}

function isHeld(scene: Scene, { crew, model }: FrameOf<'trade'>): boolean {
  return locate(scene, model).model.captivity?.captor === crew;
}

/** FF-EXP-5. Our ruling: a third crew is offered the Captive at the price that it would fetch elsewhere. */
export const trade: Procedure<'trade'> = {
  start(scene, open) {
    if (!isHeld(scene, open)) return finish();
    const { owner, model } = locate(scene, open.model);
    const amount = priceOn(scene, model);
    const buyers = scene.state.crews.filter(
      (each) => each !== owner && each !== scene.sheet && isMember(each) && each.caps >= amount,
    );
    const about = { topic: 'tradeTo' as const, model: model.id, amount };
    return mayChoose(
      'named',
      scene.sheet,
      about,
      buyers.map(({ id }) => ({ crew: id })),
    );
  },

  named(_, open, answer: Picked) {
    open.buyer = answer.do === 'pick' ? (answer.crew ?? null) : null;
    return goTo('offer');
  },

  offer(scene, open) {
    if (!isHeld(scene, open)) return finish();
    const { owner, model } = locate(scene, open.model);
    const amount = priceOn(scene, model);
    const buyer = open.buyer === null ? undefined : sheetAt(scene, open.buyer);
    if (buyer?.status !== 'active' || buyer.caps < amount) return sellOff(scene, owner, model);
    return confirm('answered', buyer, { topic: 'buyCaptive', model: model.id, other: open.crew, amount });
  },

  answered(scene, open, answer: Picked) {
    const { owner, model } = locate(scene, open.model);
    if (answer.do === 'done' || open.buyer === null) return sellOff(scene, owner, model);
    const [amount, who] = [priceOn(scene, model), whoIs(model)];
    post(scene, sheetAt(scene, open.buyer), 'caps', -amount, 'captive', { who, other: open.crew });
    post(scene, scene.sheet, 'caps', amount, 'captive', { who, other: open.buyer });
    model.captivity = { captor: open.buyer, battle: null };
    changed(scene, owner, model, { type: 'captured', other: open.buyer, cause: 'captive' });
    return finish();
  },
};

/** The Weapon Set of a Holy Mothman, if the crew's limits leave room for one. */
function mothmanArms(world: World, sheet: Sheet): string[] | undefined {
  const mothman = classesOf(world.content, sheet.faction).find(({ id }) => id === MOTHMAN);
  if (!mothman) return undefined;
  const isAdmitted = admits(world, sheet);
  return setsOf(mothman, world.state.printing).find(({ weapons }) => isAdmitted(mothman, weapons))?.weapons;
}

function ailingMothmen({ models }: Sheet): Model[] {
  return models.filter((model) => model.class === MOTHMAN && model.penalties.length > 0);
}

/** The Winged One's Sacrifice. Two gifts are two different ones, and a Mothman stands for both. */
export const offering: Procedure<'offering'> = {
  start(scene, { left, taken }) {
    const { sheet } = scene;
    const gifts = [
      ...Object.keys(GIFTS),
      ...(ailingMothmen(sheet).length > 0 ? ['mend'] : []),
      ...(left === 2 && mothmanArms(scene, sheet) ? ['mothman'] : []),
    ].filter((gift) => !taken.includes(gift));
    return left > 0 ? choose('chosen', sheet, { topic: 'offering', amount: left }, named(gifts)) : finish();
  },

  chosen(scene, open, { value = '' }: Pick) {
    const { sheet } = scene;
    open.left -= 1;
    open.taken.push(value);
    if (value === 'xp' || value === 'chem' || value === 'scouting')
      return goTo('start', frame('boons', { crew: open.crew, boons: { ...GIFTS[value] }, cause: 'captive' }));
    if (value === 'mend') {
      for (const model of ailingMothmen(sheet))
        for (const stat of [...model.penalties]) cure(scene, sheet, model, stat, 'captive');
      return goTo('start');
    }
    const model = enlist(scene, sheet, recruit(MOTHMAN, [...(mothmanArms(scene, sheet) ?? [])]));
    changed(scene, sheet, model, { type: 'recruited', cause: 'captive' });
    return finish();
  },
};

/** The Zetans' Abduct. Our ruling: the copy goes to a model that could have gained it by training. */
export const copy: Procedure<'copy'> = {
  start(scene, { model: id }) {
    const { sheet } = scene;
    const { upgrades, perks } = locate(scene, id).model;
    const choices = present(sheet).flatMap((model) => {
      const stats = canUpgrade(scene, sheet, model)
        ? distinct(upgrades).filter((stat) => canRaise(scene, model, stat))
        : [];
      const isTaught = !['outsider', 'programmed'].some((perk) => hasPerk(scene, model, perk));
      const taught = isTaught ? learnable(scene, model).filter((perk) => perks.includes(perk)) : [];
      return [...stats, ...taught].map((value) => ({ model: model.id, value }));
    });
    return choose('chosen', sheet, { topic: 'copy', model: id }, choices);
  },

  chosen(scene, _, { model: id, value = '' }: Pick) {
    const { model } = locate(scene, id);
    const stat = Upgrade.safeParse(value).data;
    if (stat) return finish(...raise(scene, model, stat, 'captive'));
    learn(scene, model, value, 'captive');
    return finish();
  },
};
