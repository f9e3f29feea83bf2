import { remove } from '../../../engine/lists.ts';
import type { Step, Trigger } from './abilities/ability.ts';
import { Cue } from './abilities/cue.ts';
import { isStock } from './abilities/holders.ts';
import { abilities } from './abilities/registry.ts';
import { spend } from './effects.ts';
import { finish, type Next, type Play } from './flow.ts';
import { type Frame, type FrameOf, windowAt } from './frames.ts';
import { partyOf } from './models.ts';
import { INLINE, keyOf } from './offers.ts';

type Running = FrameOf<'ability'>;

function triggerOf({ use, moment, lasting }: Running): Trigger | undefined {
  const ability = abilities().get(use.source);
  return (lasting ? ability?.lasting : ability)?.on?.[moment.timing];
}

/** Spends the dose or the Ploy Token, and counts the use against its limit. */
function pay(play: Play, running: Running, trigger: Trigger): void {
  const { use, side, lasting, moment } = running;
  const party = partyOf(play, side);
  const [shelf, id = ''] = use.source.split('/');
  if (!lasting && shelf === 'chems') remove(party.chems, id);
  if (!lasting && shelf === 'ploys') {
    // A correction by hand may have taken the token while facts were being asked for.
    party.ployTokens = Math.max(0, party.ployTokens - 1);
    if (!abilities().get(use.source)?.repeats) remove(party.ploys, id);
  }
  // One dose of a kind per trigger (FF-CHEM-1); a window keeps its own count.
  const isOnceATurn = shelf === 'chems' && INLINE.includes(moment.timing) && moment.timing !== 'attacking';
  const limit = trigger.limit ?? (isOnceATurn ? 'turn' : undefined);
  if (limit) spend(play, keyOf(running), limit);
  if (trigger.offer) play.emit({ type: 'use', side, ...use });
}

/** What follows the use of a Chem or a Ploy. */
export function aftermathOf({ use: { source, model }, side, lasting }: Running): Frame[] {
  if (lasting || !isStock(source)) return [];
  if (source.startsWith('ploys/')) return [windowAt('ploy', { side })];
  return model === undefined ? [] : [windowAt('dosed', { model })];
}

export function begin(play: Play, running: Running): Next | undefined {
  const trigger = triggerOf(running);
  if (!trigger) throw new Error(`"${running.use.source}" does nothing at "${running.moment.timing}".`);
  pay(play, running, trigger);
  return trigger.run(play, new Cue(play, running.moment, running.side, running.use), running) ?? undefined;
}

export function hasAbilityStep(running: Running): boolean {
  const steps = abilities().get(running.use.source)?.steps ?? {};
  return triggerOf(running) !== undefined && (running.step === 'start' || Object.hasOwn(steps, running.step));
}

/** Runs a step that the ability itself declares. */
export function runAbility(play: Play, running: Running, reply: unknown): Next {
  const step = abilities().get(running.use.source)?.steps?.[running.step] as Step;
  const cue = new Cue(play, running.moment, running.side, running.use);
  const next = (running.step === 'start' ? begin(play, running) : step(play, cue, running, reply as never)) ?? {};
  return next.step === undefined ? finish(...(next.run ?? []), ...aftermathOf(running)) : next;
}
