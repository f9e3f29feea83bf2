import { at } from '../../../engine/lists.ts';
import { checkForce } from '../rules/forces/check.ts';

const MOST_CARDS = 4;

/**
 * Deals legal forces of `size` models, each time with the units and cards that have waited longest, so that a few
 * forces between them hold everything that can be bought.
 */
export function forceDealer(content, size) {
  const sold = ({ caps }) => caps.wave9 !== null;
  const units = content.units.all.filter(sold).map(({ id }) => id);
  const cards = content.cards.all.filter(sold);
  const leaders = cards.filter(({ kind }) => kind === 'leader');
  const others = cards.filter(({ kind, caps }) => kind !== 'leader' && caps.wave9 > 0);
  const forceOf = (squads) => ({ name: '', limit: 9999, prices: 'wave9', units: squads });
  const isLegal = (squads) => checkForce(content, forceOf(squads)).length === 0;

  /** The first legal way to use an entry of the queue, which then goes to the back. */
  function next(queue, ways) {
    for (const [index, entry] of queue.entries()) {
      const squads = ways(entry).find(isLegal);
      if (!squads) continue;
      queue.push(...queue.splice(index, 1));
      return squads;
    }
    return undefined;
  }

  function armed(squads, { id, kind }) {
    const last = at(squads, -1);
    const kits =
      kind === 'mod'
        ? last.cards.flatMap((kit, index) => (kit.mod ? [] : [last.cards.with(index, { ...kit, mod: id })]))
        : [[...last.cards, { card: id }]];
    return kits.map((kit) => squads.with(-1, { ...last, cards: kit }));
  }

  return () => {
    leaders.push(leaders.shift());
    let squads = [];
    while (squads.length < size) {
      const rank = squads.length === 0 ? [{ card: leaders[0].id }] : [];
      squads = next(units, (unit) => [[...squads, { unit, count: 1, cards: rank }]]);
      for (let bought = 0; bought < MOST_CARDS; bought++)
        squads = next(others, (card) => armed(squads, card)) ?? squads;
    }
    return forceOf(squads);
  };
}
