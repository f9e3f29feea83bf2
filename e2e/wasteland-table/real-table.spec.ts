import type { Page } from '@playwright/test';
import { importList } from '../lists/files.ts';
import { goOffline, OFFLINE } from '../offline/network.ts';
import { button, giveName, places, test } from '../online/friends.ts';
import { expectSound } from '../support/checks.ts';
import { answers, tapsOf } from '../support/table.ts';
import { expect, PHONE } from '../support/test.ts';
import { answerAnyOf, answerWith, deploy, enterDice, question, setUp, story, verbsOn } from './fingers.ts';

test.use(PHONE);

/** The place on the skill die's pad of a 2, which earns nothing. */
const TWO = 2;
const model = (page: Page, name: string) => answers(page, 'ready').filter({ hasText: name });
const shot = (page: Page) => answers(page, 'attack').and(page.locator(':enabled'));
const isArmour = async (page: Page) => (await page.locator('.wt-pad .ww-die.armour').count()) > 0;
/** Declines all that can be declined, and leaves the dice to the app. */
const IDLY = ['first', 'done', 'facts', 'table-roll', 'activate', 'ready', 'bonus'];

async function idleUntil(page: Page, verb: string): Promise<boolean> {
  while (!(await verbsOn(page)).includes(verb)) {
    if (await page.locator('.ending').count()) return false;
    await answerAnyOf(page, IDLY);
  }
  return true;
}

test.describe('with the network off', () => {
  test.use(OFFLINE);

  test('a whole battle is played, and a plain attack takes six taps at most', async ({ page }) => {
    await goOffline(page);
    await setUp(page);
    await deploy(page);
    await expectSound(page);

    const counts = { entered: [], rolled: [] };
    for (let turn = 0; await idleUntil(page, 'ready'); turn++) {
      const way = turn % 3 === 2 ? 'rolled' : 'entered';
      const roll = (...keys) =>
        way === 'rolled' ? answerWith(answers(page, 'table-roll')) : enterDice(page, ...keys, -1, -1);
      let isPlain = true;
      const taps = await tapsOf(page, async () => {
        await answerWith(answers(page, 'ready').last());
        // V.A.T.S. comes before the first action.
        isPlain = (await shot(page).count()) > 0;
        if (!isPlain) return;
        if (turn === 0) await expectSound(page);
        await answerWith(shot(page).first());
        if (turn === 0) await expectSound(page);
        await roll(TWO);
        if (await isArmour(page)) await roll(-1);
        isPlain = (await verbsOn(page)).includes('plan');
      });
      if (isPlain) counts[way].push(taps);
    }
    expect(counts.entered.length).toBeGreaterThanOrEqual(4);
    expect(Math.max(...counts.entered)).toBe(6);
    expect(Math.max(...counts.rolled)).toBe(4);
    await expectSound(page);
    await button(page, 'Log').tap();
    await expect(page.locator('.log')).toContainText(/Round 2.*is removed/is);
  });
});

test.describe('in German', () => {
  test.use({ language: 'de' });

  test('a pool of three effect dice takes six taps too, and a pair is booked as it was tapped', async ({ page }) => {
    await page.goto('/');
    await setUp(page, () => page.getByLabel('Streitmacht im Süden').selectOption({ label: 'Die Besetzer (200)' }));
    await deploy(page);
    let tapped: string[];
    const taps = await tapsOf(page, async () => {
      await answerWith(answers(page, 'ready').first());
      // At long range, the Hunter card adds a green die.
      await answerWith(shot(page).nth(2));
      await page.locator('[data-face]').nth(TWO).tap();
      await expectSound(page);
      const pair = page.locator('[data-face]').nth(8);
      tapped = await pair.locator('.ww-die').evaluateAll((dice) => dice.map((die) => die.ariaLabel));
      await pair.tap();
      await answerWith(page.locator('[data-face]').last());
      await enterDice(page, -1);
    });
    expect(tapped).toHaveLength(2);
    for (const name of tapped) await expect(story(page).getByRole('img', { name, exact: true })).toBeVisible();
    await expect(answers(page, 'plan')).toBeVisible();
    expect(taps).toBe(6);
  });
});

test('the solo AI says in one sentence what its model does, and a correction is logged', async ({ page }) => {
  await page.goto('/');
  await setUp(page, async () => {
    await page.getByRole('radio', { name: '1.5' }).check();
    await page.getByRole('radio', { name: 'AI cards' }).last().check();
  });
  await deploy(page);
  while (!/AI card/.test(await page.locator('.companion-main').innerText())) await answerAnyOf(page, IDLY);
  await enterDice(page, 0);

  await expectSound(page);
  while (!(await page.locator('.wt-deed').count())) {
    const verbs = await verbsOn(page);
    await answers(
      page,
      ['far', 'no', 'yes'].find((verb) => verbs.includes(verb)),
    )
      .first()
      .tap();
  }
  await expect(question(page)).toHaveText(/^[^.]+ moves up to [^.]+″ towards [^.]+\.$/);
  await expectSound(page);
  await answerWith(button(page, 'It has moved'));

  await button(page, 'Correct by hand').tap();
  await answers(page, 'mend').filter({ hasText: 'Settler 1' }).tap();
  await button(page, 'Damage: one more').tap();
  await button(page, 'Radiation: one more').tap();
  await expectSound(page);
  await answerWith(button(page, 'Apply'));
  await page.reload();
  await button(page, 'Log').tap();
  await expect(page.locator('.log')).toContainText('Corrected by hand: Settler 1 (Damage: 1; Radiation: 1).');
});

