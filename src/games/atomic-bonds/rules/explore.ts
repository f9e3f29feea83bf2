import { claim } from '../../../engine/deck.ts';
import { pileAt, positionOf, spacesOfTile } from './board.ts';
import { drawCards } from './draw.ts';
import { populate } from './enemies.ts';
import { ref } from './fields.ts';
import { choosePlace, finish, goTo, type Procedure, type World } from './flow.ts';
import type { OptionOf } from './options.ts';
import { triggeredBy } from './scripts.ts';

/** What still stands on the tile as a whole, and on none of its spaces. */
function strays({ state }: World, place: string) {
  return {
    enemy: state.enemies.find((enemy) => enemy.place === place),
    quest: state.quests.find((quest) => quest.markers.includes(place)),
  };
}

/** AB-EXPL-1, AB-EXPL-2 */
export const explore: Procedure<'explore'> = {
  start(play, { place }) {
    const pile = pileAt(play, place);
    return pile ? goTo('flip', drawCards(pile)) : finish();
  },
  flip(play, { seat, place }, [card]: string[]) {
    const pile = pileAt(play, place);
    if (!card || !pile) return finish();
    play.state.tiles[positionOf(place)] = claim(play.state.decks[pile], card);
    play.emit({ type: 'explore', seat, card: ref('tiles', card), place });
    return goTo('sort', ...populate(play, spacesOfTile(play, positionOf(place))));
  },
  sort(play, { seat, place }) {
    const { enemy, quest } = strays(play, place);
    const spaces = spacesOfTile(play, positionOf(place));
    if (enemy) return choosePlace('assign', seat, { topic: 'assignEnemy', enemy: enemy.serial }, spaces);
    if (quest) return choosePlace('assign', seat, { topic: 'assignMarker', card: ref('quests', quest.card) }, spaces);
    return finish(...triggeredBy(play, seat, { event: 'explore', tile: pileAt(play, place) ?? 'dangerous' }));
  },
  assign(play, { place }, option: OptionOf<'place'>) {
    const { enemy, quest } = strays(play, place);
    if (enemy) enemy.place = option.place;
    else if (quest) quest.markers[quest.markers.indexOf(place)] = option.place;
    return goTo('sort');
  },
};
