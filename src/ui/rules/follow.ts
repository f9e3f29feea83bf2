import { translator } from '../../text/phrases.ts';
import { type Book, bookOf, isBook, isRuleId, type RuleId } from '../../text/rule-id.ts';
import { preferences } from '../preferences.ts';
import { LINKS } from './text.ts';

/** What a player has asked to see. */
export interface Lookup {
  book: Book;
  rule?: RuleId;
  /** The line, refusal or keyword that led here. */
  quote?: string;
  /** The rules behind all that is on screen, so that a keyboard reaches those of icons too. */
  inSight: RuleId[];
}

/** These have a job of their own, which a keyword on them must not take over. */
const CONTROLS = 'button:not([aria-disabled="true"]), [role="button"], label, summary, input, select';

/** A key that counts is tapped in runs, which overshoot its limit. Only a tap after this many ms asks for the rule. */
const PAUSE = 1200;

function linkAt(target: EventTarget | null): Element | null {
  if (!(target instanceof Element)) return null;
  if (target.closest(CONTROLS)) return target.closest('.rule-mark');
  return target.closest('[data-rule]') ?? target.closest('.log p')?.querySelector('.rule-mark') ?? null;
}

/** The last line of a tip, if its owner leads to a rule. */
export function ruleHint(owner: Element, event: Event): string {
  if (!linkAt(owner)?.hasAttribute('data-tip')) return '';
  const how = event instanceof PointerEvent ? (event.pointerType === 'mouse' ? 'click' : 'tap') : 'key';
  return translator(LINKS, preferences().language)(how);
}

/** With a space between its parts, which may have none but their layout's. */
function wordsIn({ childNodes }: Element): string {
  return [...childNodes]
    .map(({ textContent }) => textContent)
    .join(' ')
    .replace(/\s+/g, ' ')
    .trim();
}

function quoteOf(link: Element): string {
  const said = link.matches('.rule-mark') ? link.parentElement : link;
  const [words, tip] = [said ? wordsIn(said) : '', said?.getAttribute('data-tip') ?? ''];
  const isNamed = said?.role !== 'img' && !tip.startsWith(words);
  return (isNamed ? [words, tip] : [tip]).filter(Boolean).join('\n');
}

function rulesInSight(book: Book): RuleId[] {
  const shown = [...document.querySelectorAll('[data-rule]')].filter((link) => link.getClientRects().length > 0);
  const rules = new Set(shown.map((link) => link.getAttribute('data-rule') ?? ''));
  return [...rules].filter(isRuleId).filter((rule) => bookOf(rule) === book);
}

/** Up and Down go from line to line of a log or a ledger, from its latest one. */
function walkLog(event: KeyboardEvent, from: Element): void {
  const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
  const marks = step
    ? [...(from.closest('.log, [data-lines]')?.querySelectorAll<HTMLElement>('.rule-mark') ?? [])]
    : [];
  if (!step || marks.length === 0) return;
  event.preventDefault();
  const index = marks.indexOf(from as HTMLElement);
  (index < 0 ? marks.at(from.matches('.log') ? -1 : 0) : marks[index + step])?.focus();
}

/** Calls `open` whenever a link to a rule is followed, anywhere on the page. Gives a function that stops it. */
export function followRuleLinks(open: (lookup: Lookup) => void): () => void {
  const listening = new AbortController();
  const options = { signal: listening.signal, capture: true };
  const follow = (link: Element, event: Event) => {
    const rule = link.getAttribute('data-rule') ?? '';
    if (!isRuleId(rule)) return;
    event.preventDefault();
    open({ book: bookOf(rule), rule, quote: quoteOf(link), inSight: [] });
  };
  let byMouse = true;
  let tapped: Element | null = null;
  let tappedAt = 0;
  const press = (event: PointerEvent) => {
    byMouse = event.pointerType === 'mouse';
  };
  const click = (event: MouseEvent) => {
    const { target } = event;
    const book = (target instanceof Element && target.closest('[data-rules]')?.getAttribute('data-rules')) || '';
    if (isBook(book)) return open({ book, inSight: rulesInSight(book) });
    const link = linkAt(target);
    const isInRun = link?.hasAttribute('data-counts') && Date.now() - tappedAt < PAUSE;
    const isFirst = link?.hasAttribute('data-tip') && link !== tapped;
    // A finger's first tap shows the tip. The second half of a double click was meant for what stood here before.
    const waits = byMouse ? event.detail > 1 : (isFirst || isInRun) && event.detail > 0;
    [tapped, tappedAt] = [link, Date.now()];
    const selects = !link?.contains(target as Node) && getSelection()?.isCollapsed === false;
    if (link && !waits && !selects && !event.ctrlKey && !event.metaKey) follow(link, event);
  };
  const key = (event: KeyboardEvent) => {
    const { target } = event;
    if (!(target instanceof Element)) return;
    if (event.key === 'Enter' && target.matches('[role="link"][data-rule]')) follow(target, event);
    else walkLog(event, target);
  };
  document.addEventListener('pointerdown', press, options);
  document.addEventListener('click', click, options);
  document.addEventListener('keydown', key, options);
  return () => listening.abort();
}
