import { at, remove } from '../../../engine/lists.ts';
import { rulesFor } from './abilities.ts';
import { buyAll } from './damage/purchase.ts';
import { diceOf, iconsOf } from './damage/skill-test.ts';
import { ref } from './fields.ts';
import { EFFECT_SIDES, finish, type Play, type Procedure, roll, type World } from './flow.ts';
import { type Frame, frame } from './frames.ts';
import { addMarker, useUp } from './items.ts';
import { findMarker, heldItem, isOnField, modelAt } from './models.ts';
import type { OptionOf } from './options.ts';
import { inchesOf } from './ranges.ts';
import { weaponOf } from './sheets.ts';
import { aimAt } from './space/aiming.ts';
import type { Marker, Model } from './state.ts';

/** WW-SHT-11 */
export function layMine(play: Play, model: Model, { item, at: stand }: OptionOf<'mine'>): void {
  const { card } = heldItem(model, item);
  useUp(play, model, item);
  addMarker(play, { kind: 'mine', side: model.side, cards: [card], at: stand ?? null });
  play.emit({ type: 'mine', model: model.id, source: ref('cards', card) });
}

export function armedAgainst({ state }: World, model: Model): Marker[] {
  return state.markers.filter(({ kind, live, side }) => kind === 'mine' && live && side !== model.side);
}

export function triggerRange(world: World, { cards }: Marker): number {
  return inchesOf(weaponOf(world, at(cards, 0)).mine ?? 'orange');
}

export function explode(mines: readonly Marker[], victim: Model): Frame[] {
  return mines.map(({ id }) => frame('mine', { marker: id, victim: victim.id }));
}

/** A mine needs no test. Whoever set it off is hit, and it buys what effects it can. */
export const mine: Procedure<'mine'> = {
  start(play, { marker: id, victim }) {
    const marker = findMarker(play, id);
    if (!marker || !isOnField(modelAt(play, victim))) return finish();
    return roll(
      'thrown',
      diceOf(weaponOf(play, at(marker.cards, 0)).short.dice).map(() => EFFECT_SIDES),
    );
  },
  thrown(play, { marker: id, victim }, faces: number[]) {
    const marker = findMarker(play, id);
    if (!marker) return finish();
    const {
      id: card,
      short,
      damage,
      effects,
      area = 'orange',
      targetBonus = 0,
      lowerArmour,
    } = weaponOf(play, at(marker.cards, 0));
    const icons = iconsOf(
      play.content.dice,
      diceOf(short.dice).map((die, index) => [die, at(faces, index)]),
    );
    const market = { effects, icons, critical: false, bought: [], earlier: { action: [], activation: [] } };
    const bought = buyAll(rulesFor(play, modelAt(play, victim)), market, [...effects.keys()]);
    aimAt(play, id);
    remove(play.state.markers, marker);
    play.emit({ type: 'mineBlast', model: victim, source: ref('cards', card) });
    const strike = {
      damage,
      icons,
      effects: bought.map((index) => at(effects, index)),
      bonus: targetBonus,
      lowerArmour: !!lowerArmour,
    };
    return finish(frame('blast', { attacker: null, area, strike, intended: victim }));
  },
};
