import { cyclic } from '../../../engine/lists.ts';
import type { Pack } from '../../../host/packs.ts';
import { oneOf } from '../../../text/arguments.ts';
import { type Language, localise, translator } from '../../../text/phrases.ts';
import { problemsOf } from '../../../text/problem.ts';
import type { Fixture, Flags, Schedule } from '../../commands.ts';
import { namesIn } from '../../flags.ts';
import { duelSeats, requireOneRulebook, requireTwoSides } from '../../schedules.ts';
import type { Content } from '../content/content.ts';
import type { Crew } from '../content/crew.ts';
import { contentWith } from '../content/packed.ts';
import { readyCrew } from '../content/ready-crews.ts';
import { SCENARIOS } from '../content/terms.ts';
import type { Config } from '../rules/setup.ts';
import { cardNamed } from './names.ts';

const WORDS = {
  twoFactions: { en: '--factions takes one Faction or two.', de: '--factions erwartet eine oder zwei Fraktionen.' },
  twoCrews: {
    en: '--crews takes one crew or two, and does not go with --factions.',
    de: '--crews erwartet eine oder zwei Crews und passt nicht zu --factions.',
  },
  incomplete: {
    en: '--factions: {{name}} cannot be played, as some of their rules are not known to us.',
    de: '--factions: {{name}} sind nicht spielbar, da wir einige ihrer Regeln nicht kennen.',
  },
  noCrew: {
    en: '--factions: {{name}} have no ready-made crew. A pack can bring one under "crews".',
    de: '--factions: {{name}} haben keine fertige Crew. Ein Paket kann unter „crews“ eine mitbringen.',
  },
  scenario: { en: 'Scenario: {{name}}', de: 'Szenario: {{name}}' },
  faction: { en: 'Faction: {{name}}', de: 'Fraktion: {{name}}' },
  attacker: { en: 'Attacker: {{name}} ({{team}})', de: 'Angreifer: {{name}} ({{team}})' },
};
const problem = problemsOf(WORDS);

const NO_HAZARD = 'none';

/** The one that the flag names among all that are known, or else the usual ones. */
function chosen(flags: Flags, flag: string, known: readonly string[], usual = known): readonly string[] {
  const value = flags[flag];
  return value === undefined ? usual : [oneOf(`--${flag}`, value, known)];
}

function isOriginal(content: Content, { faction }: Crew): boolean {
  const { later, parent } = content.factions.get(faction);
  return !later && !parent;
}

/** Each pairing has a crew for the first bot and one for the second, or one for both. */
function pairingsOf(content: Content, { factions, crews: ids }: Flags): Crew[][] {
  if (ids !== undefined) {
    const ready = namesIn(ids).map((name) => cardNamed('--crews', name, content.crews.all));
    if (factions !== undefined || ready.length < 1 || ready.length > 2) throw problem('twoCrews');
    return [ready.map(({ id }) => readyCrew(content, id, 'en'))];
  }
  const crews = content.crews.all.map(({ id }) => readyCrew(content, id, 'en'));
  if (factions === undefined) return crews.filter((crew) => isOriginal(content, crew)).map((crew) => [crew]);
  if (factions === 'all') return crews.map((crew) => [crew]);
  const named = namesIn(factions).map((name) => cardNamed('--factions', name, content.factions.all));
  if (named.length < 1 || named.length > 2) throw problem('twoFactions');
  const crewOf = ({ id, name, incomplete }: (typeof named)[number]): Crew => {
    const crew = crews.find(({ faction }) => faction === id);
    if (crew && !incomplete) return crew;
    throw problem(incomplete ? 'incomplete' : 'noCrew', (language: Language) => ({ name: localise(name, language) }));
  };
  return [named.map(crewOf)];
}

/** The bots change sides each game, and side 0 is the Attacker. `crews` are a player's own, one for each bot. */
export function schedule(bots: readonly string[], flags: Flags, packs: readonly Pack[] = [], crews?: Crew[]): Schedule {
  const content = contentWith(packs);
  requireOneRulebook('factions', flags);
  requireTwoSides(flags);
  const objectives = chosen(
    flags,
    'scenario',
    content.objectives.all.map(({ id }) => id),
    SCENARIOS,
  );
  const hazards = chosen(flags, 'hazard', [NO_HAZARD, ...content.hazards.all.map(({ id }) => id)]);
  const pairings = crews ? [crews] : pairingsOf(content, flags);

  function fixture(index: number): Fixture {
    // The extra step after each run of scenarios gives each bot both sides of each.
    const objective = content.objectives.get(cyclic(objectives, index + Math.floor(index / objectives.length)));
    const hazard = cyclic(hazards, Math.floor(index / 2));
    const pairing = cyclic(pairings, index);
    const [attacker, defender] = [index % 2, 1 - (index % 2)];
    const config: Config = {
      crews: [cyclic(pairing, attacker), cyclic(pairing, defender)],
      objective: objective.id,
      attacker: 0,
      hazard: hazard === NO_HAZARD ? null : hazard,
      seed: `${index}`,
    };
    const groups = (language: Language) => {
      const t = translator(WORDS, language);
      const name = localise(content.factions.get(cyclic(pairing, attacker).faction).name, language);
      return [
        t('scenario', { name: localise(objective.name, language) }),
        pairing.length === 1 ? t('faction', { name }) : t('attacker', { name, team: cyclic(['A', 'B'], attacker) }),
      ];
    };
    return { config, seats: duelSeats(bots, index), groups };
  }
  return { teams: 2, fixture };
}
