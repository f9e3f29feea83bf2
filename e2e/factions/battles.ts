import type { Page } from '@playwright/test';
import { INCH, type Point } from '../../src/battlefield/measure.ts';
import type { Content } from '../../src/games/factions/content/content.ts';
import { readyCrew } from '../../src/games/factions/content/ready-crews.ts';
import { AIM } from '../../src/games/factions/rules/fields.ts';
import type { Factions } from '../../src/games/factions/rules/game.ts';
import type { Config } from '../../src/games/factions/rules/setup.ts';
import { BOARD } from '../../src/games/factions/rules/space/terms.ts';
import { botOf } from '../../src/host/edition.ts';
import { newSave } from '../../src/host/journal.ts';
import { HUMAN } from '../../src/host/save.ts';
import { battleTest, pointOnScreen, type RulesOf } from '../support/battlefield.ts';
import { findMoments, type Moment, rehearse } from '../support/rehearsal.ts';
import { storedGames } from '../support/saves.ts';

export type Step = Moment<Factions>;
type Rules = RulesOf<Factions, Content>;

export const test = battleTest<Factions, Content>('factions');

/** Survivors with Psycho and Caps to spend, against Raiders. */
export function newBattle({ edition, content }: Rules, seed: string, config: Partial<Config> = {}, rival = 'random') {
  const [own, other] = ['survivors', 'wasteland-raiders'].map((id) => readyCrew(content, id, 'en'));
  const crews = [own, other].map((crew) => ({ ...crew, games: 1, caps: 20, chems: ['psycho', 'psycho', 'psycho'] }));
  return newSave(
    edition.game,
    { crews, objective: 'skirmish', seed, ...config },
    { id: 'rehearsal', seed, players: [HUMAN, rival] },
  );
}

function withoutUses(prompt: Step['prompt']): Step['prompt'] {
  return { ...prompt, options: prompt.options.filter((option) => option.do !== 'use') };
}

/** So many questions to a player in a row, which fit a description. */
export function findSteps(rules: Rules, wanted: string, count: number, fit: (...steps: Step[]) => boolean): Step[] {
  return findMoments(wanted, count, fit, (seed) =>
    rehearse(rules.edition, newBattle(rules, seed), (view, prompt, random) => {
      // A player gives no reasons, and this one keeps its Chems and Ploys.
      const { why: _, ...option } = botOf(rules.edition, 'normal')(view, prompt, random);
      if (option.do === 'use') return botOf(rules.edition, 'random')(view, withoutUses(prompt), random);
      return option.boosts
        ? { ...option, boosts: option.boosts.filter(({ source }) => source.startsWith('traits/')) }
        : option;
    }),
  );
}

export function findStep(rules: Rules, wanted: string, fit: (step: Step) => boolean): Step {
  return findSteps(rules, wanted, 1, fit)[0];
}

/** An Open Fire at a model in the shooter's own Turn, with the only weapon that it could use on it. */
export function isPlainShot({ save: { state }, prompt: { about, options }, option }: Step): boolean {
  if (about.topic !== 'act' || about.source || option.do !== 'attack' || option.at) return false;
  const isEngaged = state.contacts.some((pair) => pair.includes(option.model));
  return !isEngaged && options.filter(({ target }) => target === option.target || target === AIM).length === 1;
}

export function onScreen(page: Page, point: Point): Promise<Point> {
  return pointOnScreen(page, { width: BOARD.width * INCH, height: BOARD.depth * INCH }, point);
}

/** The answers that the player has given since a step. */
export async function answersSince(page: Page, { save }: Step) {
  const [{ records }] = await storedGames(page);
  return records.slice(save.records.length).flatMap(({ by, input }) => (by === 'player' ? [input.answer] : []));
}
