/** The entry that must be there. */
export function at<Entry>(list: readonly Entry[], index: number): Entry {
  // Indexing is several times as fast as `at`, which is left with the indices from the end.
  const entry = (index >= 0 ? list[index] : undefined) ?? list.at(index);
  if (entry === undefined) throw new Error(`A list of ${list.length} has no entry ${index}.`);
  return entry;
}

/** The entry at an index that starts over at the list's end. */
export function cyclic<Entry>(list: readonly Entry[], index: number): Entry {
  return at(list, index % list.length);
}

/** Takes out the first such entry, and says whether there was one. */
export function remove<Entry>(list: Entry[], entry: Entry): boolean {
  const index = list.indexOf(entry);
  if (index >= 0) list.splice(index, 1);
  return index >= 0;
}

/** How often the list has this entry. */
export function countOf<Entry>(list: readonly Entry[], entry: Entry): number {
  let count = 0;
  for (const each of list) if (each === entry) count++;
  return count;
}

export function range(length: number): number[] {
  // Far quicker than `Array.from`.
  const numbers: number[] = [];
  for (let index = 0; index + 1 <= length; index++) numbers.push(index);
  return numbers;
}

export function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}

/** All the entries that tie for the lowest score, in their order. */
export function lowest<Entry>(list: readonly Entry[], score: (entry: Entry) => number): Entry[] {
  const scores = list.map(score);
  const best = Math.min(...scores);
  return list.filter((_, index) => scores[index] === best);
}

/** The first of the entries with the highest score. */
export function best<Entry>(list: readonly Entry[], score: (entry: Entry) => number): Entry | undefined {
  return lowest(list, (entry) => -score(entry))[0];
}

export function distinct<Entry>(list: readonly Entry[], key: (entry: Entry) => unknown = (entry) => entry): Entry[] {
  const seen = new Set<unknown>();
  return list.filter((entry) => !seen.has(key(entry)) && seen.add(key(entry)));
}

/** Every selection from the list, the smallest first. */
export function subsets<Entry>(list: readonly Entry[]): Entry[][] {
  return range(2 ** list.length)
    .map((mask) => list.filter((_, index) => mask & (1 << index)))
    .sort((a, b) => a.length - b.length);
}
