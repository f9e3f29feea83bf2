import type { Weapon } from '../../content/cards.ts';
import type { Side } from '../fields.ts';
import { armOf } from '../figures.ts';
import type { World } from '../flow.ts';
import { isToken, modelAt, modelsAt, partyOf } from '../models.ts';
import type { Use } from '../options.ts';
import type { Moment } from '../records.ts';
import type { Model, Party } from '../state.ts';

function given(id: number | undefined, what: string): number {
  if (id === undefined) throw new Error(`An ability needs the ${what}, which this moment lacks.`);
  return id;
}

/** An ability's view of the moment in which it acts. `side` is the side that holds it. */
export class Cue {
  constructor(
    readonly world: World,
    readonly moment: Moment,
    readonly side: Side,
    readonly use: Use,
  ) {}

  get source(): string {
    return this.use.source;
  }

  get party(): Party {
    return partyOf(this.world, this.side);
  }

  get round(): number {
    return this.world.state.round;
  }

  /** Its bearer, or the model that it is used on. */
  get self(): Model {
    return modelAt(this.world, given(this.use.model, 'bearer'));
  }

  /** The second model that was chosen with it. */
  get chosen(): Model {
    return modelAt(this.world, given(this.use.other, 'chosen model'));
  }

  get model(): Model {
    return modelAt(this.world, given(this.moment.model, 'model'));
  }

  /** Undefined unless the moment's `other` is a model. */
  get other(): Model | undefined {
    const { other } = this.moment;
    return other === undefined ? undefined : this.world.state.models[other];
  }

  get pieces(): Model[] {
    return modelsAt(this.world, this.moment.pieces?.filter((id) => !isToken(id)) ?? []);
  }

  /** The weapon of the attack that this moment is part of. */
  get weapon(): Weapon | undefined {
    const { weapon, timing, other } = this.moment;
    if (weapon === undefined) return undefined;
    const isVictims = timing === 'out' || timing === 'harming';
    return armOf(this.world, isVictims ? modelAt(this.world, given(other, 'attacker')) : this.model, weapon);
  }
}
