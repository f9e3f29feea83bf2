import { newSave } from '../../src/host/journal.ts';
import { HUMAN } from '../../src/host/save.ts';
import { expectWorded } from '../support/checks.ts';
import { findMoments, rehearse, search, toTheEnd } from '../support/rehearsal.ts';
import { openGame, storedGames } from '../support/saves.ts';
import { answers, readOnTo } from '../support/table.ts';
import { expect } from '../support/test.ts';
import { answer, play } from './controls.ts';
import { playerLike, test } from './games.ts';

const CONFIG = { scenario: 'commonwealth', loyal: 'star', mode: 'competitive', survivors: ['ranger', 'merchant'] };

test.use({ reducedMotion: 'reduce' });

function rivals(edition, seed: string, players: string[]) {
  const save = newSave(edition.game, CONFIG, { id: 'rivals', seed, players });
  return rehearse(edition, save, playerLike(edition, 'normal', []));
}

test('the set-up starts the scenario, side, map and difficulty that were picked', async ({ page }) => {
  await page.goto('/#/new/atomic-bonds');
  for (const name of [/^Far Harbor/, 'Large map', /^Hard/]) {
    await page.getByRole('radio', { name }).check();
  }
  await page.getByRole('group', { name: 'Whose side' }).getByRole('radio').last().check();
  await page.getByRole('button', { name: 'Start the game' }).click();
  await expect(page.getByRole('application')).toBeVisible();
  const [{ state }] = await storedGames(page);
  expect(state).toMatchObject({ scenario: 'far-harbor', loyal: 'shield', largeMap: true, difficulty: 'hard' });
});

test('AB-WIN-1 at one screen, no hand shows until its player has taken the device', async ({ page, edition }) => {
  const [ending, next] = findMoments(
    'a turn that passes to the other player',
    2,
    (step, after) =>
      [step, after].every(({ prompt }) => prompt.about.topic === 'turn') &&
      step.option.do === 'done' &&
      step.prompt.seat !== after.prompt.seat,
    (seed) => rivals(edition, seed, [HUMAN, HUMAN]),
  );
  const cards = page.locator('.ab-card.agendas');
  const takeDevice = async ({ prompt, save }) => {
    await readOnTo(page, prompt.id);
    await expect(page.getByRole('region', { name: 'Pass the device' })).toBeVisible();
    await expect(cards).toHaveCount(0);
    await expect(answers(page, 'done')).toHaveCount(0);
    await answers(page, 'take').click();
    const hand = save.state.survivors[prompt.seat].agendas;
    const names = hand.map((id) => edition.tell(save.state, { type: 'closed', card: `agendas/${id}` }, 'en'));
    await expect(cards).toHaveCount(hand.length);
    expect(names[0]).toContain(await cards.locator('strong').first().innerText());
  };
  await openGame(page, ending.save);
  await takeDevice(ending);
  await answer(page, ending);
  await takeDevice(next);
});

test('a rival’s win is not cheered', async ({ page, edition }) => {
  const { end } = search('a win for the bot', (seed) => {
    const save = newSave(edition.game, CONFIG, { id: 'rivals', seed, players: [HUMAN, 'normal'] });
    const game = toTheEnd(rehearse(edition, save, playerLike(edition, 'random', [])));
    return game.end.state.winners?.join() === '1' ? game : undefined;
  });
  await openGame(page, end);
  await expect(page.getByRole('region', { name: 'Defeat' }).locator('.ending')).toHaveClass('ending');
});

test('the ending of a competitive game names the winner and shows every hand', async ({ page, edition }) => {
  const { moments, end } = search('a win for the player', (seed) => {
    const game = toTheEnd(rivals(edition, seed, [HUMAN, 'random']));
    return game.end.state.winners?.join() === '0' ? game : undefined;
  });
  await openGame(page, moments.at(-1).save);
  await play(page, moments.at(-1));
  await readOnTo(page, 'none');
  const ending = page.getByRole('region', { name: 'Victory' });
  await expect(ending.getByRole('heading', { name: 'NCR Ranger wins' })).toBeVisible();
  await expect(ending.locator('.ab-card.agendas')).toHaveCount(
    end.state.survivors.flatMap(({ agendas }) => agendas).length,
  );
  await expectWorded(page);
});

test('the ticker lies below the map, and the help explains the map’s marks', async ({ page, edition }) => {
  const config = { ...CONFIG, scenario: 'the-pitt' };
  const [{ save, prompt }] = findMoments(
    'a turn',
    1,
    (step) => step.prompt.about.topic === 'turn',
    (seed) =>
      rehearse(
        edition,
        newSave(edition.game, config, { id: 'tall', seed, players: [HUMAN, 'normal'] }),
        playerLike(edition, 'normal', []),
      ),
  );
  await openGame(page, save);
  await readOnTo(page, prompt.id);
  await page.getByRole('button', { name: 'Show the whole map' }).click();
  const overlap = async () => {
    const [map, ticker] = await Promise.all(
      ['.ab-board-shadow', '.ticker'].map((part) => page.locator(part).boundingBox()),
    );
    return map.y + map.height - ticker.y;
  };
  // No piece stands in a tile's lowest corner.
  await expect.poll(overlap).toBeLessThan(20);
  await page.getByRole('button', { name: 'How to play' }).click();
  await expect(page.getByRole('dialog').getByText('Irradiated ground')).toBeVisible();
  await expectWorded(page);
});
