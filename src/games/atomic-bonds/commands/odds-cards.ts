import { at, distinct } from '../../../engine/lists.ts';
import type { Text } from '../../../engine/shelf.ts';
import type { Pack } from '../../../host/packs.ts';
import { named, oneOf, wholeNumber } from '../../../text/arguments.ts';
import { problemsOf } from '../../../text/problem.ts';
import type { Flags } from '../../commands.ts';
import { namesOf } from '../../flags.ts';
import type { Content } from '../content/content.ts';
import { contentWith } from '../content/packed.ts';
import { FACTIONS, LETTERS, type Letter } from '../content/terms.ts';
import type { World } from '../rules/flow.ts';
import { newItem } from '../rules/items.ts';
import { newState } from '../rules/new-state.ts';
import { fightSheet, newRoll, rerollsLeft } from '../rules/roll-figures.ts';
import { LARGEST_FIGURE, MOST_REROLLS, type Question } from './odds-question.ts';

const problem = problemsOf({
  nothingAsked: {
    en: 'Give a FILE, --enemy for a fight, or --difficulty for a test.',
    de: 'Gib eine Datei an, --enemy für einen Kampf oder --difficulty für eine Probe.',
  },
  notInATest: {
    en: '--{{flag}} does not go with --difficulty: a test takes only --rerolls.',
    de: '--{{flag}} passt nicht zu --difficulty: Zu einer Probe passt nur --rerolls.',
  },
});

const NAMELESS = { en: 'Anyone', de: 'Irgendwer' };
/** A survivor with no ability and no starting item, so that only the cards that were named count. */
const ANYONE = { id: 'anyone', name: NAMELESS, text: NAMELESS, letter: 'S' };

/** Enemy cards, and the factions' tokens, whose figures stand on their scenario's sheet. */
function foes({ enemies, scenarios }: Content): { foe: string; scenario: string; id?: string; name: Text }[] {
  const tokens = scenarios.all.flatMap(({ id: scenario, sides }) =>
    FACTIONS.flatMap((side) =>
      sides[side].token.map(({ name }, index) => ({ foe: `${side}:${index}`, scenario, name })),
    ),
  );
  return [...enemies.all.map(({ id, name }) => ({ foe: id, scenario: at(scenarios.all, 0).id, id, name })), ...tokens];
}

function lettersIn(typed: string): Letter[] {
  return distinct([...typed.toUpperCase().replace(/[\s,.]/g, '')].map((each) => oneOf('--letters', each, LETTERS)));
}

/** A table at which one survivor holds the cards named, so that the rules themselves work out the figures. */
function worldWith(content: Content, scenario: string, flags: Flags): World {
  const world = { content, state: newState(content, { scenario, loyal: 'star', survivors: [ANYONE.id] }) };
  const survivor = at(world.state.survivors, 0);
  survivor.letters = lettersIn(String(flags.letters ?? ''));
  for (const kind of ['weapon', 'apparel'] as const) {
    const name = flags[kind];
    if (name === undefined) continue;
    const cards = content.items.all.filter((item) => item.kind === kind);
    survivor.items.push({ ...newItem(world, named(`--${kind}`, name, cards, namesOf).id), equipped: true });
  }
  return world;
}

export function questionInFlags(flags: Flags, packs: readonly Pack[]): Question {
  const { enemy, difficulty, health } = flags;
  const rerolls = wholeNumber('--rerolls', flags.rerolls ?? '0', 0, MOST_REROLLS);
  if (difficulty !== undefined) {
    const flag = Object.keys(flags).find((name) => name !== 'difficulty' && name !== 'rerolls');
    if (flag) throw problem('notInATest', { flag });
    return { difficulty: wholeNumber('--difficulty', difficulty, 0, LARGEST_FIGURE), rerolls };
  }
  if (enemy === undefined) throw problem('nothingAsked');
  const content = contentWith([...packs, { name: ANYONE.id, data: { game: 'atomic-bonds', survivors: [ANYONE] } }]);
  const { foe, scenario } = named('--enemy', enemy, foes(content), namesOf);
  const world = worldWith(content, scenario, flags);
  const fight = { type: 'fight', foe, distant: false, action: true } as const;
  const roll = newRoll(0, fight);
  const { terms } = fightSheet(world, roll, fight);
  terms.armor += wholeNumber('--armor', flags.armor ?? '0', 0, LARGEST_FIGURE);
  if (health !== undefined) terms.health = wholeNumber('--health', health, 1, LARGEST_FIGURE);
  return { terms, rerolls: rerolls + rerollsLeft(world, roll, roll.lead), assist: flags.assist === true };
}
