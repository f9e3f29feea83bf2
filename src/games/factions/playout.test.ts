import { expect, test } from 'vitest';
import { range } from '../../engine/lists.ts';
import { checkPlayouts } from '../../host/testing/check-playouts.ts';
import { completed } from './bot/random.ts';
import { builtInContent as content } from './content/built-in.ts';
import { SCENARIOS } from './content/terms.ts';
import { edition } from './edition.ts';
import { mixedConfig } from './testing/veterans.ts';

/** `PLAYOUTS=20` plays twenty games of each kind, with whole crews, and lists what none of them reached. */
const thorough = Number(process.env.PLAYOUTS ?? 0);
const CONTENT = ['chems', 'ploys', 'criticals', 'hazards'].flatMap((shelf) =>
  content[shelf].all.map(({ id }) => `${shelf}/${id}`),
);

const kinds = [...SCENARIOS, null].flatMap((objective, index) =>
  ['generated', null].map((layout, told) => ({
    objective,
    layout,
    playouts: range(thorough || 1).map((game) => ({
      bot: 'random',
      seed: `${objective}-${layout}-${game}`,
      config: { ...mixedConfig(content, 14 * game + 2 * index + told, { size: thorough ? 99 : 3, layout }), objective },
    })),
  })),
);

test.each(kinds)(
  'random plays $objective on $layout terrain',
  { timeout: 300_000 * (thorough || 1) },
  ({ playouts }) => {
    const report = checkPlayouts(edition, {
      playouts,
      content: CONTENT,
      reachedBy: ({ source }) => (source ? [source] : []),
      complete: (state, prompt, option, random) => completed({ state, content }, prompt, option, random),
      optionLimit: thorough ? 3 : 1,
    });
    if (thorough) console.info(`Not reached: ${report.unreached.join(' ')}`);
    expect(report.games).toBe(playouts.length);
  },
);
