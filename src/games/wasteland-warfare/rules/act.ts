import { ACTION_ICONS, actOptions, factsFor } from './actions.ts';
import { attackWith } from './attack.ts';
import { consume } from './consumables.ts';
import { endBoost, playBoost } from './extras/boosts.ts';
import { AIM, ref } from './fields.ts';
import { choose, finish, goTo, type Play, type Procedure } from './flow.ts';
import { type ActKind, type Frame, frame } from './frames.ts';
import { cure } from './harm.ts';
import { dropItems } from './items.ts';
import { armedAgainst, explode, layMine, triggerRange } from './mines.ts';
import { currentAct, enemiesOf, heldItem, isOnField, modelAt } from './models.ts';
import type { Option } from './options.ts';
import { reactionsTo, watchersOf } from './reactions.ts';
import { isInView, pickUp } from './searching.ts';
import { weaponOf } from './sheets.ts';
import { aimAtPoint } from './space/aiming.ts';
import { fact } from './space/fact.ts';
import { forget, holdAll, thoseWhere } from './space/facts.ts';
import { travel } from './space/moving.ts';
import type { Act, Model } from './state.ts';
import { weaponsOf } from './targets.ts';

const ACTIONS = 2;

export function newAct(model: number, as: ActKind, cause: number | null): Act {
  return {
    ...{ model, as, cause, actions: as === 'activation' ? ACTIONS : 1, ap: 0, iconsUsed: [], apEarned: false },
    ...{ struck: [], hurt: [], cowed: null, heavyFired: false, bought: [] },
    ...{ itemAfter: false, itemBefore: false, maySlide: false, handler: null, orders: null },
  };
}

function doFreely(play: Play, model: Model, option: Option): Frame[] {
  const act = currentAct(play);
  if (option.do === 'consume') {
    act.itemBefore ||= !act.itemAfter;
    act.itemAfter = false;
    return consume(play, model, option);
  }
  if (option.do === 'boost') return playBoost(play, model, option.place);
  if (option.do === 'look')
    return isInView(play, model, option.marker) ? [frame('look', { model: model.id, marker: option.marker })] : [];
  if (option.do === 'open') return [frame('search', { model: model.id, marker: option.marker })];
  if (option.do === 'pickUp') pickUp(play, model, option.marker);
  if (option.do === 'drop') dropItems(play, model, [heldItem(model, option.item)]);
  if (option.do === 'slide') {
    act.maySlide = false;
    play.emit({ type: 'slide', model: model.id, ...travel(play, model, option.path) });
    return [frame('contacts', { model: model.id })];
  }
  return [];
}

function takeAction(play: Play, model: Model, option: Option): Frame[] {
  const { id } = model;
  switch (option.do) {
    case 'move':
    case 'charge':
      return [frame('move', { model: id, order: option, free: currentAct(play).as === 'getaway' })];
    case 'attack':
      return [attackWith(model, option)];
    case 'expertise':
      return [
        frame('expertise', {
          model: id,
          marker: option.marker,
          skill: option.skill,
          quick: option.quick,
          forfeit: !!option.forfeit,
        }),
      ];
    case 'extinguish':
      return [frame('extinguish', { model: id, quick: option.quick })];
    case 'mine':
      layMine(play, model, option);
      return [];
    case 'recover':
      play.emit({ type: 'recover', model: id });
      cure(play, model, 'stunned');
      return [];
    default:
      model.prepared = true;
      play.emit({ type: 'prepare', model: id });
      return [];
  }
}

function pay(act: Act, option: Option): void {
  if (act.as === 'activation' && 'quick' in option && option.quick) {
    act.ap -= 1;
    act.iconsUsed.push(ACTION_ICONS[option.do] ?? 'movement');
  } else act.actions -= 1;
  Object.assign(act, {
    apEarned: false,
    struck: [],
    hurt: [],
    cowed: null,
    maySlide: false,
    itemAfter: !act.itemBefore,
    itemBefore: false,
  });
}

/** A primed weapon gains a token after each action with an enemy in sight (WW-FRC-10). */
function prime(play: Play, model: Model): void {
  for (const held of weaponsOf(play, model)) {
    const tokens = weaponOf(play, held.card).primed?.tokens ?? 0;
    if (
      held.charge >= tokens ||
      thoseWhere(play, enemiesOf(play, model), ({ id }) => fact('sight', model.id, id)).length === 0
    )
      continue;
    held.charge += 1;
    play.emit({ type: 'primed', model: model.id, source: ref('cards', held.card), amount: held.charge });
  }
}

/** A model's actions, one after another, in its activation or out of turn. An activation brings its own `Act`. */
export const act: Procedure<'act'> = {
  start(play, { model, as, cause }) {
    if (as !== 'activation') play.state.acts.push(newAct(model, as, cause));
    // What the players told of an earlier point does not hold for the next one.
    forget(play, AIM);
    return goTo('ask');
  },
  ask(play, acting) {
    const model = modelAt(play, acting.model);
    acting.action = null;
    if (!isOnField(model)) return goTo('end');
    const about = { topic: 'act', model: model.id, ...(acting.cause !== null && { other: acting.cause }) } as const;
    return choose('chosen', model.side, about, actOptions(play, currentAct(play)));
  },
  chosen(play, acting, option: Option) {
    const model = modelAt(play, acting.model);
    if (option.do === 'done') return goTo('end');
    if (option.do === 'attack' && option.at) aimAtPoint(play, option.at);
    // At a real table, this is where an option turns out to be out of range or sight.
    if (!holdAll(play, factsFor(play, model, option))) return goTo('ask');
    if (!ACTION_ICONS[option.do]) return goTo('ask', ...doFreely(play, model, option));
    acting.action = option;
    acting.watchers = acting.as === 'activation' ? watchersOf(play, model, option) : [];
    pay(currentAct(play), option);
    if (option.do !== 'attack') model.chargeBonus = null;
    return goTo('acted', ...takeAction(play, model, option));
  },
  acted(play, { model: id, as, action }) {
    const model = modelAt(play, id);
    if (as === 'activation') endBoost(play);
    if (action?.do === 'attack') model.chargeBonus = null;
    if (!isOnField(model)) return goTo('provoke');
    prime(play, model);
    const tripped = thoseWhere(play, armedAgainst(play, model), (mine) =>
      fact('within', id, mine.id, triggerRange(play, mine)),
    );
    return goTo('provoke', ...explode(tripped, model));
  },
  /** Only an activation's actions trigger reactions (WW-REA-5, WW-CC-6). */
  provoke(play, { model, as, action, watchers }) {
    return as === 'activation' && action
      ? goTo('ask', ...reactionsTo(play, modelAt(play, model), action, watchers))
      : goTo('ask');
  },
  end(play, { as }) {
    if (as === 'activation') endBoost(play);
    else play.state.acts.pop();
    return finish();
  },
};
