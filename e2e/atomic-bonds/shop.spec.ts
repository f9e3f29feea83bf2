import { openGame } from '../support/saves.ts';
import { readOnTo } from '../support/table.ts';
import { expect, PHONE } from '../support/test.ts';
import { findSteps, test } from './games.ts';

test.use({ ...PHONE, reducedMotion: 'reduce' });

test('AB-SHOP-2 the shop says why a card cannot be had', async ({ page, edition }) => {
  const refused = ({ prompt, save }) =>
    save.state.shop.filter((card) => !prompt.options.some((option) => option.card === `items/${card}`));
  const [step] = findSteps(
    edition,
    'a shop with a card that cannot be had',
    1,
    (each) => each.prompt.about.topic === 'shop' && refused(each).length > 0,
    { bot: 'random', partner: 'random' },
  );
  await openGame(page, step.save);
  await readOnTo(page, step.prompt.id);
  const reasons = page.locator('.ab-ware').getByText(/^You are \d+ caps? short\.$|^Will not join you\.$/);
  await expect(reasons).toHaveCount(refused(step).length);
});
