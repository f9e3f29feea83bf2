import { AIM } from './fields.ts';
import { finish, type Procedure } from './flow.ts';
import { frame } from './frames.ts';
import { modelsOnField } from './models.ts';
import { inchesOf } from './ranges.ts';
import { fact } from './space/fact.ts';
import { needAll } from './space/facts.ts';

const COVERED = 1;

/** Every base under the blast takes the damage, with its own armour roll (WW-SHT-8). */
export const blast: Procedure<'blast'> = {
  start(play, { attacker, area, strike, intended }) {
    const others = modelsOnField(play).filter(({ id }) => id !== intended);
    const exposures = needAll(
      play,
      others.map(({ id }) => fact('blast', AIM, id, inchesOf(area))),
    );
    const { aim } = play.state;
    play.emit({ type: 'blast', amount: inchesOf(area), ...(aim && { at: aim }) });
    const hit = (model: number, cover: boolean, bonus: number) =>
      frame('strike', { attacker, model, strike: { ...strike, bonus }, cover, blows: [] });
    return finish(
      ...(intended === AIM ? [] : [hit(intended, false, strike.bonus)]),
      ...others.flatMap(({ id }, index) => (exposures[index] ? [hit(id, exposures[index] === COVERED, 0)] : [])),
    );
  },
};
