import { partyOf } from '../../rules/models.ts';
import { type Appraisal, fatigueLeft } from './appraisal.ts';

/** What a dose gains when it is well used. The order is also that in which the bot picks Chems. */
const CHEMS: Readonly<Record<string, number>> = {
  'psycho-jet': 14,
  'med-x': 12,
  jet: 10,
  psycho: 9,
  stimpak: 8,
  buffout: 7,
  'day-tripper': 6,
  mentats: 6,
  whiskey: 5,
  steady: 4,
  'nuka-cola-dark': 3,
  hydra: 3,
  calmex: 2,
  'daddy-o': 2,
  'nuka-cola': 1,
  'rad-x': 1,
};
const PLOY = 20;

/** `rare` is a dose that is yet to be rolled. */
export function chemWorth(chem: string): number {
  return CHEMS[chem] ?? 7;
}

/** What using something must gain. That falls as the chances of a better moment run out. */
export function priceOf({ world, side, roundsLeft, crew }: Appraisal, source: string): number {
  const [shelf, id = ''] = source.split('/');
  const fresh = crew.filter((model) => fatigueLeft(model) > 0).length / (crew.length || 1);
  const patience = Math.min(1, (roundsLeft + fresh) / 2.5);
  if (shelf === 'ploys') {
    const { ploys, ployTokens } = partyOf(world, side);
    // Intel in the last Round costs the Defender 2 points for each token that is still hidden.
    const isSaved = ployTokens === 1 && ploys.includes('intel') && world.state.stockpiles > 0 && roundsLeft > 0;
    return 1 + (PLOY * patience) / Math.sqrt(Math.max(1, ployTokens)) + (isSaved && id !== 'intel' ? PLOY : 0);
  }
  // A dose that is left over keeps for the next game.
  if (shelf === 'chems') return chemWorth(id) * (0.3 + 0.5 * patience);
  return source === 'perks/adaptable' ? 3 * patience : 0;
}
