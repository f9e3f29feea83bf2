import { range } from '../../../../engine/lists.ts';
import { WASTELAND } from '../../content/terms.ts';
import type { Result } from '../dice.ts';
import { foeOf, type Side } from '../fields.ts';
import { choose, facesOf, finish, goTo, type Next, type Play, type Procedure, roll, type World } from '../flow.ts';
import { type FrameOf, frame, testOf } from '../frames.ts';
import { partyOf, withStatus } from '../models.ts';
import { type OptionOf, picksOf } from '../options.ts';
import { spendScouting } from '../stock.ts';

const SOURCE = 'rules/scenario-roll';

/** Its result is the side that has won (FF-TEST-7). */
export const rollOff: Procedure<'rollOff'> = {
  start: () => roll('rolled', 2),
  rolled(play, _, rolled: number[]) {
    const [first = 0, second = 0] = facesOf(rolled);
    const side = first < second ? 0 : 1;
    play.emit({ type: 'rollOff', faces: [first, second], ...(first !== second && { side }) });
    return first === second ? roll('rolled', 2) : { result: side };
  },
};

/** In Control mode, a crew has the Scouting Points of the Location alone. */
export function settleLocation(play: Play, location: string): void {
  const { state } = play;
  state.location = location;
  if (state.mode !== 'control') return;
  for (const party of state.sides) party.scouting = party.locations.find(({ id }) => id === location)?.scouting ?? 0;
  play.emit({ type: 'location', value: location });
}

function controlIn(world: World, side: Side): number {
  return partyOf(world, side).locations.find(({ id }) => id === world.state.location)?.control ?? 0;
}

/** FF-PREP-4 */
function scenariosFor(world: World, attacker: Side): string[] {
  const defender = partyOf(world, foeOf(attacker));
  if (world.state.location === WASTELAND)
    return ['skirmish', ...(defender.reputation - partyOf(world, attacker).reputation >= 50 ? ['ambush'] : [])];
  const raids = ['stockpile-raid', 'retrieval-run', 'land-grab'];
  if (defender.turf === world.state.location) return ['skirmish', ...raids, 'rumble'];
  return ['skirmish', ...(controlIn(world, foeOf(attacker)) > controlIn(world, attacker) ? raids : ['rumble'])];
}

/** FF-PREP-10. Only a crew with a Home Turf can be attacked on it, and a Captive is Absent (FF-CAP-1). */
function objectivesFor(world: World, attacker: Side): string[] {
  const hasTurf = world.content.hazards.find(partyOf(world, foeOf(attacker)).turf ?? '') !== undefined;
  const missesModel = (world.state.captives?.[attacker] ?? withStatus(world, attacker, 'absent').length) > 0;
  return world.content.objectives.all
    .filter(({ mode, turf, reward }) => mode === 'reach' && (hasTurf || !turf) && (missesModel || !reward.rescue))
    .map(({ id }) => id);
}

function settle(play: Play, objective: string, attacker: Side): Next {
  const { state, content } = play;
  state.objective = objective;
  // In a Skirmish the lower Reputation attacks, whoever picked it.
  state.attacker = content.objectives.get(objective).scenario === 'skirmish' ? state.underdog : attacker;
  state.turf =
    state.mode === 'reach'
      ? content.objectives.get(objective).turf
      : partyOf(play, foeOf(state.attacker)).turf === state.location;
  return finish();
}

function skirmish(play: Play): Next {
  return settle(play, play.state.mode === 'reach' ? 'hunting-party' : 'skirmish', play.state.underdog);
}

function testLeader(play: Play, step: string, side: Side): Next {
  const leader = play.state.models.find((model) => model.side === side && model.leader);
  return leader ? goTo(step, testOf(leader.id, 3, 'I', 'rules/location')) : { step, result: { hits: 0, luckHits: 0 } };
}

function located(play: Play, open: FrameOf<'choice'>, location: string): Next {
  settleLocation(play, location);
  open.amount = 0;
  return goTo('high', frame('scouting', { side: foeOf(play.state.underdog), amount: 0 }));
}

/** Where the game is fought, and for what (FF-PREP-2, FF-PREP-3). */
export const choice: Procedure<'choice'> = {
  start(play, open) {
    if (play.state.sides.some(({ games }) => games === 0)) {
      settleLocation(play, WASTELAND);
      return skirmish(play);
    }
    return play.state.mode === 'control' ? testLeader(play, 'first', 0) : located(play, open, WASTELAND);
  },
  first(play, open, { hits }: Result) {
    open.amount = hits;
    return testLeader(play, 'second', 1);
  },
  second(play, open, { hits }: Result) {
    if (hits === open.amount) return located(play, open, WASTELAND);
    const options = picksOf('value', [WASTELAND, ...play.content.parks.all.map(({ id }) => id)]);
    return choose('located', hits > open.amount ? 1 : 0, { topic: 'location' }, options);
  },
  located: (play, open, { value = WASTELAND }: OptionOf<'pick'>) => located(play, open, value),
  high({ state }, open, spent: number) {
    open.amount += spent;
    return goTo('low', frame('scouting', { side: state.underdog, amount: 0 }));
  },
  low(_, open, spent: number) {
    open.amount -= spent;
    return roll('rolled', 1);
  },
  rolled(play, open, rolled: number[]) {
    const { state } = play;
    const faces = facesOf(rolled);
    const total = (faces[0] ?? 0) + open.amount;
    play.emit({ type: 'dice', source: SOURCE, faces, amount: total });
    if (total >= 5 && total <= 7) return skirmish(play);
    state.attacker = total <= 4 ? state.underdog : foeOf(state.underdog);
    const values = (state.mode === 'control' ? scenariosFor : objectivesFor)(play, state.attacker);
    return choose('picked', state.attacker, { topic: 'objective' }, picksOf('value', values));
  },
  picked(play, _, { value = '' }: OptionOf<'pick'>) {
    play.state.picker = play.state.attacker;
    return settle(play, value, play.state.attacker);
  },
};

/** Its result is the Scouting Points that the side has spent on the roll. */
export const scouting: Procedure<'scouting'> = {
  start: (play, { side }) =>
    choose(
      'chosen',
      side,
      { topic: 'scouting', source: SOURCE },
      picksOf('amount', range(Math.min(3, partyOf(play, side).scouting) + 1)),
    ),
  chosen(play, open, { amount = 0 }: OptionOf<'pick'>) {
    open.amount = amount;
    return goTo('spent', ...spendScouting(play, open.side, amount, SOURCE));
  },
  spent: (_, { amount }) => ({ result: amount }),
};
