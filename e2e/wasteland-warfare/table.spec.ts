import { DIRECTIONS, distance, INCH, shifted } from '../../src/battlefield/measure.ts';
import { AIM } from '../../src/games/wasteland-warfare/rules/fields.ts';
import { bodyOf, terrainOf } from '../../src/games/wasteland-warfare/rules/space/bodies.ts';
import { fact } from '../../src/games/wasteland-warfare/rules/space/fact.ts';
import { need } from '../../src/games/wasteland-warfare/rules/space/facts.ts';
import { coverBetween } from '../../src/games/wasteland-warfare/rules/space/survey.ts';
import { pieceName } from '../../src/games/wasteland-warfare/text/names.ts';
import { HUMAN } from '../../src/host/save.ts';
import { bar, centreOf, drag, inspect, sitDownAt, slip, token } from '../support/battlefield.ts';
import { expectAccessible, expectWorded } from '../support/checks.ts';
import { expectStored, storedGames, storedPrompt } from '../support/saves.ts';
import { answers, asking } from '../support/table.ts';
import { expect } from '../support/test.ts';
import {
  actorOf,
  eventsBetween,
  findSteps,
  isPlainAttack,
  isPlainMove,
  richInEffects,
  type Step,
  test,
  worldOf,
} from './battles.ts';
import { answerInBar, dragAlong, onScreen, takeAim } from './controls.ts';

test('a drag shows reach, path, cover and the odds that the attack then has', async ({ page, rules }) => {
  const coveredTarget = (step: Step) =>
    step.prompt.options.find(
      (each) =>
        isPlainAttack({ ...step, option: each }) &&
        step.save.state.models[each.target] &&
        coverBetween(worldOf(rules, step), actorOf(step).id, each.target).length > 0,
    )?.target;
  const [step, next] = findSteps(
    rules,
    'a move into sight of an enemy in cover',
    2,
    (step, next) => isPlainMove(rules, step) && actorOf(next)?.id === actorOf(step).id && !!coveredTarget(next),
    { bot: 'random' },
  );
  const target = coveredTarget(next);
  const line = page.locator(`[data-sees="${target}"]`);
  await sitDownAt(page, step);
  let promised: string;
  await dragAlong(page, rules, step, async () => {
    await expect(page.locator('.bf-ghost')).toBeVisible();
    await expect(page.locator('.bf-reach')).toBeVisible();
    await expect(page.locator('.bf-path')).toBeAttached();
    await expect(page.locator('.bf-drawn [aria-busy]')).toHaveAttribute('aria-busy', 'false');
    await expect(line.locator('text')).toHaveText([/^[\d.]+%$/, /^(\d× )?cover$/]);
    promised = await line.locator('text').first().textContent();
    await expectStored(page, step.save);
  });
  await expect(asking(page, next.prompt.id)).toBeAttached();

  await inspect(page, token(page, target));
  await expect(slip(page).locator('.chance strong').first()).toHaveText(promised);
  await expectAccessible(page);
  const figures = await slip(page)
    .getByText(/^Skill -?\d+$/)
    .locator('..')
    .textContent();
  expect(figures).toMatch(/cover/i);
  await answers(slip(page), 'attack').click();
  await expect.poll(() => storedPrompt(page)).not.toBe(next.prompt.id);
  const [{ records }] = await storedGames(page);
  const rolled = records
    .slice(next.save.records.length)
    .flatMap(({ events }) => events)
    .find((event) => event.throw);
  expect(figures).toContain(`Skill ${rolled.throw.skill} `);
});

