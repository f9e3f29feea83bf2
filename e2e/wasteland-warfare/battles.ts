import { distance, INCH } from '../../src/battlefield/measure.ts';
import type { Content } from '../../src/games/wasteland-warfare/content/content.ts';
import { readyForce } from '../../src/games/wasteland-warfare/content/ready-forces.ts';
import type { WastelandWarfare } from '../../src/games/wasteland-warfare/rules/game.ts';
import { planAt } from '../../src/games/wasteland-warfare/ui/board/plans.ts';
import { warningsOf } from '../../src/games/wasteland-warfare/ui/board/warnings.ts';
import { NO_INTENT } from '../../src/games/wasteland-warfare/ui/table-context.ts';
import { botOf } from '../../src/host/edition.ts';
import { newSave } from '../../src/host/journal.ts';
import { HUMAN } from '../../src/host/save.ts';
import { battleTest, type RulesOf } from '../support/battlefield.ts';
import { findMoments, type Moment, rehearse } from '../support/rehearsal.ts';

export type Step = Moment<WastelandWarfare>;
export type Rules = RulesOf<WastelandWarfare, Content>;

export const test = battleTest<WastelandWarfare, Content>('wasteland-warfare');

interface Style {
  scenario?: Content['scenarios']['all'][number];
  /** The bot that the player plays like. */
  bot?: string;
  rival?: string;
}

function rehearsal({ edition, content }: Rules, seed: string, style: Style) {
  const { scenario = content.scenarios.all[0], bot = 'normal', rival = 'random' } = style;
  const [south, north] = scenario.forces.map((id) => readyForce(content, id, 'en'));
  const save = newSave(
    edition.game,
    { edition: 'classic', scenario: scenario.id, field: scenario.field, forces: [south, north], solo: null },
    { id: 'rehearsal', seed, players: [HUMAN, rival] },
  );
  return rehearse(edition, save, (view, prompt, random) => {
    // A player gives no reasons.
    const { why: _, ...option } = botOf(edition, bot)(view, prompt, random);
    return option;
  });
}

/** So many questions to a player in a row, which fit a description. */
export function findSteps(
  rules: Rules,
  wanted: string,
  count: number,
  fit: (...steps: Step[]) => boolean,
  style: Style = {},
): Step[] {
  return findMoments(wanted, count, fit, (seed) => rehearsal(rules, seed, style));
}

/** The battle in which the player has the most weapons with special effects to buy. */
export function richInEffects({ content }: Rules): Style {
  const buyers = ({ forces: [south] }: Style['scenario']) =>
    content.forces
      .get(south)
      .units.flatMap(({ count, cards }) =>
        cards.map(({ card }) => (content.cards.get(card).effects?.length ? count : 0)),
      )
      .reduce((sum, count) => sum + count, 0);
  return {
    scenario: content.scenarios.all.toSorted((a, b) => buyers(b) - buyers(a))[0],
    bot: 'random',
    rival: 'random',
  };
}

export function worldOf({ content }: Rules, { save }: Step) {
  return { content, state: save.state, language: 'en' as const };
}

export function actorOf({ save, prompt }: Step) {
  return save.state.models[prompt.about.model];
}

export function eventsBetween(step: Step, next: Step) {
  return next.save.records.slice(step.save.records.length).flatMap(({ events }) => events);
}

/** A full attack on a model, in the attacker's own activation. */
export function isPlainAttack({ save, prompt, option }: Step): boolean {
  const own = prompt.about.topic === 'act' && save.state.acts.at(-1).as === 'activation';
  return own && option.do === 'attack' && !option.quick && !option.at;
}

/** A move of some length that a drag to its end reproduces, and that needs no confirming. */
export function isPlainMove(rules: Rules, step: Step): boolean {
  const { prompt, option } = step;
  const end = option.do === 'move' && !option.quick && option.path.at(-1);
  if (!end || distance(end, actorOf(step).at) < 2 * INCH) return false;
  const world = worldOf(rules, step);
  const plan = planAt({ ...world, decision: prompt, intent: NO_INTENT }, end);
  return distance(plan.end, end) === 0 && warningsOf(world, actorOf(step), plan.option).length === 0;
}
