import { LANGUAGES, type Language } from '../phrases.ts';
import { BOOKS } from '../rule-id.ts';
import { fieldsOf, hasSpread, keyOf, type Node, outcomesOf, parentOf, type Source, stringIn } from './sources.ts';

/** A text as it stands in code or content, where a language may be missing. */
export interface Written extends Partial<Record<Language, string>> {
  place: string;
  key?: string | undefined;
}

export const PLURAL = /_(one|other)$/;

export function isPhrase(node: Node): boolean {
  const fields = fieldsOf(node);
  // A spreadsheet's column has a German heading too, beside its key.
  return stringIn(fields.get('en')) !== undefined || (fields.size === 1 && stringIn(fields.get('de')) !== undefined);
}

/** Texts that are computed, in either language, are left to the compiler. */
function textsInCode({ nodes, placeOf }: Source): Written[] {
  return nodes.flatMap((node) => {
    if (node.type !== 'ObjectExpression' || !isPhrase(node) || hasSpread(node)) return [];
    const fields = fieldsOf(node);
    if (LANGUAGES.some((language) => fields.has(language) && stringIn(fields.get(language)) === undefined)) return [];
    const key = keyOf(parentOf(node) ?? node);
    return [{ place: placeOf(node), key, en: stringIn(fields.get('en')), de: stringIn(fields.get('de')) }];
  });
}

function textsInContent(data: unknown, place: string): Written[] {
  if (typeof data !== 'object' || data === null) return [];
  const fields: Record<string, unknown> = { ...data };
  if (!LANGUAGES.some((language) => language in fields)) {
    return Object.values(fields).flatMap((value) => textsInContent(value, place));
  }
  const [en, de] = [fields.en, fields.de].map((text) => (typeof text === 'string' ? text : undefined));
  return [{ place, en, de }];
}

export function textsIn(sources: readonly Source[], content: Record<string, unknown>): Written[] {
  const inContent = Object.entries(content).flatMap(([path, data]) => textsInContent(data, path));
  return [...sources.flatMap(textsInCode), ...inContent];
}

export function placeholdersIn(text = ''): string[] {
  return [...new Set([...text.matchAll(/{{\s*(\w+)[^}]*}}/g)].map(([, name = '']) => name))].sort();
}

/** Names are often the same in both languages, and sentences never are. */
const ENGLISH_SENTENCE = /(^| )(the|is|are|you|your|with|and) [a-z]/;

function faultOf({ key = '', en, de }: Written): string | undefined {
  if (en === undefined || (!en.trim() && de?.trim())) return `no English for "${de}"`;
  if (!/\p{L}/u.test(en) && de === undefined) return undefined;
  if (de === undefined || (!de.trim() && en.trim())) return `no German for "${en}"`;
  if (en === de && ENGLISH_SENTENCE.test(en)) return `the German is English: "${en}"`;
  // "One cap" needs no figure.
  const named = (text: string) => placeholdersIn(text).filter((name) => name !== 'count' || !key.endsWith('_one'));
  if (String(named(en)) !== String(named(de))) return `placeholders differ: ${named(en)} / ${named(de)}`;
  return undefined;
}

export function faultsOfTexts(texts: readonly Written[]): string[] {
  return texts.flatMap((text) => {
    const fault = faultOf(text);
    return fault ? [`${text.place}: ${fault}`] : [];
  });
}

export function lonePlurals({ nodes, placeOf }: Source): string[] {
  return nodes.flatMap((node) => {
    if (node.type !== 'ObjectExpression') return [];
    const fields = fieldsOf(node);
    return [...fields].flatMap(([key, value]) => {
      const twin = key.replace(PLURAL, (form) => (form === '_one' ? '_other' : '_one'));
      return fields.has(twin) || !isPhrase(value) ? [] : [`${placeOf(value)}: ${key} has no ${twin}`];
    });
  });
}

const SPOKEN_ATTRIBUTE = /^(aria-(label|description|roledescription|valuetext)|alt|label|placeholder|title)$/;
const GAMES = Object.values(BOOKS).map((id) =>
  id.replace(/\b\w/g, (first) => first.toUpperCase()).replaceAll('-', ' '),
);
/** The same in every language. */
const NAMES = RegExp(`Overseer|Fallout|Vault-Tec|${GAMES.join('|')}|\\b(CSV|JSON|YAML)\\b`, 'g');

function wordsIn(node: Node): string[] {
  if (node.type === 'JSXText') return [node.value.replace(/&\w+;/g, '')];
  if (node.type === 'JSXExpressionContainer') return outcomesOf(node.expression).flatMap(wordsIn);
  if (node.type === 'TemplateLiteral') return node.quasis.map(({ value }) => value.cooked ?? '');
  return [stringIn(node) ?? ''];
}

/** What an element shows or reads out, unless it is code or a key of the keyboard. */
function shownBy(node: Node): Node[] {
  if (node.type === 'JSXFragment') return node.children;
  if (node.type !== 'JSXElement') return [];
  const { name, attributes } = node.openingElement;
  const tag = name.type === 'JSXIdentifier' ? name.name : '';
  const spoken = attributes.flatMap((each) =>
    each.type === 'JSXAttribute' && each.value && SPOKEN_ATTRIBUTE.test(String(each.name.name)) ? [each.value] : [],
  );
  return ['code', 'kbd', 'style'].includes(tag) ? spoken : [...spoken, ...node.children];
}

export function wordsInMarkup({ nodes, placeOf }: Source): string[] {
  return nodes.flatMap(shownBy).flatMap((node) =>
    wordsIn(node)
      .filter((words) => /\p{L}{2}/u.test(words.replace(NAMES, '')))
      .map((words) => `${placeOf(node)}: "${words.trim()}" belongs in a phrasebook`),
  );
}
