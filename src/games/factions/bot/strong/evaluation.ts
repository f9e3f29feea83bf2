import type { Fighter } from './fighter.ts';
import { playRound } from './forecast.ts';
import type { Sketch } from './sketch.ts';

/** Each is the bot's side less the other, in points of Rating, but for the counts `actions` and `initiative`. */
export interface Features {
  /** The models in play, with what the Objective pays for them. */
  worth: number;
  harm: number;
  injuries: number;
  /** Those left in this Round. */
  actions: number;
  /** What the forecast adds to the first three in the rest of this Round, and in the next. */
  thisRound: number;
  nextRound: number;
  /** From -1 to 1: who is likely to go first in the next Round. */
  initiative: number;
  /** The points that are not for models. */
  lead: number;
}

/** What the forecast counts a point of Harm and an Injury as, in units of `harmWorth`. */
const [HARM, INJURY] = [0.65, 1.5];
/** The forecast knows nothing of the Enemy's Chems and Ploys, so its own losses count for more. */
const CAUTION = 1.1;
/** The share of their worth that is left to the wounds of a last Round that is yet to come. */
const LAST_WOUNDS = 0.3;
/** With this many Turns fewer to take, a side is sure to Pass first. */
const SURE = 3;

/** `frailty` is how much wounds still matter, from 0 to 1. */
function balanceOf(fighters: readonly Fighter[], frailty: number): number {
  let balance = 0;
  for (const { sign, alive, harm, injuries, figures } of fighters)
    balance +=
      (sign > 0 ? CAUTION : 1) *
      sign *
      (alive * figures.stake - frailty * figures.harmWorth * (HARM * alive * harm + INJURY * injuries));
  return balance;
}

export interface Moment {
  /** The bot's side takes the next Turn. */
  leads: boolean;
  /** 1 if it has Passed, -1 if the Enemy has, and else 0. */
  passed: number;
  roundsLeft: number;
  lead: number;
}

/** Plays the fighters on from how they stand now. `afterRound` sees them at the end of this Round. */
export function featuresOf({ crew, foes, all }: Sketch, moment: Moment, afterRound: () => void): Features {
  const { leads, passed, roundsLeft, lead } = moment;
  const hasNextRound = roundsLeft > 0;
  const features = { worth: 0, harm: 0, injuries: 0, actions: 0, thisRound: 0, nextRound: 0, initiative: 0, lead };
  const frailty = Number(hasNextRound);
  for (const fighter of all) {
    const { sign, alive, figures } = fighter;
    features.worth += sign * alive * figures.stake;
    features.harm -= frailty * sign * alive * figures.harmWorth * fighter.harm;
    features.injuries -= frailty * sign * INJURY * figures.harmWorth * fighter.injuries;
    // An Action is worth keeping only while the Enemy can still give it a Target.
    if (passed === 0) features.actions += sign * alive * fighter.actions;
  }
  const now = balanceOf(all, frailty);
  const ahead = playRound(crew, foes, leads, true);
  const soon = balanceOf(all, frailty);
  features.thisRound = soon - now;
  afterRound();
  if (!hasNextRound) return features;
  features.initiative = passed || Math.max(-1, Math.min(1, ahead / SURE));
  playRound(crew, foes, false, false);
  features.nextRound = balanceOf(all, roundsLeft > 1 ? 1 : LAST_WOUNDS) - soon;
  return features;
}

export function worthOf(features: Features, weights: Features): number {
  let worth = 0;
  for (const name in weights) worth += weights[name as keyof Features] * features[name as keyof Features];
  return worth;
}