test('an enemy that cannot be attacked says why, and the ruler names the colour', async ({ page, rules }) => {
  const hidden = (step: Step) =>
    step.save.state.models.find(
      ({ id, side, status }) =>
        side === 1 && status !== 'removed' && !need(worldOf(rules, step), fact('sight', actorOf(step).id, id)),
    );
  const [step] = findSteps(rules, 'an enemy out of sight', 1, (step) => isPlainMove(rules, step) && !!hidden(step), {
    bot: 'random',
  });
  await sitDownAt(page, step);
  await inspect(page, token(page, hidden(step).id));
  await expect(slip(page)).toContainText('No line of sight.');
  await expect(answers(slip(page), 'attack')).toHaveCount(0);

  await slip(page).getByRole('button', { name: 'Close' }).click();
  await page.getByRole('button', { name: 'Ruler' }).click();
  const { id } = actorOf(step);
  const body = bodyOf(worldOf(rules, step), id);
  const others = [...step.save.state.models, ...step.save.state.markers].filter(({ at }) => at);
  const { width, height } = terrainOf(worldOf(rules, step));
  const isOnTable = (point) => point.x > 0 && point.x < width && point.y > 0 && point.y < height;
  for (const [inches, colours] of [
    [5, 'Red'],
    [13, 'Black + Orange'],
  ] as const) {
    // An end on another piece would measure to its rim.
    const end = DIRECTIONS.map((direction) => shifted(body, direction, body.radius + inches * INCH)).find(
      (point) => isOnTable(point) && others.every(({ at }) => distance(at, point) > 2 * INCH),
    );
    await drag(page, await centreOf(token(page, id)), await onScreen(page, rules, step, end));
    await expect(page.locator('.bf-ruler')).toHaveText(new RegExp(`^${inches}\\D.*· ${colours.replace('+', '\\+')}$`));
  }
  await expectStored(page, step.save);
});

test('a reaction is offered in plain words, and is one quick attack', async ({ page, rules }) => {
  const [offer, shot, after] = findSteps(
    rules,
    'a reaction with a shot',
    3,
    (offer, shot) =>
      offer.option.do === 'react' &&
      offer.prompt.about.topic === 'react' &&
      shot.save.state.acts.at(-1)?.as === 'reaction' &&
      shot.option.do === 'attack' &&
      !shot.option.at,
    { bot: 'random' },
  );
  const cause = pieceName(worldOf(rules, offer), offer.prompt.about.other);
  await sitDownAt(page, offer);
  await expect(bar(page)).toContainText(new RegExp(`${cause} has [a-z ]+\\. Spend a reaction on one quick action\\?`));
  await expect(answers(bar(page), 'done')).toHaveText('No reaction');
  await expect(answers(bar(page), 'react').filter({ hasText: '% to hit' })).not.toHaveCount(0);
  await answerInBar(page, offer);
  await expect(bar(page)).toContainText(`React to ${cause} with one quick action`);
  await takeAim(page, rules, shot);
  await answers(slip(page), 'attack').click();
  await expectStored(page, after.save);
});

test('a model that is made Ready waits, and acts with the next', async ({ page, rules }) => {
  const [wait, go, order] = findSteps(
    rules,
    'two models that act together',
    3,
    (wait, go, order) =>
      wait.option.go === false &&
      go.option.go === true &&
      order.prompt.about.topic === 'order' &&
      order.prompt.options.length === 2,
    { bot: 'random' },
  );
  await sitDownAt(page, wait);
  await inspect(page, token(page, wait.option.model));
  await slip(page).getByRole('button', { name: 'Ready, and wait' }).click();
  await expect(asking(page, go.prompt.id)).toBeAttached();
  const name = pieceName(worldOf(rules, wait), wait.option.model);
  await expect(page.locator('.ww-row.ready').filter({ hasText: name })).toContainText('Ready');

  await inspect(page, token(page, go.option.model));
  await slip(page).getByRole('button', { name: 'Activate' }).click();
  await expect(bar(page)).toContainText('Which Ready model acts next?');
  await expect(answers(bar(page), 'activate').filter({ hasText: name })).toBeVisible();
  await expectStored(page, order.save);
});

test('a reload in the middle of an attack resumes at its purchase, and the damage follows step by step', async ({
  page,
  rules,
}) => {
  const [attack, buy, after] = findSteps(
    rules,
    'a hit with something to buy',
    3,
    (attack, buy, after) => {
      const kinds = eventsBetween(buy, after).map(({ type }) => type);
      const goesOn = after.prompt.about.topic === 'act' && !kinds.includes('activate') && !kinds.includes('react');
      return isPlainAttack(attack) && buy.option.do === 'buy' && kinds.includes('blow') && goesOn;
    },
    richInEffects(rules),
  );
  await sitDownAt(page, attack);
  await takeAim(page, rules, attack);
  await answers(slip(page), 'attack').click();
  await expect(asking(page, buy.prompt.id)).toBeAttached();
  await expectStored(page, buy.save);
  await expect(bar(page)).toContainText('Spend icons on special effects?');
  // The keys' legend comes and goes with the focus ring, which a fresh page has and a clicked one has not.
  const shown = async () => (await page.locator('.table').ariaSnapshot()).replace(/\n.*Tab: answers.*/, '');
  const before = await shown();

  await page.reload();
  await expect(asking(page, buy.prompt.id)).toBeAttached();
  expect(await shown()).toBe(before);
  await answerInBar(page, buy);
  await expectStored(page, after.save);
  const { blow } = eventsBetween(buy, after).findLast((event) => event.blow);
  const steps = slip(page).locator('.ww-steps').last().getByRole('listitem');
  await expect(steps.first()).toContainText(`Base damage: ${blow.base}`);
  await expect(steps.last()).toHaveText(`Damage that gets through: ${blow.points}.`);
  await expectWorded(page);
});

