import { remove } from '../../../engine/lists.ts';
import { Critical } from '../content/terms.ts';
import { attackPool } from './attack-pool.ts';
import type { Result } from './dice.ts';
import { expireOn } from './effects.ts';
import { armOf } from './figures.ts';
import { choose, finish, goTo, type Procedure } from './flow.ts';
import { frame, windowAt } from './frames.ts';
import { isToken, modelAt, seatOf } from './models.ts';
import { type OptionOf, picksOf } from './options.ts';

/** One Attack Test, and what it does to each Target. Confusion waits until all have been struck (FF-TRAIT-2). */
export const volley: Procedure<'volley'> = {
  start: (_, { model, weapon, targets }) => goTo('roll', windowAt('targeted', { model, weapon, pieces: [...targets] })),

  roll(play, open) {
    const pool = attackPool(play, open);
    const source = `weapons/${armOf(play, modelAt(play, open.model), open.weapon).id}`;
    const unrolled = { luck: [], standard: [], extra: [] };
    return goTo(
      'rolled',
      frame('test', {
        model: open.model,
        dice: pool.dice,
        stat: pool.stat,
        source,
        pool,
        throw: unrolled,
        attack: true,
      }),
    );
  },

  /** FF-TEST-5 */
  rolled(play, open, { hits, luckHits }: Result) {
    const { model, weapon, targets } = open;
    Object.assign(open, { hits, luckHits });
    if (hits === 0) return goTo('end', windowAt('missed', { model, weapon, pieces: [...targets] }));
    const attacker = modelAt(play, model);
    const criticals = Object.keys(armOf(play, attacker, weapon).criticals);
    if (luckHits === 0 || criticals.length === 0 || targets.every(isToken)) return goTo('strike');
    const options = picksOf('value', criticals);
    return choose('critical', seatOf(play, attacker), { topic: 'critical', model, other: open.target }, options);
  },

  critical(play, open, { value }: OptionOf<'pick'>) {
    open.critical = Critical.parse(value);
    const grade = armOf(play, modelAt(play, open.model), open.weapon).criticals[open.critical] ?? 1;
    play.emit({ type: 'critical', model: open.model, source: `criticals/${open.critical}`, amount: grade });
    return goTo('strike');
  },

  strike(play, { model, targets }) {
    if (targets.length === 0) return goTo('end', frame('settle', {}));
    const options = picksOf('other', targets);
    return choose('next', seatOf(play, modelAt(play, model)), { topic: 'strikeOrder', model }, options);
  },

  next(_, { model, weapon, targets, hits, luckHits, critical }, { other = 0 }: OptionOf<'pick'>) {
    remove(targets, other);
    if (isToken(other)) return goTo('strike', windowAt('tokenHit', { model, other }));
    return goTo('strike', frame('strike', { attacker: model, weapon, model: other, hits, luckHits, critical }));
  },

  end(play, { targets }) {
    expireOn(play, 'defence', targets);
    return finish();
  },
};
