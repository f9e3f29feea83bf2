import { distance, INCH, toward } from '../../src/battlefield/measure.ts';
import { totalOf } from '../../src/games/factions/rules/fields.ts';
import { armsOf } from '../../src/games/factions/rules/figures.ts';
import { problemWith } from '../../src/games/factions/rules/game.ts';
import { orderable } from '../../src/games/factions/rules/get-moving.ts';
import { enemiesOf, isEngaged } from '../../src/games/factions/rules/models.ts';
import { attackOdds } from '../../src/games/factions/rules/odds/attack-odds.ts';
import { MIDDLE } from '../../src/games/factions/rules/space/zones.ts';
import { sightFault } from '../../src/games/factions/rules/targets.ts';
import { percent } from '../../src/text/figures.ts';
import { bar, centreOf, drag, inspect, sitDownAt, slip, token } from '../support/battlefield.ts';
import { rehearse } from '../support/rehearsal.ts';
import { storedGames } from '../support/saves.ts';
import { answers, asking } from '../support/table.ts';
import { expect } from '../support/test.ts';
import { answersSince, findStep, findSteps, isPlainShot, onScreen, test } from './battles.ts';
import { button } from './crew-builder.ts';

test('a plain Open Fire takes three taps from the start of the Turn (FF-ACT-3)', async ({ page, rules }) => {
  const [turn, act] = findSteps(rules, 'a shot', 2, (turn, act) => turn.option.do === 'activate' && isPlainShot(act));
  const { model, target } = act.option;
  await sitDownAt(page, turn);
  await page.evaluate(() => addEventListener('pointerdown', () => (window.taps = (window.taps ?? 0) + 1), true));
  await token(page, model).click();
  await expect(token(page, target).locator('.target')).toBeVisible();
  await token(page, target).click();
  await button(slip(page), /^Fire/).click();
  await expect
    .poll(async () => (await answersSince(page, turn)).slice(0, 2))
    .toMatchObject([{ do: 'activate' }, { do: 'attack', model, target }]);
  expect(await page.evaluate(() => window.taps)).toBe(3);
});

test('supporters and a Chem change the pool and the odds, and a reload finds the dice in hand (FF-ACT-5, FF-PLOY-2)', async ({
  page,
  rules,
}) => {
  const fullOrder = ({ save: { state }, prompt }) => {
    const world = { content: rules.content, state };
    const helpers = state.models.filter(({ side, fatigue }) => side === 0 && fatigue < 2);
    return prompt.options
      .filter((option) => isPlainShot({ save: { state }, prompt, option }))
      .flatMap((option) =>
        helpers.map(({ id }) => ({
          ...option,
          supporters: [id],
          boosts: [{ source: 'chems/psycho', model: option.model }],
        })),
      )
      .find((order) => !problemWith(world, prompt, order) && attackOdds(world, order, null).pool.bonus.length > 1);
  };
  const step = findStep(rules, 'a supported shot with a Dud', (step) => {
    const order = fullOrder(step);
    if (!order) return false;
    const seats = step.save.seats.map((seat) => ({ ...seat, habits: [['ploys/lucky-break@attackRolled', 'ask']] }));
    const [, next] = rehearse(rules.edition, { ...step.save, seats }, () => order);
    return next?.prompt.about.timing === 'attackRolled';
  });
  const { model, weapon, target, supporters, boosts } = fullOrder(step);
  const expectOdds = async (extras) => {
    const order = { do: 'attack', model, weapon, target, ...extras };
    const { pool, victims } = attackOdds({ content: rules.content, state: step.save.state }, order, null);
    await expect(slip(page).locator('.ff-die')).toHaveCount(pool.dice + totalOf(pool.bonus));
    await expect(slip(page).locator('.chance').last()).toContainText(percent(victims[0].out, 'en'));
    return order;
  };
  await sitDownAt(page, step);
  await inspect(page, token(page, target));
  await expectOdds({});
  await token(page, supporters[0]).click();
  await expectOdds({ supporters });
  await button(slip(page), /^Psycho/).click();
  const order = await expectOdds({ supporters, boosts });
  await expect(slip(page)).toContainText(/\+1\s*Supporting Fire.*\+2\s*Psycho/);

  await button(slip(page), /^Lucky Break/).click();
  await expect(button(slip(page), /^Lucky Break/)).toHaveAttribute('aria-pressed', 'true');
  await button(slip(page), /^Fire/).click();
  const dice = bar(page).locator('.ff-die');
  const faces = () => dice.evaluateAll((each) => each.map((die) => die.ariaLabel));
  await expect(bar(page)).toContainText('Re-roll all Duds');
  const rolled = await faces();
  await expect.poll(async () => (await storedGames(page))[0].state.prompts[0].about?.timing).toBe('attackRolled');
  await page.reload();
  await expect.poll(faces).toEqual(rolled);
  await button(bar(page), 'Use it').click();
  await expect
    .poll(async () => (await answersSince(page, step)).slice(0, 2))
    .toMatchObject([order, { source: 'ploys/lucky-break' }]);
});

