import { ListStore } from '../../../../ui/lists/store.ts';
import { builtInContent as content } from '../../content/built-in.ts';
import { Force } from '../../content/force.ts';
import { unknownId } from '../../rules/forces/check.ts';

export const GAME = 'wasteland-warfare';

const KnownForce = Force.refine((force) => unknownId(content, force) === undefined);

export const savedForces = new ListStore(GAME, (data) => KnownForce.parse(data));
