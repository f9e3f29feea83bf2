import type { Bot } from '../../../engine/game.ts';
import type { Content } from '../content/content.ts';
import { grantOf } from '../rules/act.ts';
import { AIM, Side } from '../rules/fields.ts';
import type { World } from '../rules/flow.ts';
import { type Decision, type Factions, problemWith } from '../rules/game.ts';
import { type About, type Attack, DONE, type Option, PREPARING } from '../rules/options.ts';
import { suggested } from '../rules/preparation/suggestions.ts';
import { Appraisal } from './normal/appraisal.ts';
import { bestStrike } from './normal/attacks.ts';
import { actor, block, chem, critical, entrance, find, place } from './normal/picks.ts';
import { act, bestUse, retarget, shift, takeTurn } from './normal/turns.ts';
import { guessed } from './normal/what-if.ts';
import { randomBot } from './random.ts';

type Judge = (appraisal: Appraisal, prompt: Decision) => Option | undefined;

/** For any other topic the first option is as good as the rest, or the best: to stay rather than flee, for one. */
const JUDGES: Partial<Record<About['topic'], Judge>> = {
  turn: takeTurn,
  act,
  retarget,
  move: shift,
  window: (appraisal, prompt) => bestUse(appraisal, prompt) ?? DONE,
  block,
  critical,
  find,
  chem,
  model: actor,
  corner: entrance,
  place,
  deploy: place,
  tokens: place,
};

/** With no positions it hacks if it can, attacks whom the players have not ruled out, and else moves. */
function actBlind(appraisal: Appraisal, prompt: Decision): Option | undefined {
  const { options } = prompt;
  const use = bestUse(appraisal, prompt) ?? options.find((each) => each.do === 'use' && each.source === 'rules/hack');
  if (use) return use;
  const attacks = options.filter((option): option is Attack => option.do === 'attack' && option.target !== AIM);
  const strike = bestStrike(appraisal, attacks, grantOf(appraisal.world.state));
  if (!strike || strike.value <= 0)
    return ['rummage', 'move', 'done'].flatMap((verb) => options.filter((option) => option.do === verb))[0];
  // Whoever might support it would be one more question for the players.
  const { supporters: _, why: __, ...alone } = strike.option;
  return alone;
}

function judged(world: World, prompt: Decision): Option | undefined {
  const { round, layout } = world.state;
  const { topic } = prompt.about;
  if (topic === 'facts') return undefined;
  // Whether to hold a model back is a matter of tactics.
  const isRoutine = topic === 'window' && prompt.about.timing !== 'muster';
  const isPreparing = isRoutine || topic === 'move' || PREPARING.some((each) => each === topic);
  if (round === 0 && isPreparing) return suggested(world, prompt);
  const judge = layout === null && topic === 'act' ? actBlind : JUDGES[topic];
  return judge ? judge(new Appraisal(guessed(world), Side.parse(prompt.seat)), prompt) : prompt.options[0];
}

/** Plays the Objective, and looks one model's Actions ahead. */
export function normalBot(content: Content): Bot<Factions> {
  const byChance = randomBot(content);
  return (state, prompt, random) => {
    const world = { state, content };
    const answer = judged(world, prompt);
    return answer && !problemWith(world, prompt, answer) ? answer : byChance(state, prompt, random);
  };
}