test('a friend is ordered along, a long drag Hurries, and the friend follows by keyboard (FF-ACT-2)', async ({
  page,
  rules,
}) => {
  const friendOf = ({ save: { state }, prompt }) => {
    const move = prompt.about.topic === 'act' && prompt.options.find((option) => option.stride?.hurried);
    return move && orderable({ content: rules.content, state }, move)[0];
  };
  const isRoomy = ({ save: { state }, prompt }) => distance(state.models[prompt.about.model].at, MIDDLE) > 7 * INCH;
  const step = findStep(rules, 'a friend to order', (step) => friendOf(step) && isRoomy(step));
  const [{ id, at }, friend] = [step.save.state.models[step.prompt.about.model], friendOf(step)];
  await sitDownAt(page, step);
  await token(page, friend.id).click();
  await expect(button(bar(page), friend.name)).toHaveAttribute('aria-pressed', 'true');
  await drag(page, await centreOf(token(page, id)), await onScreen(page, toward(at, MIDDLE, 12 * INCH)), () =>
    expect(page.getByText('Hurry: +1 Fatigue')).toBeVisible(),
  );
  await expect(bar(page)).toContainText(`Movement Orders: drag ${friend.name}`);
  await token(page, friend.id).press('ArrowUp');
  await expect(answers(bar(page), 'move')).toContainText('Move here');
  await token(page, friend.id).press('Enter');
  await expect
    .poll(async () => (await answersSince(page, step)).slice(0, 2))
    .toMatchObject([
      { model: id, hurry: true, orders: [friend.id] },
      { model: friend.id, gait: 'order' },
    ]);
});

test('an Enemy out of sight says why, and a Retreat asks first (FF-MAP-6, FF-TURN-5)', async ({ page, rules }) => {
  const hiddenFrom = ({ save: { state }, option }) => {
    const [world, model] = [{ content: rules.content, state }, state.models[option.model]];
    const shoots =
      option.do === 'activate' && state.passed === null && armsOf(world, model).some(({ type }) => type === 'rifle');
    return shoots && !isEngaged(world, model) && enemiesOf(world, 0).find(({ id }) => sightFault(world, model, id));
  };
  const step = findStep(rules, 'a hidden Enemy', hiddenFrom);
  await sitDownAt(page, step);
  await token(page, step.option.model).click();
  await expect(asking(page, step.prompt.id)).not.toBeAttached();
  await inspect(page, token(page, hiddenFrom(step).id));
  await expect(slip(page)).toContainText(/not Visible|out of this CQB/);
  await button(bar(page), 'Another model').click();

  await button(bar(page), 'Retreat…').click();
  await expect(page.getByRole('dialog')).toContainText(/Search Tokens? that .* looted by/);
  await button(page.getByRole('dialog'), 'Retreat').click();
  await expect.poll(async () => (await storedGames(page))[0].state.retreating).toBe(0);
});
