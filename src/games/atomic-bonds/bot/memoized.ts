/** Does each piece of work once. For use within one decision: the bot keeps nothing about a game. */
export function memoized<Thing, Value>(
  work: (thing: Thing) => Value,
  keyOf: (thing: Thing) => string = String,
): (thing: Thing) => Value {
  const known = new Map<string, Value>();
  return (thing) => {
    const key = keyOf(thing);
    const value = known.get(key) ?? work(thing);
    known.set(key, value);
    return value;
  };
}
