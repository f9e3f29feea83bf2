import Table from 'cli-table3';
import type { Block, Cell, Report } from '../games/commands.ts';
import type { Language } from '../text/phrases.ts';

/** How the caller wants to be answered. */
export interface Audience {
  json: boolean;
  language: Language;
}

/** Control characters, line separators, and the marks that turn the direction of text. */
const UNSAFE = /[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu;
const BAR_WIDTH = 24;
const EIGHTHS = ' ▏▎▍▌▋▊▉';

function escaped(character: string): string {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
}

/** One line that cannot move the cursor, whatever file its text came from. */
function printable(text: string): string {
  return text.replace(/[\t\r\n]+/g, ' ').replace(UNSAFE, escaped);
}

function bar(share: number): string {
  const eighths = Math.round(share * BAR_WIDTH * 8);
  return ('█'.repeat(Math.floor(eighths / 8)) + EIGHTHS.charAt(eighths % 8).trim()).padEnd(BAR_WIDTH);
}

function drawCell(cell: Cell, language: Language): Table.Cell {
  if (typeof cell === 'string') return printable(cell);
  if (typeof cell === 'number') return { content: cell.toLocaleString(language), hAlign: 'right' };
  const percent = cell.share.toLocaleString(language, { style: 'percent', minimumFractionDigits: 1 });
  return `${percent.padStart(7)} ${bar(cell.share)}`;
}

function draw(block: Block, language: Language): string {
  if (block.type === 'lines') return block.lines.map(printable).join('\n');
  const head = block.head?.map(printable) ?? [];
  const table = new Table({ head, style: { head: [], border: [], compact: true } });
  for (const row of block.rows) table.push(row.map((cell) => drawCell(cell, language)));
  return table.toString();
}

export function print(report: Report, { json, language }: Audience): void {
  const text = json
    ? JSON.stringify(report.json).replace(UNSAFE, escaped)
    : report.blocks.map((block) => draw(block, language)).join('\n\n');
  process.stdout.write(`${text}\n`);
  if (report.failed) process.exitCode = 1;
}

/** A message may quote a value of any length. */
const LONGEST_MESSAGE = 1000;

export function complain(message: string): void {
  const shown = message.length > LONGEST_MESSAGE ? `${message.slice(0, LONGEST_MESSAGE)}…` : message;
  process.stderr.write(`overseer: ${printable(shown)}\n`);
}

/** Draws on standard error, and only if that is a terminal. */
export function progressBar(total: number): { show(done: number): void; clear(): void } {
  const write = (text: string) => void (process.stderr.isTTY && process.stderr.write(`\r${text}\x1b[K`));
  return { show: (done) => write(`▕${bar(done / total)}▏ ${done}/${total}`), clear: () => write('') };
}

/** `overseer replay game.json | head` closes the pipe early, which is the reader's right. */
export function tolerateClosedPipes(onOtherError: (error: Error) => void): void {
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE') onOtherError(error);
  });
  process.stderr.on('error', () => {});
}
