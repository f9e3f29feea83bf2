import { goOffline, OFFLINE } from '../offline/network.ts';
import { button, giveName, places, test } from '../online/friends.ts';
import { expectSound } from '../support/checks.ts';
import { expect, PHONE } from '../support/test.ts';

const SETUP = '/#/new/atomic-bonds-table';

const group = (page, name) => page.getByRole('group', { name, exact: true });
const board = (page, name) => page.getByRole('region', { name, exact: true });
const figure = (within, name) => within.getByRole('status', { name, exact: true });
const tab = (page, name) => button(page.getByRole('navigation'), name);
const face = (page, side) => page.locator(`[data-face="${side}"]`);

/** Taps each in turn, and gives the number of clicks that the page itself has seen. */
async function taps(page, ...targets) {
  await page.evaluate(() => {
    if (window.taps === undefined) addEventListener('click', () => window.taps++, { capture: true });
    window.taps = 0;
  });
  for (const target of targets) await target.tap();
  return page.evaluate(() => window.taps);
}

async function begin(page, team, start = 'Start') {
  for (const name of team) await button(page, name).click();
  await button(page, start).click();
}

test.describe('on a phone', () => {
  test.use({ ...PHONE, ...OFFLINE });

  test('a round with a fight, an assist and the round’s end is played with the network off', async ({ page }) => {
    await goOffline(page);
    await board(page, 'Atomic Bonds')
      .getByRole('link', { name: /real table/i })
      .tap();
    for (const name of ['Wastelander', 'Vault Dweller']) await button(page, name).tap();
    await button(group(page, '1. Wastelander'), 'S: Strength').tap();
    await button(group(page, '2. Vault Dweller'), 'E: Endurance').tap();
    await expectSound(page);
    await button(page, 'Start').tap();
    const [wastelander, dweller] = [board(page, 'Wastelander'), board(page, 'Vault Dweller')];
    await expect(figure(wastelander, 'HP')).toHaveText('16');
    await expectSound(page);

    // Level 2, vulnerable in the legs, with an assistant. One die and the assist die hit; 3 pips and a circle show.
    const key = (name) => button(page, name);
    let assisted = await taps(
      page,
      key('Fight'),
      key('2'),
      key('legs'),
      button(group(page, 'Does anyone assist?'), 'Vault Dweller'),
    );
    await expectSound(page);
    assisted += await taps(page, key('To the dice'), face(page, 1), face(page, 2));
    await expectSound(page);
    assisted += await taps(page, face(page, 4), face(page, 2));
    await expect(page.locator('.ab-verdict')).toContainText('The enemy dies');
    await expectSound(page);
    assisted += await taps(page, key('Keep this result'));
    expect(assisted).toBe(10);
    await expect(figure(wastelander, 'HP')).toHaveText('10');
    await expect(figure(wastelander, 'XP')).toHaveText('2');
    await expect(page.getByRole('log')).toContainText('Vault Dweller takes 2 damage.');
    await expectSound(page);

    expect(await taps(page, key('End turn'))).toBe(1);
    await expect(figure(dweller, 'XP')).toHaveText('1');
    await tab(page, 'Cards').tap();
    await page.getByLabel('Find or move a card').fill('31');
    await expectSound(page);
    expect(await taps(page, key('Settlement deck'))).toBe(1);
    await expect(group(page, 'Settlement deck')).toContainText('031');
    await tab(page, 'Play').tap();
    await key('End turn').tap();

    let roundEnd = await taps(page, key('robots'), key('critters'));
    await expectSound(page);
    roundEnd += await taps(page, key('Yes'));
    await expect(page.getByRole('heading', { name: 'Activate: robots' })).toBeVisible();
    await expectSound(page);

    // A robot like the last enemy attacks. The dice show 3 pips and two hits, against armour 1.
    const known = group(page, 'Recent enemies').getByRole('button');
    await dweller.getByRole('heading').tap();
    const throwing = [key('To the dice'), face(page, 1), face(page, 3), face(page, 4), key('Keep this result')];
    expect(await taps(page, key('Fight'), known, ...throwing)).toBe(7);
    await expect(figure(dweller, 'HP')).toHaveText('10');
    await expectSound(page);
    await button(board(page, 'Vault Dweller levels up'), 'P').tap();

    for (const heading of ['Activate: robots', 'Activate: critters', 'Activate: Shield', 'The scenario sheet']) {
      await expect(page.getByRole('heading', { name: heading })).toBeVisible();
      roundEnd += await taps(page, key('Next'));
    }
    roundEnd += await taps(page, button(board(page, 'Who begins the next round?'), 'Vault Dweller'));
    expect(roundEnd).toBe(8);

    await expect(page.getByRole('img', { name: 'Round 2, power 1 of 6, goals 0 of 2' })).toBeVisible();
    await page.reload();
    await expect(page.getByRole('img', { name: 'Round 2, power 1 of 6, goals 0 of 2' })).toBeVisible();
    await expect(dweller).toContainText('Turn');
    await expect(dweller.getByRole('img', { name: /^Perception/ })).toHaveClass('owned');

    await tab(page, 'Goals').tap();
    await button(page, 'End the game').tap();
    await page.getByRole('dialog').getByRole('button', { name: /lost/ }).tap();
    await tab(page, 'Play').tap();
    await expect(board(page, 'Luck of the dice')).toContainText(/Vault Dweller.*\d hits? \([\d.]+ expected\)/);
    await expectSound(page);
  });
});

