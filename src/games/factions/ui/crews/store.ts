import { ListStore } from '../../../../ui/lists/store.ts';
import { builtInContent as content } from '../../content/built-in.ts';
import { Crew } from '../../content/crew.ts';
import { unknownsIn } from '../../rules/crews/unknowns.ts';

export const GAME = 'factions';

const KnownCrew = Crew.refine((crew) => unknownsIn(content, crew).length === 0);

export const savedCrews = new ListStore(GAME, (data) => KnownCrew.parse(data));
