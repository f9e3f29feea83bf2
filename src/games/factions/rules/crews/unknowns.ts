import { distinct } from '../../../../engine/lists.ts';
import type { Content } from '../../content/content.ts';
import type { Crew } from '../../content/crew.ts';
import { WASTELAND } from '../../content/terms.ts';

/** The ids in a crew that the content lacks. A modification is written as its weapon and its place: `flamer#4`. */
export function unknownsIn(content: Content, crew: Crew): string[] {
  const { factions, classes, weapons, perks, chems, hazards, parks } = content;
  const lacking = (shelf: { find(id: string): unknown }, ids: string[]) => ids.filter((id) => !shelf.find(id));
  const locations = crew.locations.map(({ id }) => id).filter((id) => id !== WASTELAND);
  return distinct([
    ...lacking(factions, [crew.faction]),
    ...crew.models.flatMap((member) => [
      ...lacking(classes, [member.class]),
      ...lacking(weapons, member.weapons),
      ...lacking(perks, member.perks),
      ...member.mods.flatMap(({ weapon, mod }) => (weapons.find(weapon)?.mods[mod] ? [] : [`${weapon}#${mod}`])),
    ]),
    ...lacking(chems, crew.chems),
    ...lacking(hazards, lacking(parks, crew.turf === null ? [] : [crew.turf])),
    ...lacking(parks, locations),
  ]);
}
