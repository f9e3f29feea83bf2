import './tumbling.css';

const serials = new WeakMap<object, number>();
let latest = 0;

/** A React key for a roll. A die tumbles when it appears, so a new roll needs new dice, even where it shows the same. */
export function keyOfRoll(roll: object): number {
  const serial = serials.get(roll) ?? ++latest;
  serials.set(roll, serial);
  return serial;
}

/** The class of an element whose dice, each of the class `die`, tumble as they appear. */
export const TUMBLING = 'tumbling';
