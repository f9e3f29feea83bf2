import { type Phrasebook, translator } from '../../../text/phrases.ts';
import type { Reason } from '../rules/reasons.ts';
import type { Orders } from '../rules/records.ts';
import { pieceName, type Reader } from './names.ts';
import { CAUSES, PRIORITY_NAMES, STEPS, WORDING } from './reason-phrases.ts';

function isIn<Book extends Phrasebook>(book: Book, key: string | undefined): key is keyof Book & string {
  return key !== undefined && Object.hasOwn(book, key);
}

export function describeOrders({ language }: Reader, { response, method, reckless, staysEngaged }: Orders): string {
  const t = translator(WORDING, language);
  const orders = [t(response), t(reckless ? 'reckless' : 'careful'), t(method)].join(', ');
  return staysEngaged ? `${orders}; ${t('stays')}` : orders;
}

/** One sentence. A step that this version does not know is called by its id, so that any log can be read. */
export function describeReason(reader: Reader, { step, because, model, subject, priorities = [] }: Reason): string {
  const { language } = reader;
  const t = translator(WORDING, language);
  const who = model !== undefined && reader.state.models[model] ? pieceName(reader, model) : t('someone');
  const named = subject === undefined ? t(step === 'headFor' ? 'farEdge' : 'something') : pieceName(reader, subject);
  const deed = isIn(STEPS, step)
    ? translator(STEPS, language)(step, { who, subject: named })
    : t('unknown', { who, step });
  const cause = isIn(CAUSES, because) ? `, ${translator(CAUSES, language)(because)}` : '';
  const names = priorities.map((priority) => translator(PRIORITY_NAMES, language)(priority));
  return `${deed}${cause}${names.length > 0 ? ` (${t('target', { priorities: names.join(t('andThen')) })})` : ''}.`;
}