test.describe('on a wide screen, in German', () => {
  test.use({ language: 'de' });

  test('goals, a mutation, corrections and the players’ own dice are all kept', async ({ page }) => {
    const key = (name) => button(page, name);
    const dialog = page.getByRole('dialog');
    await page.goto(SETUP);
    await begin(page, ['Ödländer', 'Ghul', 'Supermutant', 'Karawanenhändlerin'], 'Los geht’s');
    for (const goal of [/^Ziel 1/, /^Ziel 2/]) {
      await key(goal).click();
      await button(dialog, 'Speichern').click();
    }
    for (const count of ['1/3', '2/3', '3/6']) {
      await key('Werkstattausbauten: eins mehr').click();
      await expect(page.locator('.ab-goals')).toContainText(count);
    }
    await expect(page.getByRole('heading', { name: 'Ziele: 1 von 4' })).toBeVisible();

    await key('Von Hand korrigieren').click();
    await button(dialog, 'Ödländer').click();
    for (let rads = 0; rads < 5; rads++) await button(dialog, 'Rads: eins mehr').click();
    await expectSound(page);
    await button(dialog, 'Übernehmen').click();
    await expectSound(page);
    await button(board(page, 'Ödländer mutiert'), 'Werte eintragen').click();
    await button(dialog, 'Maximale TP: eins weniger').click();
    await expectSound(page);
    await button(dialog, 'Speichern').click();
    await button(board(page, 'Ödländer mutiert'), 'Fertig').click();
    await expect(figure(board(page, 'Ödländer'), 'TP')).toHaveText('15');

    await key('Probe').click();
    await key('Zu den Würfeln').click();
    await expect(page.locator('.chance')).toHaveAttribute('data-tip', 'Genau 17/27');
    await key('Seiten an meine Würfel anpassen').click();
    await button(dialog, 'Augen: eins weniger').click();
    await expectSound(page);
    await button(dialog, 'Übernehmen').click();
    await expect(page.locator('.chance')).toHaveAttribute('data-tip', 'Genau 53/108');
    await key('Für mich würfeln').click();
    await key('Ergebnis übernehmen').click();
    await tab(page, 'Verlauf').click();
    await expect(page.locator('.log')).toContainText('Von Hand korrigiert: Ödländer · Rads: 5');
    await expect(page.locator('.log')).toContainText(/Ödländer (besteht|scheitert) \(Augen: \d, nötig: 3\)/);

    await page.goto(SETUP);
    await begin(page, ['Ghul'], 'Los geht’s');
    await key('Probe').click();
    await expect(page.locator('.chance')).toHaveAttribute('data-tip', 'Genau 53/108');
    await key('Abbrechen').click();
    await key('Partie beenden').click();
    await button(dialog, 'Wir haben verloren').click();
    await expect(page.getByRole('heading', { name: 'Niederlage' })).toBeVisible();
    await expectSound(page);
  });
});

test('two phones keep the same books, each for any survivor', async ({ page, newDevice }) => {
  await page.setViewportSize(PHONE.viewport);
  await page.goto(`${SETUP}?online`);
  await begin(page, ['Wastelander', 'Ghoul']);
  await giveName(page, 'Ada');
  const link = await page.getByLabel('Link to this table').inputValue();
  await button(page.getByRole('dialog'), 'Close').click();

  const other = await newDevice(PHONE);
  await other.goto(link);
  await button(places(other).nth(1), 'Take this seat').tap();
  await giveName(other, 'Bo');
  await expect(places(other).nth(1)).toContainText('Bo');
  await button(other.getByRole('dialog'), 'Close').tap();

  await button(board(other, 'Wastelander'), 'HP: one less').tap();
  await expect(figure(board(page, 'Wastelander'), 'HP')).toHaveText('15');
  await button(page, 'Test').click();
  await button(page, 'To the dice').click();
  await expect(button(other, 'Roll for me')).toBeInViewport({ ratio: 1 });
  await expectSound(other);
  await taps(other, face(other, 0), face(other, 1), face(other, 4));
  await expect(page.locator('.ab-verdict')).toContainText('Pips: 4 (3 needed)');
  await button(page, 'Keep this result').click();
  await expect(other.getByRole('log')).toHaveText('Wastelander passes (pips: 4, needed: 3).');
});
