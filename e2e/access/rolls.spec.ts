import type { Page } from '@playwright/test';
import { test as factionsTest, findStep, isPlainShot } from '../factions/battles.ts';
import { bar, sitDownAt, slip } from '../support/battlefield.ts';
import { PATIENCE } from '../support/patience.ts';
import { answers } from '../support/table.ts';
import { expect } from '../support/test.ts';
import { findSteps, isPlainAttack, test as warfareTest } from '../wasteland-warfare/battles.ts';

/** The lines of the live log, as the browser hands them to a screen reader. */
async function heard(page: Page): Promise<string[]> {
  const device = await page.context().newCDPSession(page);
  const { nodes } = await device.send('Accessibility.getFullAXTree');
  await device.detach();
  const textsIn = (node) =>
    node.role?.value === 'StaticText'
      ? [node.name.value]
      : nodes.filter(({ parentId }) => parentId === node.nodeId).flatMap(textsIn);
  const logs = nodes.filter(({ role }) => role?.value === 'log');
  expect(logs.map(({ properties }) => properties.find(({ name }) => name === 'live').value.value)).toEqual(['polite']);
  return textsIn(logs[0]);
}

/** Attacks the likeliest target, and gives the names of the animations that its dice then have. */
async function attack(page: Page): Promise<string[]> {
  await answers(bar(page), 'aim').first().click();
  await answers(slip(page), 'attack').first().click();
  const dice = page.locator('.tumbling .die');
  await dice.first().waitFor();
  return dice.evaluateAll((all) => [...new Set(all.map((die) => getComputedStyle(die).animationName))]);
}

/** Each line of the log's panel in its parts: its words, and the names of its dice. */
async function logged(page: Page): Promise<string[][]> {
  const earlier = page.getByRole('button', { name: 'Show earlier lines' });
  await expect(earlier).toHaveCount(0);
  return page
    .locator('.log p')
    .evaluateAll((lines) =>
      lines.map((line) => [
        ...[...line.childNodes].flatMap((node) => node.nodeValue?.replace(/\s+/g, ' ').trim() || []),
        ...[...line.querySelectorAll('.die')].map((die) => die.ariaLabel),
      ]),
    );
}

async function expectRollToBeHeardAndSeen(page: Page, step): Promise<void> {
  const before = [step.save.opening, ...step.save.records].flatMap(({ events }) => events).length;
  await sitDownAt(page, step);
  expect(await heard(page), 'no backlog').toEqual([]);
  expect(await attack(page)).toEqual(['none']);
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await expect(page.locator('.tumbling .die').first()).toHaveCSS('animation-name', 'tumble');

  await page.getByRole('button', { name: 'Log' }).click();
  await expect(async () => {
    await expect(page.locator('.answers')).toBeAttached();
    const [news, said] = [(await logged(page)).slice(before), await heard(page)];
    expect(news.some((parts) => parts.some((part) => /die/i.test(part)))).toBe(true);
    expect(said).toHaveLength(news.length);
    for (const [index, parts] of news.entries()) for (const part of parts) expect(said[index]).toContain(part);
  }).toPass({ timeout: PATIENCE.step });
  await expect(page.locator('.log .die').last()).toHaveCSS('animation-name', 'none');

  const { length } = await heard(page);
  await page.getByRole('button', { name: 'Undo' }).click();
  await expect.poll(async () => (await heard(page)).slice(length)).toEqual([expect.stringMatching(/ back/)]);
}

/** So that the log's panel shows all of it. */
const isEarly = ({ save }) => save.records.flatMap(({ events }) => events).length < 100;

warfareTest(
  'Wasteland Warfare’s dice tumble, and a screen reader hears each new line once',
  async ({ page, rules }) => {
    const [step] = findSteps(rules, 'an early attack', 1, (each) => isPlainAttack(each) && isEarly(each));
    await expectRollToBeHeardAndSeen(page, step);
  },
);

factionsTest('Factions’ dice tumble, and a screen reader hears each new line once', async ({ page, rules }) => {
  await expectRollToBeHeardAndSeen(
    page,
    findStep(rules, 'an early shot', (each) => isPlainShot(each) && isEarly(each)),
  );
});
