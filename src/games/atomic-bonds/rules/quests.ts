import { shuffled, shuffleIntoTop } from '../../../engine/deck.ts';
import { at, remove } from '../../../engine/lists.ts';
import type { Objective } from '../content/schema.ts';
import type { Faction } from '../content/terms.ts';
import { canPay, holds, payment, stagedQuest } from './conditions.ts';
import { encounterDeck } from './encounter.ts';
import { idOf, ref } from './fields.ts';
import { choose, drawOne, finish, goTo, type Play, type Procedure, type World } from './flow.ts';
import { type Deed, frame } from './frames.ts';
import { isCompetitive } from './mode.ts';
import type { OptionOf } from './options.ts';
import { perform } from './scripts.ts';
import { survivorAt } from './team.ts';

/** The objectives of one quest that `fits` lets through and whose requirement and cost the survivor meets. */
function openObjectives(
  world: World,
  seat: number,
  quest: string,
  fits: (objective: Objective) => boolean,
): OptionOf<'quest'>[] {
  return world.content.quests.get(quest).objectives.flatMap((each, objective) => {
    const open = fits(each) && holds(world, each.requires, { seat, quest }) && canPay(world, seat, each.cost);
    return open ? [{ do: 'quest' as const, quest, objective }] : [];
  });
}

/** AB-QUEST-2. A held survivor has only the actions that the card gives to those it holds (AB-QUEST-6). */
export function questOptions(world: World, seat: number): OptionOf<'quest'>[] {
  const held = survivorAt(world, seat).heldBy !== null;
  return world.state.quests.flatMap(({ card }) =>
    openObjectives(world, seat, card, ({ on, requires }) => !on && (!held || requires?.held === true)),
  );
}

/** AB-QUEST-3 */
export function fulfils(deed: Deed, wanted: Objective['on']): boolean {
  if (deed.event === 'kill' && wanted?.event === 'kill') {
    return (
      deed.level >= (wanted.level ?? 0) && (!wanted.enemy || wanted.enemy.some((kind) => deed.kinds.includes(kind)))
    );
  }
  if (deed.event === 'explore' && wanted?.event === 'explore') return !wanted.tile || wanted.tile === deed.tile;
  if (deed.event === 'rads' && wanted?.event === 'rads') return deed.from < wanted.amount && deed.to >= wanted.amount;
  if (deed.event === 'placeToken' && wanted?.event === 'placeToken')
    return (wanted.faction ?? deed.faction) === deed.faction;
  return deed.event === wanted?.event;
}

export function release(play: Play, seat: number): void {
  const survivor = survivorAt(play, seat);
  if (!survivor.heldBy) return;
  survivor.heldBy = null;
  play.emit({ type: 'released', seat });
}

/** Our ruling: among rivals the story follows, for good, the first faction that the main quest advances. */
export function sideWith(play: Play, faction: Faction, quest: string | undefined): void {
  if (!isCompetitive(play) || play.state.sided || !play.content.quests.find(quest ?? '')?.main) return;
  play.state.loyal = faction;
  play.state.sided = true;
}

/** Our ruling: a rival who brings on the next chapter of the main quest draws an agenda. */
export function paysAgenda(world: World, from: string | undefined, staged: string): boolean {
  return isCompetitive(world) && [from, staged].every((id) => world.content.quests.find(id ?? '')?.main);
}

/** Its markers go with it, and whoever it held is free (AB-LIB-2, AB-QUEST-4). */
export function trashQuest(play: Play, card: string): void {
  const { state } = play;
  const quest = stagedQuest(play, card);
  if (!quest) return;
  remove(state.quests, quest);
  state.trashed.push(ref('quests', card));
  sideWith(play, state.loyal, card);
  play.emit({ type: 'closed', card: ref('quests', card) });
  for (const [seat, survivor] of state.survivors.entries()) if (survivor.heldBy === card) release(play, seat);
}

export const objective: Procedure<'objective'> = {
  start(play, { seat, quest, objective: index }) {
    const { text, cost, effects } = at(play.content.quests.get(quest).objectives, index);
    play.emit({ type: 'objective', seat, card: ref('quests', quest), text });
    return finish(...payment(seat, cost), ...perform(play, seat, effects));
  },
};

/** AB-QUEST-3 */
export const deed: Procedure<'deed'> = {
  start(play, { seat, deed: done, waiting }) {
    for (let quest = waiting.shift(); quest; quest = waiting.shift()) {
      const options = stagedQuest(play, quest) ? openObjectives(play, seat, quest, ({ on }) => fulfils(done, on)) : [];
      if (options.length > 0)
        return choose('chosen', seat, { topic: 'objective', card: ref('quests', quest) }, options);
    }
    return finish();
  },
  chosen: (_, { seat }, { quest, objective: index }: OptionOf<'quest'>) =>
    goTo('start', frame('objective', { seat, quest, objective: index })),
};

/** The library cards that answer to an id (AB-LIB-3). */
function variantsOf({ state, content }: World, id: string): string[] {
  return state.library.filter((entry) => {
    const card = (entry.startsWith('quests/') ? content.quests : content.encounters).get(idOf(entry));
    return card.id === id || card.variantOf === id;
  });
}

/** Stages a quest, or adds an encounter to its deck (AB-LIB-1, AB-LIB-2). */
export const call: Procedure<'call'> = {
  start(play, { card }) {
    const variants = variantsOf(play, card);
    return variants.length > 0 ? drawOne('drawn', variants) : finish();
  },
  drawn(play, { seat, card: called }, entry: string) {
    const { state, content } = play;
    const card = idOf(entry);
    for (const variant of variantsOf(play, called)) {
      remove(state.library, variant);
      if (variant !== entry) state.trashed.push(variant);
    }
    if (entry.startsWith('quests/')) {
      const { text, opening } = content.quests.get(card);
      state.quests.push({ card, counter: 0, markers: [] });
      play.emit({ type: 'stage', card: entry, text });
      return finish(...perform(play, seat, opening));
    }
    const id = content.encounters.get(card).deck;
    const deck = encounterDeck(play, id);
    if (deck) shuffleIntoTop(deck, card, state.survivors.length);
    else state.encounterDecks.push({ id, deck: shuffled([card]) });
    play.emit({ type: 'add', source: ref('decks', id) });
    return finish();
  },
};
