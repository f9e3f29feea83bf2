import { readyCrew } from '../../src/games/factions/content/ready-crews.ts';
import { WASTELAND } from '../../src/games/factions/content/terms.ts';
import { innermost } from '../../src/games/factions/rules/frames.ts';
import { botOf } from '../../src/host/edition.ts';
import { bar, sitDownAt } from '../support/battlefield.ts';
import { findMoments, rehearse, search } from '../support/rehearsal.ts';
import { expect } from '../support/test.ts';
import { newBattle, type Step, test } from './battles.ts';
import { button } from './crew-builder.ts';

const facesAt = ({ save }: Step) => innermost(save.state.stack, 'rummage').faces;

test('a die that is Re-rolled to the same face tumbles, and the other lies still', async ({ page, rules }) => {
  const { edition, content } = rules;
  const scouted = { games: 1, locations: [{ id: WASTELAND, control: 0, scouting: 2 }] };
  const crews = ['survivors', 'wasteland-raiders'].map((id) => ({ ...readyCrew(content, id, 'en'), ...scouted }));
  const lower = ({ prompt }: Step) => prompt.options.find(({ value }) => value === 'low');
  const [step] = findMoments(
    'a Rummage to Re-roll',
    1,
    (step: Step) => lower(step) && facesAt(step)[0] > facesAt(step)[1],
    (seed) => {
      return rehearse(edition, newBattle(rules, seed, { crews }), (view, prompt, random) => {
        const wanted = prompt.options.find((option) => option.do === 'rummage');
        const declined = prompt.about.topic === 'reposition' && { do: 'done' };
        return wanted || declined || botOf(edition, 'normal')(view, prompt, random);
      });
    },
  );
  const save = search('the same face again', (seed) => {
    const [, next] = rehearse(edition, { ...step.save, seed }, () => lower(step));
    return facesAt(next)[1] === facesAt(step)[1] && { ...step.save, seed };
  });
  await sitDownAt(page, { ...step, save });
  const dice = bar(page).locator('.ff-die');
  await expect(dice).toHaveCount(2);
  await dice.evaluateAll((each) => each.map((die) => die.setAttribute('data-seen', '')));
  await button(bar(page), /^The lower die/).click();
  await expect(bar(page)).toContainText('choose one find');
  expect(await dice.evaluateAll((each) => each.map((die) => die.hasAttribute('data-seen')))).toEqual([true, false]);
});
