import type { Content } from '../content/content.ts';
import type { Crew, Member } from '../content/crew.ts';
import type { Printing } from '../content/terms.ts';
import { abilities } from './abilities/registry.ts';
import { modsOn, profileOf } from './crews/profile.ts';
import type { Side } from './fields.ts';
import type { Model } from './state.ts';

export const MAKESHIFT = 'makeshift-weapon';

/** A roster's model as a game begins (FF-DMG-3). Without a Melee weapon it has a Makeshift one (FF-ACT-7). */
export function newModel(
  content: Content,
  member: Member,
  figures: Printing,
): Omit<Model, 'id' | 'side' | 'entry' | 'number'> {
  const profile = profileOf(content, member, figures);
  const carried = [
    ...member.weapons,
    ...profile.perks.flatMap((perk) => abilities().get(`perks/${perk}`)?.gives ?? []),
  ];
  const hasMelee = carried.some((id) => content.weapons.get(id).type === 'melee');
  return {
    ...profile,
    name: member.name,
    class: member.class,
    leader: false,
    weapons: [...carried, ...(hasMelee ? [] : [MAKESHIFT])].map((id) => ({ id, mods: modsOn(member, id), fired: 0 })),
    status: member.absent ? 'absent' : 'waiting',
    heldBy: null,
    fatigue: 0,
    harm: 0,
    injuries: 0,
    fate: null,
    at: null,
    trail: [],
    moved: false,
    movedLast: false,
    charged: [],
    made: [],
  };
}

/** A crew's models, with ids from `first` on. */
export function musterOf(content: Content, crew: Crew, side: Side, first: number): Model[] {
  return crew.models.map((member, entry) => {
    const alike = crew.models.filter((each) => each.class === member.class && each.name === member.name);
    const number = alike.length > 1 ? alike.indexOf(member) + 1 : 0;
    return { ...newModel(content, member, crew.figures), id: first + entry, side, entry, number };
  });
}
