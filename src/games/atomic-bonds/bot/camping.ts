import { optionsTo } from '../../../engine/prompt.ts';
import { has, statOf } from '../rules/abilities.ts';
import { boardOf, spaceAt } from '../rules/board.ts';
import type { Decision } from '../rules/game.ts';
import { isBonded } from '../rules/mode.ts';
import { DONE, type Option } from '../rules/options.ts';
import { healingWorth } from './health.ts';
import { type Mind, wanted } from './mind.ts';
import type { Bounties } from './quest-errands.ts';
import { giftWorthOffering } from './trading.ts';
import { WORTH } from './worth.ts';

const READYING_WORTH = 2;
/** A C.A.M.P. this near to another saves no time. */
const SHORT_WALK = 2;

export function restWorth(mind: Mind): number {
  const { seat, me } = mind;
  const rested = me.traits.includes('rested') || me.traits.includes('addicted') || has(mind, seat, 'neverRested');
  return (
    // Or a badly hurt survivor would never find the time late in a game.
    healingWorth(mind, statOf(mind, seat, 'campHeal')) * mind.prices.urgency +
    (rested ? 0 : WORTH.rested) +
    READYING_WORTH * me.items.filter((held) => held.exhausted).length
  );
}

/** What it is worth to put a C.A.M.P. here; 0 where none can go. */
export function campSiteWorth(mind: Mind, place: string, bounties: Bounties): number {
  const { camps, campsInHand } = mind.state;
  const landmark = spaceAt(mind, place)?.landmark;
  if (!landmark) return 0;
  const bounty = bounties(place, { event: 'placeCamp' });
  if (!isBonded(mind)) return bounty;
  if (campsInHand === 0 || camps.includes(place)) return 0;
  const walk = Math.min(...camps.map((camp) => boardOf(mind).distance(camp, place)));
  const shortcut = Math.max(0, walk - SHORT_WALK) * mind.state.survivors.length;
  return shortcut + mind.needs.camps + wanted(mind, `camp/${landmark.id}`) + bounty;
}

export function linger(mind: Mind, { options }: Decision, bounties: Bounties): Option {
  const [placing] = optionsTo(options, 'placeCamp');
  if (placing && campSiteWorth(mind, mind.me.place, bounties) > 0) return placing;
  return giftWorthOffering(mind, optionsTo(options, 'trade')) ?? DONE;
}