test('a refused correction says why on its sheet, which keeps the draft (WW-CND-7)', async ({ page }) => {
  await page.goto('/');
  await setUp(page);
  await deploy(page);
  await button(page, 'Correct by hand').tap();
  await answers(page, 'mend').filter({ hasText: 'Settler 1' }).tap();
  for (const name of ['Damage: one more', 'On fire', 'Frozen', 'Apply']) await button(page, name).tap();
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText('cannot be both on fire and frozen');
  await button(page, 'Frozen').tap();
  await answerWith(button(page, 'Apply'));
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await expect(story(page)).toContainText(/Corrected by hand: Settler 1 .*Damage: 1/);
});

test('a push says how far the miniature goes', async ({ page }) => {
  await page.goto('/');
  await setUp(page, () => page.getByLabel('Force of the South').selectOption({ label: 'Recon Squad Lantern (500)' }));
  await deploy(page);
  while (!(await model(page, 'Paladin').count())) await answerAnyOf(page, IDLY);
  await answerWith(model(page, 'Paladin'));
  await enterDice(page, 0);
  await answers(page, 'charges').tap();
  await answers(page, 'aim').last().tap();
  await answerWith(button(page, 'It has moved'));
  await answerAnyOf(page, ['yes']);
  // The battle cry is won with a 2 against a 10.
  await enterDice(page, TWO);
  await enterDice(page, -3);
  await answerAnyOf(page, ['push']);
  await expect(question(page)).toHaveText(/^Push .+ up to \w+\s\d+″ straight away from Paladin\./);
});

test('an own force is fielded with a weapon from the collection', async ({ page }) => {
  await page.goto('/#/forces/wasteland-warfare');
  await importList(page, 'Mine.csv', 'unit,cards\nSettler,Nail Driver\nScavver,Hunter');
  await button(page, 'Add to my collection: Nail Driver').tap();
  await page.getByRole('dialog').getByLabel('Start from').selectOption({ label: 'Hunting Rifle' });
  await button(page, 'Save').tap();
  await expect(page.getByText('Every name matched')).toBeVisible();
  await page.goto('/');
  await setUp(page, () => page.getByLabel('Force of the South').selectOption({ label: 'Mine (500)' }));
  await deploy(page);
  while (!(await model(page, 'Settler').count())) await answerAnyOf(page, IDLY);
  await page.reload();
  await answerWith(model(page, 'Settler'));
  await answerWith(shot(page).first());
  await expect(story(page)).toContainText('with Nail Driver');
});

test('two phones share a table, and each enters its own side’s dice', async ({ page: ada, newDevice }) => {
  await ada.goto('/#/new/wasteland-table?online');
  await button(ada, 'Start the battle').tap();
  await giveName(ada, 'Ada');
  const link = await ada.getByLabel('Link to this table').inputValue();
  await expect(places(ada).first().getByRole('button'), 'no bot sees a real table').toHaveText(['Take this seat']);
  await button(places(ada).first(), 'Take this seat').tap();
  await expect(places(ada).first()).toContainText('Ada');
  const bo = await newDevice(PHONE);
  await bo.goto(link);
  await button(places(bo).nth(1), 'Take this seat').tap();
  await giveName(bo, 'Bo');

  const asked = async (verb: string) => {
    const offers = () => Promise.all([ada, bo].map((page) => answers(page, verb).count()));
    await expect.poll(async () => (await offers()).filter(Boolean).length).toBe(1);
    return (await offers())[0] ? [ada, bo] : [bo, ada];
  };
  for (const verb of ['table-dice', 'deploy', 'first'])
    await answers((await asked(verb))[0], verb)
      .first()
      .tap();
  const [attacker, defender] = await asked('ready');
  await expect(question(defender)).toContainText('Waiting for');
  await answerWith(answers(attacker, 'ready').last());
  await answerWith(shot(attacker).first());
  await expect(question(defender).last()).toContainText('Roll for');
  await expect(defender.locator('[data-face]')).toHaveCount(0);
  await expectSound(defender);
  await enterDice(attacker, TWO, -1, -1);
  await expect(question(defender)).toContainText('Roll armour for');
  await defender.locator('[data-face]').last().tap();
  await expect(story(attacker)).toContainText('The armour die shows 4');
  await expectSound(attacker);
});
