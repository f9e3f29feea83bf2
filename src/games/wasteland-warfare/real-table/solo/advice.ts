import { optionsTo } from '../../../../engine/prompt.ts';
import { seeded } from '../../../../engine/random.ts';
import { byCards, type Senses, told } from '../../bot/ai-cards.ts';
import { foes, type Step } from '../../bot/cards/responses.ts';
import { FIGHT_IS_NEAR, wantedDose } from '../../bot/doses.ts';
import type { Scene } from '../../bot/what-if.ts';
import { awarenessOf } from '../../rules/abilities.ts';
import type { World } from '../../rules/flow.ts';
import type { Decision } from '../../rules/game.ts';
import { currentAct, isEngaged } from '../../rules/models.ts';
import type { Option } from '../../rules/options.ts';
import { inchesOf } from '../../rules/ranges.ts';
import { fact } from '../../rules/space/fact.ts';
import { need } from '../../rules/space/facts.ts';
import { assuming, claimed, type Gait } from '../claims.ts';
import { type Asking, attackStep } from './attacking.ts';
import { atTable } from './conduct.ts';
import { interview, type Query, type Reply, Unanswered } from './interview.ts';

/** What the AI cards do, or else what they must know first. */
export type Advice = { step: Option; query?: undefined } | { step?: undefined; query: Query };

/** A miniature has to be moved for it. */
export function needsHands(step: Option): step is Gait {
  return step.do === 'move' || step.do === 'charge';
}

function gather({ world, model }: Scene, options: readonly Option[], marker: number): Step | undefined {
  const option = options.find((each) => each.do !== 'expertise' && 'marker' in each && each.marker === marker);
  return option && told(claimed(world, model, option), option.do === 'look' ? 'look' : 'gather', model.id);
}

/** Markers in view are asked about once in an activation, after its actions. */
function lookAround(scene: Scene, options: readonly Option[], ask: Asking['ask']): Step | undefined {
  const { world, model } = scene;
  const unseen = optionsTo(options, 'look').map(({ marker }) => marker);
  if (unseen.length === 0 || currentAct(world).actions > 0) return undefined;
  const { piece } = ask({ kind: 'look', groups: [unseen], ties: [], inches: inchesOf(awarenessOf(world, model)) });
  return piece === undefined ? undefined : gather(scene, options, piece);
}

function sensesOf(prompt: Decision, ask: Asking['ask']): Senses {
  const ruledOut: Asking['ruledOut'] = new Set();
  return {
    chore(scene, options) {
      const { world, model } = scene;
      const isFighting = () =>
        isEngaged(world, model) || ask({ kind: 'enemyNear', inches: FIGHT_IS_NEAR }).is === 'yes';
      const touched = world.state.markers.filter(({ id }) => need(world, fact('touch', model.id, id)));
      const [found] = touched.flatMap(({ id }) => gather(scene, options, id) ?? []);
      return found ?? wantedDose(scene, options, isFighting) ?? lookAround(scene, options, ask);
    },
    conduct: (briefed) => atTable({ ...briefed, ask, ruledOut }, (marker) => gather(briefed, prompt.options, marker)),
    walk(briefed, previous) {
      const open = briefed.world.state.stack.at(-1);
      const again = optionsTo(briefed.options, 'attack').find(
        ({ target, band }) => target === previous && open?.kind === 'attack' && band === open.order.band,
      );
      const shot = again ?? attackStep({ ...briefed, ask, ruledOut }, foes(briefed), 'standing');
      return shot?.do === 'attack'
        ? { ...shot, why: { ...shot.why, step: 'walk', model: briefed.model.id, subject: shot.target } }
        : undefined;
    },
  };
}

/** Plays the AI cards without positions (WW-AI-1 to WW-AI-15). `replies` answer the queries that it gave before. */
export function advise(world: World, prompt: Decision, replies: readonly Reply[]): Advice {
  // A reaction is declared before its shot is measured.
  const known = prompt.about.topic === 'react' ? { ...world, suppose: () => 1 } : assuming(world);
  try {
    return { step: byCards(known, prompt, seeded(world.state.nextPrompt), sensesOf(prompt, interview(replies))) };
  } catch (error) {
    if (error instanceof Unanswered) return { query: error.query };
    throw error;
  }
}
