import { distinct } from '../../../../engine/lists.ts';
import type { Weapon } from '../../content/cards.ts';
import { modified } from '../crews/profile.ts';
import { NEUTRAL, type Side } from '../fields.ts';
import type { World } from '../flow.ts';
import { isInPlay, modelAt, partyOf } from '../models.ts';
import { SCENARIO_RULES } from '../scenarios/list.ts';
import type { Effect, Model } from '../state.ts';
import type { Ability, Holder } from './ability.ts';
import { abilities } from './registry.ts';

/** The general rules that are abilities, since they add to figures or are offered in windows. */
const ALWAYS = ['rules/radiation', 'rules/scouted-rummage'];

interface Borne {
  source: string;
  hooks: Ability;
  grade?: number;
}

function borne(source: string, grade?: number): Borne[] {
  const hooks = abilities().get(source);
  return hooks ? [{ source, hooks, grade }] : [];
}

function traitsOf({ traits }: Weapon): Borne[] {
  return Object.entries(traits).flatMap(([trait, grade]) => borne(`traits/${trait}`, grade));
}

/** Keyed by a model's list of Perks, which neither changes in a game nor is copied for a what-if. */
const kits = new WeakMap<object, Borne[]>();

/** A model's Class, its Perks, and the Traits that work while carried. */
export function kitOf({ content }: World, model: Model): Borne[] {
  let kit = kits.get(model.perks);
  if (!kit) {
    const carried = model.weapons
      .flatMap(({ id, mods }) => traitsOf(modified(content.weapons.get(id), mods)))
      .filter(({ hooks }) => hooks.carried);
    const perks = model.perks.flatMap((perk) => borne(`perks/${perk}`));
    kit = [...borne(`classes/${model.class}`), ...perks, ...distinct(carried, ({ source }) => source)];
    kits.set(model.perks, kit);
  }
  return kit;
}

function sideOf(model: Model): Side | undefined {
  return model.side === NEUTRAL ? undefined : model.side;
}

export function heldBy(model: Model, each: Borne): Holder {
  return { ...each, self: model, side: sideOf(model) };
}

export function weaponHolders(model: Model, weapon: Weapon): Holder[] {
  return traitsOf(weapon).flatMap((each) => (each.hooks.carried ? [] : [heldBy(model, each)]));
}

export function effectHolder(world: World, effect: Effect): Holder {
  const self = effect.model === undefined ? undefined : modelAt(world, effect.model);
  const hooks = abilities().get(effect.source)?.lasting ?? {};
  return { source: effect.source, hooks, self, side: effect.side, effect };
}

export function isOn(effect: Effect, model: Model): boolean {
  return effect.model === undefined ? effect.side === model.side : effect.model === model.id;
}

const tables = new Map<string, Holder[]>();

/** The scenario, the Hazard and the general rules. */
export function tableHolders(world: World): Holder[] {
  const key = `${world.state.objective && world.content.objectives.get(world.state.objective).scenario} ${world.state.hazard}`;
  const holders = tables.get(key) ?? findTableHolders(world);
  tables.set(key, holders);
  return holders;
}

function findTableHolders({ state, content }: World): Holder[] {
  const id = state.objective === null ? undefined : content.objectives.get(state.objective).scenario;
  const scenario = id
    ? [`objectives/${id}`, ...Object.keys(SCENARIO_RULES[id].rules ?? {}).map((rule) => `rules/${rule}`)]
    : [];
  const hazard = state.hazard === null ? [] : [`hazards/${state.hazard}`];
  return [...ALWAYS, ...scenario, ...hazard].flatMap((source) => borne(source));
}

/** The Chems that a crew has, and the Ploys that it can pay for. */
export function stockHolders(world: World, side: Side): Holder[] {
  const { chems, ploys, ployTokens } = partyOf(world, side);
  const sources = [
    ...distinct(chems).map((id) => `chems/${id}`),
    ...(ployTokens > 0 ? ploys : []).map((id) => `ploys/${id}`),
  ];
  return sources.flatMap((source) => borne(source)).map((each) => ({ ...each, side }));
}

/** Whether a model's ability can act: in play, about to be deployed, or for the crew as a whole. */
export function isPresent(model: Model, ability: Ability): boolean {
  return isInPlay(model) || model.status === 'waiting' || (ability.inCrew === true && model.status !== 'absent');
}
