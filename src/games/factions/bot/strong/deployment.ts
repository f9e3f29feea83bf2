import { INCH } from '../../../../battlefield/measure.ts';
import type { Bot } from '../../../../engine/game.ts';
import { lowest } from '../../../../engine/lists.ts';
import { guessesAt, playOn } from '../../../../engine/search.ts';
import { Side } from '../../rules/fields.ts';
import type { World } from '../../rules/flow.ts';
import type { Decision, Factions } from '../../rules/game.ts';
import type { About, Place } from '../../rules/options.ts';
import { SPECTATOR } from '../../rules/scenarios/rumble.ts';
import { groundOf } from '../../rules/space/ground.ts';
import { choicesOn, nearestSite } from '../../rules/space/placing.ts';
import type { State } from '../../rules/state.ts';
import { offers } from '../normal/turns.ts';
import type { Rehearsal } from './endgame.ts';
import type { Features } from './evaluation.ts';
import { Position } from './position.ts';
import type { Prepared } from './preparation.ts';

const PLACES = 22;
/** What another place must gain over the usual one, which keeps the crew together. */
const HABIT = 0.5;
const STREWN = 5 * INCH;
const DEPLOYING: readonly About['topic'][] = ['deploy', 'team', 'corner'];

/**
 * A sampled world in which both crews have finished deploying. Each crew's first model goes where `policy` puts it, and the
 * rest are strewn round that one, which is much quicker.
 */
function deployed({ game, policy, random }: Rehearsal, world: World, prompt: Decision, first: Place): State {
  const guess = guessesAt<Factions>(game, world.state, random)(0);
  const anchors = new Map([[prompt.seat, first.at]]);
  const strewing: Bot<Factions> = (state, asked, whims) => {
    const [anchor, [option]] = [anchors.get(asked.seat), offers(asked, 'place')];
    const near = (length: number) => length + whims(2 * STREWN) - STREWN;
    const at = anchor && option && nearestSite({ ...world, state }, option, { x: near(anchor.x), y: near(anchor.y) });
    if (at && offers(asked, 'done').length === 0) return { ...option, at };
    const answer = policy(state, asked, whims);
    if (answer.do === 'place') anchors.set(asked.seat, answer.at);
    return answer;
  };
  game.advance(guess.state, { prompt: prompt.id, answer: first });
  playOn<Factions>(
    game,
    guess,
    strewing,
    ({ about }) => !DEPLOYING.includes(about.topic) || about.source === SPECTATOR,
  );
  return game.view(guess.state, prompt.seat);
}

/** Tries the model that `policy` would deploy next in other places. */
export function deploy(rehearsal: Rehearsal, world: World, prompt: Decision, weights: Features): Prepared | undefined {
  if (prompt.about.source === SPECTATOR) return undefined;
  const usually = rehearsal.policy(world.state, prompt, rehearsal.random);
  if (usually.do !== 'place' || typeof usually.piece !== 'number' || !usually.at) return undefined;
  const side = Side.parse(prompt.seat);
  const state = deployed(rehearsal, world, prompt, usually);
  const position = new Position({ ...world, state }, side, weights);
  const fighter = position.sketch.fighterOf(usually.piece);
  if (!fighter || position.sketch.foes.length === 0) return undefined;
  const legal = choicesOn(groundOf(world, usually));
  const stands = [usually.at, ...legal.filter((_, index) => index % Math.ceil(legal.length / PLACES) === 0)];
  const leads = state.initiative === side;
  const tried = position.visiting(fighter, (go) =>
    stands.map((at) => {
      go(at, fighter.actions);
      const { value, risks } = position.outlook(() => 0, { leads, risks: true });
      return { at, value: value + (at === usually.at ? HABIT : 0), risk: risks?.get(fighter.model.id) ?? 0 };
    }),
  );
  const [best] = lowest(tried, ({ value }) => -value);
  const worst = Math.max(...tried.map(({ risk }) => risk));
  return (
    best && {
      option: { ...usually, at: best.at },
      aim: { key: 'deployed', places: tried.length, risk: best.risk, worst },
    }
  );
}
