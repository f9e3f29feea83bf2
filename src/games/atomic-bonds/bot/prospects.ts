import { sum } from '../../../engine/lists.ts';
import { FACTIONS, type Faction, type Letter } from '../content/terms.ts';
import { BIG_GAME_LEVEL } from '../rules/coop.ts';
import { figuresOf } from '../rules/enemies.ts';
import type { World } from '../rules/flow.ts';
import { tokensOf } from '../rules/measures.ts';
import { isCompetitive } from '../rules/mode.ts';
import { newRoll } from '../rules/roll-figures.ts';
import { opposingFaction, sideOf } from '../rules/team.ts';
import { fightsOf, type Prospect, prospectOf } from './fights.ts';
import { type Mind, wanted, xpWorth } from './mind.ts';
import { WORTH } from './worth.ts';

export function testChance(mind: Mind, letters: Letter[], difficulty: number): number {
  return prospectOf(mind, newRoll(mind.seat, { type: 'test', letters, difficulty })).chance;
}

/** What this enemy's attack is expected to cost, where the survivor stands. */
export function attackCost(mind: Mind, serial: number): number {
  const fights = fightsOf(mind);
  return fights.onslaught(
    fights.hostiles.filter(({ enemy }) => enemy.serial === serial),
    mind.me.place,
  );
}

/** The opposing tokens beyond those that speed up the track (AB-SCEN-6). Undefined if no number of them does. */
export function excessTokens(world: World): number | undefined {
  if (isCompetitive(world)) return undefined;
  const { activation } = sideOf(world, opposingFaction(world));
  const limit = activation.find(
    ({ tokens, effects }) => tokens > 0 && effects.some((effect) => effect.do === 'power'),
  )?.tokens;
  return limit === undefined ? undefined : tokensOf(world, opposingFaction(world)) - limit;
}

function thinningWorth(mind: Mind): number {
  const excess = excessTokens(mind);
  return excess === undefined ? 0 : mind.prices.thinning(excess);
}

/** What it is worth that one of a faction's tokens leaves the map. `counted` is whether goals count that as a kill. */
export function removalWorth(mind: Mind, faction: Faction, counted: boolean): number {
  const opposing =
    faction === opposingFaction(mind) ? thinningWorth(mind) + (counted ? mind.needs.factionKills : 0) : 0;
  const missed = wanted(mind, `${faction}Tokens`);
  return opposing - (faction === mind.state.loyal ? Math.max(mind.prices.ownToken, missed) : missed);
}

/** What a kill brings by itself, quests aside. */
export function killWorth(mind: Mind, foe: string): number {
  const { level, abilities } = figuresOf(mind, foe);
  const faction = FACTIONS.find((each) => foe.startsWith(`${each}:`));
  return (
    xpWorth(mind, level) +
    (abilities.includes('loot') ? WORTH.loot * mind.prices.growth : 0) +
    (level >= BIG_GAME_LEVEL ? mind.needs.bigKills : 0) +
    (faction ? removalWorth(mind, faction, true) : 0)
  );
}

/** Whom a card's fight may bring up: a named foe, or any token of a type. `tokens` counts them with their copies. */
export function foesCalled({ content }: World, called: string) {
  const foes = content.enemies.all.filter(({ id, type, foe }) => (foe ? id : type) === called);
  return { foes, tokens: sum(foes.map(({ copies }) => copies)) };
}

/** A card's fight. The kill's own worth is set against the harm. */
export function drawnFightProspect(mind: Mind, called: string): Prospect {
  const { foes, tokens } = foesCalled(mind, called);
  const mean = { chance: 0, harm: 0 };
  for (const { id, copies } of foes) {
    const { chance, harm } = fightsOf(mind).drawn(id);
    mean.chance += (chance * copies) / tokens;
    mean.harm += ((harm - chance * killWorth(mind, id)) * copies) / tokens;
  }
  return mean;
}