test('a model moves by keyboard, and undo takes the move back', async ({ page, rules }) => {
  const isUp = (step: Step) => {
    const { x, y } = actorOf(step).at;
    return isPlainMove(rules, { ...step, option: { do: 'move', quick: false, path: [{ x, y: y - 2 * INCH, z: 0 }] } });
  };
  const [step] = findSteps(
    rules,
    'room to walk north',
    1,
    (step) => step.option.do === 'move' && step.save.state.acts.at(-1).actions > 1 && isUp(step),
  );
  const { id, at } = actorOf(step);
  await sitDownAt(page, step);
  const start = await centreOf(token(page, id));
  await token(page, id).focus();
  for (const _ of [1, 2, 3, 4]) await page.keyboard.press('ArrowUp');
  await expect(page.getByRole('button', { name: 'Move here' })).toBeVisible();
  await page.keyboard.press('Enter');
  const stored = async () => (await storedGames(page))[0].state.models[id].at;
  await expect.poll(stored).toEqual({ ...at, y: at.y - 2 * INCH });

  await page.getByRole('button', { name: 'Undo' }).click();
  await expectStored(page, step.save);
  await expect.poll(() => centreOf(token(page, id))).toEqual(start);
});

test('an attack at a point shows its odds before it is confirmed', async ({ page, rules }) => {
  const { scenarios, forces, cards } = rules.content;
  const isThrownOrFired = ({ card }) => cards.get(card).area && cards.get(card).scatter;
  const scenario = scenarios.all.find(({ forces: [south] }) =>
    forces.get(south).units.some((unit) => unit.cards.some(isThrownOrFired)),
  );
  const aimOf = ({ prompt }: Step) => prompt.options.find((each) => each.target === AIM && !each.quick);
  const [step] = findSteps(rules, 'a weapon to aim at a point', 1, (step) => !!aimOf(step), {
    scenario,
    bot: 'random',
  });
  await sitDownAt(page, step);
  await bar(page)
    .getByRole('button', { name: /at a point$/ })
    .first()
    .click();
  await token(page, actorOf(step).id).press('ArrowUp');
  await expect(page.locator('.bf-blast')).toBeVisible();
  await expect(bar(page)).toContainText(/% to hit.*Skill -?\d/);
  await page.keyboard.press('Escape');
  await expect(page.locator('.bf-blast')).toHaveCount(0);
  await expectStored(page, step.save);
});

test('in a hot seat, what one side has looked at stays hidden from the other', async ({ page, rules }) => {
  const scenario = rules.content.scenarios.all.find(({ clues }) => clues.length > 0);
  const secretOf = ({ save }: Step, seat: number) =>
    save.state.markers.find(
      ({ kind, secret, knownTo }) => kind === 'investigation' && secret && `${knownTo}` === `${seat}`,
    );
  const [mine, theirs] = findSteps(
    rules,
    'a turn that passes while one side knows a marker',
    2,
    (mine, theirs) => {
      const { seat } = mine.prompt;
      return (
        mine.option.do === 'done' &&
        theirs.prompt.seat !== seat &&
        !!secretOf(mine, seat) &&
        secretOf(mine, seat).id === secretOf(theirs, seat)?.id
      );
    },
    { scenario, bot: 'random', rival: HUMAN },
  );
  const marker = page.locator(`[data-marker="${secretOf(mine, mine.prompt.seat).id}"]`);
  const look = () => marker.locator('..').evaluate((drawn) => drawn.outerHTML);
  await sitDownAt(page, mine);
  const drawn = await look();
  await marker.press('Enter');
  await expect(slip(page)).toContainText('Only you know: it holds');

  await answerInBar(page, mine);
  await expect(asking(page, theirs.prompt.id)).toBeAttached();
  await marker.press('Enter');
  await expect(slip(page)).toContainText('Looked at in secret');
  await expect(slip(page)).not.toContainText('holds');
  // Both players watch the table all the time, so the token itself must tell nothing.
  expect(await look()).toBe(drawn);
});
