import type { Page } from '@playwright/test';
import { seeded } from '../src/engine/random.ts';
import { botOf } from '../src/host/edition.ts';
import { newSave } from '../src/host/journal.ts';
import { HUMAN } from '../src/host/save.ts';
import type { Language } from '../src/text/phrases.ts';
import { toPixels } from '../src/ui/battlefield/drawing.ts';
import { expectSound } from './support/checks.ts';
import { bundle, bundleEdition, findMoments, rehearse } from './support/rehearsal.ts';
import { openGame, storedGames } from './support/saves.ts';
import { answers, press } from './support/table.ts';
import { expect, PHONE, test } from './support/test.ts';

const GAMES = ['atomic-bonds', 'wasteland-warfare', 'factions'];

const MOVES = ['move'];
const ATTACKS = ['attack', 'fight'];

/** Opens a game beside a strong bot, once fighting has begun, where a hint has one of these verbs. Gives that hint. */
async function openMidGame(page: Page, game: string, language: Language, verbs: string[]) {
  const edition = await bundleEdition(game);
  const { config } = (await bundle(game, 'commands/schedule')).schedule(['random'], { players: '2' }).fixture(0);
  const adviceAt = ({ save, prompt }) =>
    edition.advise(edition.game.view(save.state, prompt.seat), prompt, seeded('hint', prompt.id), language);
  const [{ save, prompt }] = findMoments(
    `a hint to ${verbs.join(' or ')} after an attack`,
    1,
    (moment) =>
      edition.game.progress(moment.save.state).attacks > 0 &&
      verbs.includes(moment.option.do) &&
      verbs.includes(adviceAt(moment).option.do),
    (seed) => {
      const start = newSave(edition.game, config, { id: 'hints', seed, players: [HUMAN, 'normal'] });
      return rehearse(edition, start, botOf(edition, 'normal'));
    },
  );
  await openGame(page, { ...save, seats: [save.seats[0], { ...save.seats[1], player: 'strong' }] });
  return { played: save.records.length, state: save.state, advice: adviceAt({ save, prompt }) };
}

/** The map marks the very place or piece that the option names. */
async function expectMarked(page: Page, state, option) {
  const marks = page.locator('.advice-line');
  const ring = marks.locator('circle');
  await expect(marks).toHaveCSS('pointer-events', 'none');
  if (option.place) {
    const outline = await page.locator(`[data-place="${option.place}"] > .ab-glow`).getAttribute('d');
    await expect(marks.locator('path')).toHaveAttribute('d', `${outline}`);
  } else if (option.do === 'fight') {
    const [x, y] = [await ring.getAttribute('cx'), await ring.getAttribute('cy')].map(Number);
    const enemies = await page
      .locator('.ab-piece:has(.ab-halo)')
      .evaluateAll((pieces) => pieces.map(({ style }) => new DOMMatrix(style.transform)).map(({ e, f }) => [e, f]));
    expect(enemies).toContainEqual([expect.closeTo(x, 1), expect.closeTo(y, 1)]);
  } else {
    const { x, y } = toPixels(option.path?.at(-1) ?? option.at ?? state.models[option.target].at);
    await expect(ring).toHaveAttribute('cx', `${x}`);
    await expect(ring).toHaveAttribute('cy', `${y}`);
    await expect(marks.locator('polyline')).toHaveCount(option.path ? 1 : 0);
  }
}

async function followHints(
  page: Page,
  game: string,
  language: Language,
  verbs: string[],
  names: { switch: string; hint: string },
) {
  const { played, state, advice } = await openMidGame(page, game, language, verbs);
  const since = async () => (await storedGames(page))[0].records.slice(played);
  const hint = page.getByRole('region', { name: names.hint, exact: true });
  const toggle = page.getByRole('button', { name: names.switch, exact: true });
  await press(toggle);
  await expect(hint).toContainText(`${advice.move} ${advice.reason}`);
  await expectMarked(page, state, advice.option);
  await expectSound(page);
  await press(toggle);
  await expect(page.locator('.advice-marks')).toHaveCount(0);
  await press(toggle);

  await press(answers(hint, 'hint'));
  await expect.poll(async () => (await since())[0]?.input.answer).toEqual(advice.option);
  // A hint's button is only there while it can be followed, so a press waits for the next one.
  while (!(await since()).some(({ by }) => by === 'bot'))
    await press(answers(page, 'readOn').or(answers(hint, 'hint')).first());
  await press(toggle);
  await expect(hint).toHaveCount(0);
}

for (const game of GAMES) {
  test(`in ${game}, hints give the strong bot’s move and reason, mark it on the map, and a strong bot plays on`, ({
    page,
  }) => followHints(page, game, 'en', MOVES, { switch: 'Hints', hint: 'Hint' }));

  test.describe('in German, on a phone', () => {
    test.use({ ...PHONE, language: 'de' });
    test(`hints fit the table of ${game}`, ({ page }) =>
      followHints(page, game, 'de', ATTACKS, { switch: 'Tipps', hint: 'Tipp' }));
  });
}
