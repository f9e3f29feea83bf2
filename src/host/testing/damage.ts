import fc from 'fast-check';
import { expect } from 'vitest';
import { LANGUAGES } from '../../text/phrases.ts';
import { Problem } from '../../text/problem.ts';

const PROTOTYPE_IDS = ['__proto__', 'constructor', 'prototype', 'toString'];

function pathsOf(tree: unknown, path: string[] = []): string[][] {
  if (typeof tree !== 'object' || tree === null) return [];
  return Object.entries(tree).flatMap(([key, value]) => [[...path, key], ...pathsOf(value, [...path, key])]);
}

function valueAt(tree: unknown, path: readonly string[]): unknown {
  return path.reduce((node, key) => Reflect.get(node as object, key), tree);
}

/** A copy with another value at that path, or with none if the value is undefined. */
export function withValue<Tree>(tree: Tree, [key, ...rest]: readonly string[], value: unknown): Tree {
  if (key === undefined) return value as Tree;
  const inner = withValue(valueAt(tree, [key]), rest, value);
  const entries = Object.entries({ ...tree, [key]: inner }).filter(([, each]) => each !== undefined);
  return (Array.isArray(tree) ? entries.map(([, each]) => each) : Object.fromEntries(entries)) as Tree;
}

/** The tree with one value gone, spoilt, or swapped for one of the same type from elsewhere in it. */
export function damaged<Tree>(tree: Tree): fc.Arbitrary<Tree> {
  const paths = pathsOf(tree);
  const anywhere = (list: string[][]) => fc.noBias(fc.nat(list.length - 1)).map((index) => list[index] ?? []);
  const byType = new Map<string, string[][]>();
  for (const path of paths) {
    const type = typeof valueAt(tree, path);
    byType.set(type, byType.get(type) ?? []);
    byType.get(type)?.push(path);
  }
  const junk = fc.constantFrom<unknown>(undefined, null, true, -1, 0, 3, 0.5, 1e21, '', [], {}, ...PROTOTYPE_IDS);
  return anywhere(paths).chain((path) => {
    const alike = anywhere(byType.get(typeof valueAt(tree, path)) ?? paths).map((other) => valueAt(tree, other));
    return fc.oneof(junk, alike).map((value) => withValue(tree, path, value));
  });
}

/** Gives the result, or undefined for a failure that can be put to a person in every language. */
export async function unlessRefused<Result>(attempt: Promise<Result>): Promise<Result | undefined> {
  try {
    return await attempt;
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    const messages = LANGUAGES.map((language) => error.explain(language));
    expect(new Set(messages).size).toBe(LANGUAGES.length);
    for (const message of messages) expect(message).toMatch(/^(?!.*\{\{)\S+ /);
    return undefined;
  }
}

/** What a patch or an id that reached a prototype would change. */
export function builtIns(): object[] {
  return [Object, Object.prototype, Array.prototype, Function.prototype].map(
    (each) => new Map(Object.entries(Object.getOwnPropertyDescriptors(each))),
  );
}
