#!/usr/bin/env node
import { CommanderError } from 'commander';
import { LANGUAGES, type Language } from '../text/phrases.ts';
import { explain, Problem } from '../text/problem.ts';
import { createProgram } from './program.ts';
import { complain, tolerateClosedPipes } from './terminal.ts';
import { usageProblem, wrongCall } from './usage.ts';

const args = process.argv.slice(2);

/** Read ahead of the parser, whose own help and complaints are in this language too. */
function languageOf(words: readonly string[]): Language {
  const asked = (language: Language) =>
    words.some((word, index) => word === `--lang=${language}` || (word === '--lang' && words[index + 1] === language));
  return LANGUAGES.find(asked) ?? 'en';
}

const language = languageOf(args);

function giveUp(error: unknown): void {
  const problem = error instanceof Problem ? error : usageProblem('unexpected', { why: explain(error, language) });
  complain(problem.explain(language));
  process.exitCode = 2;
}

tolerateClosedPipes(giveUp);
try {
  await (await createProgram(args, language)).parseAsync(args, { from: 'user' });
} catch (error) {
  if (!(error instanceof CommanderError)) giveUp(error);
  // Commander has shown the help, because no command was given.
  else if (error.code === 'commander.help' && error.exitCode !== 0) process.exitCode = 2;
  else if (error.exitCode !== 0) giveUp(wrongCall(error));
}
