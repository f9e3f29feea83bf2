import { Command, Option } from 'commander';
import { version } from '../../package.json';
import { commandsOf, GAME_IDS } from '../games/command-list.ts';
import type { Flags, GameCommands, Report } from '../games/commands.ts';
import { oneOf } from '../text/arguments.ts';
import { LANGUAGES, type Language, translator } from '../text/phrases.ts';
import type { RosterOptions } from './roster.ts';
import { addServerCommands } from './server-commands.ts';
import type { SimulateOptions } from './simulate/simulate.ts';
import { print } from './terminal.ts';
import { HELP, repeatable } from './usage.ts';

const TAKES_VALUE = /^--(?!json$)[^=]+$/;

type Games = readonly { id: string; commands: GameCommands }[];

/** The game that the call names, so that no other game's options are taken; for a general `--help`, all. */
function namedIn(args: readonly string[], games: Games): Games {
  const words = args.filter((word) => GAME_IDS.includes(word));
  // After an option it may be that option's value, as in `--save factions`.
  const named =
    args.find((word, index) => words.includes(word) && !TAKES_VALUE.test(args[index - 1] ?? '')) ?? words[0];
  return games.filter(({ id }) => named === undefined || id === named);
}

function addGameFlags(
  command: Command,
  games: Games,
  kind: `${'simulate' | 'odds' | 'roster'}Flags`,
  language: Language,
): void {
  for (const { id, commands } of games) {
    for (const { name, value, help } of commands[kind]) {
      if (command.options.some((option) => option.name() === name)) continue;
      const option = new Option(value ? `--${name} <${value}>` : `--${name}`, help[language]);
      command.addOption(option.helpGroup(translator(HELP, language)('optionsOf', { game: id })));
    }
  }
}

type WithPacks<Options> = Options & { pack?: string[] };

function packOption(language: Language): Option {
  return repeatable('--pack <FILE>', translator(HELP, language)('pack'));
}

function rootCommand(language: Language): Command {
  const t = translator(HELP, language);
  const styleTitle = (title: string) => (Object.hasOwn(HELP, title) ? t(title as keyof typeof HELP) : title);
  return new Command('overseer')
    .description(t('overseer'))
    .option('--json', t('json'))
    .option('--lang <LANGUAGE>', t('lang'), (value) => oneOf('--lang', value, LANGUAGES))
    .version(version, '-V, --version', t('version'))
    .helpOption('-h, --help', t('help'))
    .helpCommand('help [COMMAND]', t('helpCommand'))
    .configureHelp({ showGlobalOptions: true, styleTitle })
    .configureOutput({ outputError: () => {} })
    .exitOverride();
}

/** Each command's code is loaded only when it runs. */
export async function createProgram(args: readonly string[], language: Language): Promise<Command> {
  const t = translator(HELP, language);
  const all = await Promise.all(GAME_IDS.map(async (id) => ({ id, commands: await commandsOf(id) })));
  const games = namedIn(args, all);
  const resolving = all.filter(({ commands }) => commands.resolve).map(({ id }) => id);
  const gameHelp = t('game', { known: GAME_IDS.join(', ') });
  const program = rootCommand(language);
  const answer = async (report: Promise<Report>) => print(await report, { json: !!program.opts().json, language });

  addServerCommands(program, language, answer);

  const simulate = program
    .command('simulate')
    .description(t('simulate'))
    .argument('<GAME>', gameHelp)
    .option('--games <N>', t('games'))
    .option('--seed <S>', t('seed'))
    .option('--bots <A[,B]>', t('bots'))
    .option('--rules <RULES>', t('rules'))
    .option('--workers <N>', t('workers'))
    .option('--save <DIR>', t('save'))
    .addOption(packOption(language))
    .action(async (game: string, { pack = [], ...options }: WithPacks<SimulateOptions>) =>
      answer((await import('./simulate/simulate.ts')).simulate(game, options, language, pack)),
    );
  addGameFlags(simulate, games, 'simulateFlags', language);

  program
    .command('replay')
    .description(t('replay'))
    .argument('<FILE>', t('file'))
    .action(async (file: string) => answer((await import('./replay.ts')).replay(file, language)));

  const odds = program
    .command('odds')
    .description(t('odds'))
    .argument('<GAME>', gameHelp)
    .argument('[FILE]', t('file'))
    .addOption(packOption(language))
    .action(async (game: string, file: string | undefined, { pack = [], ...flags }: WithPacks<Flags>) =>
      answer((await import('./odds.ts')).odds(game, file, flags, language, pack)),
    );
  addGameFlags(odds, games, 'oddsFlags', language);

  program
    .command('resolve')
    .description(t('resolve'))
    .argument('<GAME>', t('game', { known: resolving.join(', ') }))
    .argument('<FILE>', t('file'))
    .action(async (game: string, file: string) =>
      answer((await import('./resolve.ts')).resolve(game, file, resolving, language)),
    );

  const roster = program
    .command('roster')
    .description(t('roster'))
    .helpCommand(false)
    .command('check')
    .description(t('roster'))
    .argument('<FILE>', t('rosterFile'))
    .option('--game <GAME>', t('rosterGame'))
    .addOption(packOption(language))
    .action(async (file: string, options: WithPacks<RosterOptions>) =>
      answer((await import('./roster.ts')).checkRoster(file, options, language)),
    );
  // The file names the game, so every game's options are read.
  addGameFlags(roster, all, 'rosterFlags', language);

  const content = program.command('content').description(t('content')).helpCommand(false);
  content
    .command('check')
    .description(t('check'))
    .argument('[FILE]', t('file'))
    .action(async (file: string | undefined) => answer((await import('./content.ts')).checkContent(file, language)));
  content
    .command('list')
    .description(t('list'))
    .argument('<GAME>', gameHelp)
    .action(async (game: string) => answer((await import('./content.ts')).listContent(game, language)));
  content
    .command('show')
    .description(t('show'))
    .argument('<GAME>', gameHelp)
    .argument('<ID>', t('shown'))
    .action(async (game: string, name: string) => answer((await import('./content.ts')).showContent(game, name)));

  return program;
}
