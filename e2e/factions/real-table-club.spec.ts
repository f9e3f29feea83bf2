import { test } from '../offline/club.ts';
import { button, giveName, places } from '../online/friends.ts';
import { expectToFit } from '../support/checks.ts';
import { answers } from '../support/table.ts';
import { expect, PHONE } from '../support/test.ts';
import { answerBy, news, playOnAt } from './real-table.ts';

test.use(PHONE);

test('at a club’s plain address two phones share a real table, and both see an attack and a correction', async ({
  page: ada,
  newDevice,
}) => {
  const bo = await newDevice(PHONE);
  await ada.goto('/#/new/factions-table?online');
  await button(ada, 'Set up the table').tap();
  await giveName(ada, 'Ada');
  const link = await ada.getByLabel('Link to this table').inputValue();
  await expect(places(ada).first().getByRole('button')).toHaveText(['Take this seat', 'Seat a bot']);
  await expect(ada.getByText('Also here: Ada (you)')).toBeVisible();
  await button(places(ada).first(), 'Take this seat').tap();
  await bo.goto(link);
  await button(places(bo).nth(1), 'Take this seat').tap();
  await giveName(bo, 'Bo');

  const [attacker] = await playOnAt([ada, bo]);
  const other = attacker === ada ? bo : ada;
  for (const page of [ada, bo])
    expect(await page.evaluate(() => [location.origin.replace(/:\d+$/, ''), isSecureContext])).toEqual([
      'http://club.test',
      false,
    ]);
  await expect(other.locator('.ft-asking')).toContainText('Waiting for');
  await answerBy(answers(attacker, 'activate').last());
  await answers(attacker, 'aim').last().tap();
  await answerBy(answers(attacker, 'attack'));
  await expect(answers(attacker, 'table-roll')).toBeVisible();
  await expect(answers(other, 'table-dice')).toHaveCount(0);
  await answerBy(button(attacker, '2 Hits, No Luck Hit'));
  for (const page of [ada, bo]) {
    await expect(news(page)).toContainText('2 Damage to');
    await expectToFit(page);
  }

  const [asked] = await playOnAt([ada, bo]);
  await button(asked, 'Correct by hand').tap();
  await button(asked, 'Points, Chems and Ploys').first().tap();
  await button(asked, 'Points to add: one more').tap();
  await answerBy(button(asked, 'Apply'));
  await other.reload();
  for (const page of [ada, bo]) {
    await button(page, 'Log').tap();
    await expect(page.locator('.log')).toContainText(/takes 2 Damage.*Corrected by hand: .* Points: \+1\./s);
  }
});
