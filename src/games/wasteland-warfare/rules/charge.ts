import type { Skill } from '../content/terms.ts';
import { has } from './abilities.ts';
import { isHelpless } from './actions.ts';
import { opposed } from './damage/skill-test.ts';
import { choose, finish, goTo, type Procedure, type World } from './flow.ts';
import { actAs, frame } from './frames.ts';
import { currentAct, engagedWith, modelAt, unitOf } from './models.ts';
import { DONE, type Option, type OptionOf, YES } from './options.ts';
import type { TestSheet, Throw } from './records.ts';
import { attributeFor, testSheet } from './sheets.ts';
import { rollTest } from './skill-roll.ts';
import type { Model } from './state.ts';

/** Undefined for a model without that skill. */
export function crySheet(
  world: World,
  model: Model,
  skill: Skill & `${string}Cry`,
  quick: boolean,
): TestSheet | undefined {
  const attribute = attributeFor(world, model, skill);
  return attribute && testSheet(world, model, attribute, quick, { skill });
}

const contender = (thrown: Throw | null | undefined) => ({
  skill: thrown?.skill ?? 0,
  result: thrown?.passed ? thrown.result : null,
});

/** What follows a charge that ends in contact (WW-CC-1, WW-CC-7, WW-CC-8). */
export const charge: Procedure<'charge'> = {
  start(play, { model: id, target }) {
    const [model, defender] = [modelAt(play, id), modelAt(play, target)];
    if (!engagedWith(play, model).includes(defender)) return finish();
    if (!attributeFor(play, model, 'battleCry') || has(play, defender, 'cryImmune')) return goTo('bonus');
    return choose('decided', model.side, { topic: 'battleCry', model: id, other: target }, [YES, DONE]);
  },
  decided(play, { model, target, quick }, option: Option) {
    const sheet = option.do === 'yes' && crySheet(play, modelAt(play, model), 'battleCry', quick);
    if (!sheet) return goTo('bonus');
    play.emit({ type: 'battleCry', model, other: target });
    return goTo('cried', rollTest(model, sheet, { earnsAp: !quick }));
  },
  cried(play, charging, thrown: Throw) {
    charging.cry = thrown;
    const sheet = crySheet(play, modelAt(play, charging.target), 'resistCry', false);
    return sheet ? goTo('resisted', rollTest(charging.target, sheet, { earnsAp: false })) : goTo('resisted');
  },
  resisted(play, { model: id, target, cry }, resistance: Throw | undefined) {
    const [model, defender] = [modelAt(play, id), modelAt(play, target)];
    const margin = opposed(contender(cry), contender(resistance));
    play.emit({ type: margin === null ? 'cryVoid' : margin >= 0 ? 'cryWon' : 'cryLost', model: id, other: target });
    if (margin === null) return goTo('bonus');
    if (margin < 0) {
      const options: Option[] =
        defender.prepared && !isHelpless(play, defender) ? [{ do: 'react', model: target }, DONE] : [DONE];
      return choose('stood', defender.side, { topic: 'getaway', model: target, other: id }, options);
    }
    model.chargeBonus = { target, dice: ['black', 'green'] };
    currentAct(play).cowed = target;
    return choose('pushed', model.side, { topic: 'push', model: id, other: target }, [
      { do: 'push', follow: true },
      { do: 'push', follow: false },
      DONE,
    ]);
  },
  stood(play, { model, target }, option: Option) {
    if (option.do === 'done') return finish();
    modelAt(play, target).prepared = false;
    play.emit({ type: 'react', model: target, other: model });
    return finish(actAs('getaway', target, model));
  },
  pushed(play, { model, target }, option: OptionOf<'push' | 'done'>) {
    const range = unitOf(play, modelAt(play, model)).skillRange.battleCry ?? 'orange';
    return option.do === 'push'
      ? finish(frame('push', { model: target, by: model, range, follow: option.follow }))
      : finish();
  },
  bonus(play, { model, target }) {
    return choose('picked', modelAt(play, model).side, { topic: 'chargeBonus', model, other: target }, [
      { do: 'bonus', die: 'black' },
      { do: 'bonus', die: 'green' },
    ]);
  },
  picked(play, { model, target }, { die }: OptionOf<'bonus'>) {
    modelAt(play, model).chargeBonus = { target, dice: [die] };
    play.emit({ type: 'bonus', model, source: `rules/${die}` });
    return finish();
  },
};
