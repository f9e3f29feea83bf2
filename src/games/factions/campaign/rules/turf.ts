import { at, range, remove } from '../../../../engine/lists.ts';
import type { Result } from '../../rules/dice.ts';
import { rowAt, tableNamed } from '../tables/lookup.ts';
import { Facility } from '../tables/terms.ts';
import { bearerOf, limitsOf, mayUse, sheetAt } from './crews.ts';
import { choose, confirm, finish, goTo, named, type Play, type Procedure, type World } from './flow.ts';
import { frame } from './frames.ts';
import { did } from './goals.ts';
import { post } from './ledger.ts';
import type { Pick, Picked } from './options.ts';
import { consulting, testOf } from './rolls.ts';
import type { Sheet } from './sheet.ts';
import type { Cause } from './terms.ts';

/** More dice than this are not worth offering: the table has ten results. */
const MOST_EXTRA_DICE = 9;

/** FF-TURF-1: it loses Hazard and Facilities, and keeps its Reach. */
export function makeNomadic(play: Play, sheet: Sheet, cause: Cause): void {
  Object.assign(sheet, { turf: null, facilities: [], underground: false });
  play.emit({ type: 'nomadic', crew: sheet.id, cause });
}

export function raze(play: Play, sheet: Sheet, facility: Facility, cause: Cause): void {
  if (remove(sheet.facilities, facility)) play.emit({ type: 'razed', crew: sheet.id, value: facility, cause });
}

export function erect(play: Play, sheet: Sheet, facility: Facility, cause: Cause): void {
  sheet.facilities.push(facility);
  play.emit({ type: 'built', crew: sheet.id, value: facility, cause });
}

export function lend(play: Play, sheet: Sheet, loan: Sheet['loans'][number], cause: Cause): void {
  sheet.loans.push(loan);
  play.emit({ type: 'loan', crew: sheet.id, other: loan.from, value: loan.facility, cause });
}

/** FF-TURF-3 */
export function canGoUnderground(sheet: Sheet): boolean {
  return sheet.facilities.includes('tunnels') && !sheet.underground;
}

export function isRaid({ state }: World, battle: number): boolean {
  const { report } = at(state.battles, battle);
  return state.tables.objectives.some(({ id, forfeit }) => id === report?.objective && forfeit.nomadic);
}

/** A battle costs a crew its Home Turf. A foe that raided it, and is still in that Story Phase, may Settle there. */
export function evict(play: Play, sheet: Sheet, foe: Sheet, battle: number, cause: Cause): void {
  const { turf: hazard, facilities } = sheet;
  if (hazard === null) return;
  makeNomadic(play, sheet, cause);
  did(play, foe, { of: 'foeNomadic' });
  if (isRaid(play, battle) && foe.story?.battle === battle) foe.story.site = { hazard, facilities };
}

/** FF-TURF-3. After a Raid it opens both crews' Story Phases, and one answer settles it for both. */
export const uproot: Procedure<'uproot'> = {
  start({ sheet }) {
    if (sheet.underground) return finish();
    return canGoUnderground(sheet) ? confirm('chosen', sheet, { topic: 'tunnels' }) : goTo('leave');
  },
  chosen(scene, { crew, cause }, answer: Picked) {
    if (answer.do === 'done') return goTo('leave');
    scene.sheet.underground = true;
    scene.emit({ type: 'underground', crew, cause });
    return finish();
  },
  leave(scene, { other, battle, cause }) {
    evict(scene, scene.sheet, sheetAt(scene, other), battle, cause);
    return finish();
  },
};

/** The use of one of these Facilities of `other`. */
export const borrow: Procedure<'borrow'> = {
  start(scene, { other, facilities, cause }) {
    const isOfUse = (facility: Facility) =>
      facility === 'unopened-vault'
        ? sheetAt(scene, other).facilities.includes(facility)
        : facility !== 'tunnels' && !mayUse(scene, scene.sheet, facility);
    return choose('chosen', scene.sheet, { topic: 'borrow', other, cause }, named(facilities.filter(isOfUse)));
  },
  chosen(scene, { other, informer, cause }, { value }: Pick) {
    lend(scene, scene.sheet, { facility: Facility.parse(value), from: other, informer }, cause);
    return finish();
  },
};

/** An Assault. Our ruling: the Attacker picks, and a Home Turf with Tunnels loses nothing (FF-TURF-3). */
export const wreck: Procedure<'wreck'> = {
  start(scene, { other }) {
    const { facilities } = sheetAt(scene, other);
    return choose(
      'chosen',
      scene.sheet,
      { topic: 'wreck', other },
      named(facilities.includes('tunnels') ? [] : facilities),
    );
  },
  chosen(scene, { other }, { value }: Pick) {
    raze(scene, sheetAt(scene, other), Facility.parse(value), 'objective');
    return finish();
  },
};

export function canBuild(world: World, sheet: Sheet): boolean {
  const { rows } = tableNamed(world.state.tables, 'facility', 'facilities');
  const hasRoom = sheet.facilities.length < limitsOf(world, sheet).facilities;
  return hasRoom && rows.some(({ result }) => !sheet.facilities.includes(result));
}

/** FF-SA-9. A duplicate is always rolled again, since keeping it would gain nothing. */
export const build: Procedure<'build'> = {
  start(scene, { cause }) {
    const { sheet } = scene;
    const amounts = canBuild(scene, sheet) ? range(Math.min(MOST_EXTRA_DICE, sheet.scouting) + 1) : [];
    return choose(
      'spent',
      sheet,
      { topic: 'moreDice', cause },
      amounts.map((amount) => ({ amount })),
    );
  },

  spent(scene, open, { amount = 0 }: Pick) {
    const { sheet } = scene;
    open.dice = 1 + amount;
    post(scene, sheet, 'scouting', -amount, open.cause);
    const strategist = amount > 0 && bearerOf(scene, sheet, 'strategist');
    return strategist
      ? goTo('planned', testOf(scene, sheet, strategist, { dice: 1, stat: 'I' }, 'strategist'))
      : goTo('roll');
  },

  planned(scene, _, { hits }: Result) {
    post(scene, scene.sheet, 'scouting', Math.min(1, hits), 'strategist');
    return goTo('roll');
  },

  roll: ({ sheet }, { cause, dice }) =>
    goTo('rolled', consulting(sheet, 'facilities', cause, undefined, { dice, banned: [...sheet.facilities] })),

  rolled(scene, { crew, cause }, face: number) {
    const { sheet } = scene;
    const { result, boons = {} } = rowAt(tableNamed(scene.state.tables, 'facility', 'facilities'), face);
    // A correction may have come between.
    if (sheet.turf === null || sheet.facilities.includes(result)) return finish();
    erect(scene, sheet, result, cause);
    did(scene, sheet, { of: 'facility', tags: [cause, result] });
    return finish(frame('boons', { crew, boons, cause }));
  },
};
