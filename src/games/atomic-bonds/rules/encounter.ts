import { claim, type Deck, putUnder, take, topCard } from '../../../engine/deck.ts';
import { at, remove } from '../../../engine/lists.ts';
import { openChoices, payment } from './conditions.ts';
import { ref } from './fields.ts';
import { choose, finish, type Next, type Play, type Procedure, type World } from './flow.ts';
import type { Frame, FrameOf } from './frames.ts';
import type { Option, OptionOf } from './options.ts';
import { perform, triggeredBy } from './scripts.ts';

export function encounterDeck({ state }: World, id: string): Deck | undefined {
  return state.encounterDecks.find((each) => each.id === id)?.deck;
}

/** Takes the encounter that is being resolved out of the game (AB-LIB-2). */
export function trashEncounter({ state }: Play, card: string): void {
  if (state.encounterDecks.some(({ deck }) => remove(deck.drawn, card))) state.trashed.push(ref('encounters', card));
}

/** What the encounter sets off is fixed now, so that it does not count for a quest that it stages (AB-QUEST-3). */
function resolve(play: Play, meeting: FrameOf<'encounter'>, outcome: Frame[]): Next {
  const triggers = triggeredBy(play, meeting.seat, { event: 'encounter' });
  return finish(...outcome, { ...meeting, step: 'putAway' }, ...triggers);
}

/** AB-ENC-1 to AB-ENC-4 */
export const encounter: Procedure<'encounter'> = {
  start(play, meeting) {
    const deck = encounterDeck(play, meeting.deck);
    return deck ? { step: 'drawn', ask: topCard(deck) } : finish();
  },
  drawn(play, meeting, card: string) {
    const { seat } = meeting;
    const deck = encounterDeck(play, meeting.deck);
    if (deck) take(deck, card);
    meeting.card = card;
    const { options, text } = play.content.encounters.get(card);
    play.emit({ type: 'encounter', seat, card: ref('encounters', card), text });
    const open = openChoices(play, options, { seat }).map((index): Option => ({ do: 'option', index }));
    if (open.length === 0) return resolve(play, meeting, []);
    return choose('chosen', seat, { topic: 'encounter', card: ref('encounters', card) }, open);
  },
  chosen(play, meeting, { index }: OptionOf<'option'>) {
    const { seat, card } = meeting;
    const { text, cost, effects } = at(play.content.encounters.get(card ?? '').options, index);
    play.emit({ type: 'option', seat, text });
    return resolve(play, meeting, [...payment(seat, cost), ...perform(play, seat, effects)]);
  },
  putAway(play, { deck: id, card }) {
    const deck = encounterDeck(play, id);
    if (card && deck?.drawn.includes(card)) putUnder(deck, claim(deck, card));
    return finish();
  },
};
