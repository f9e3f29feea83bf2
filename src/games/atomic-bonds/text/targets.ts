import { findEnemy } from '../rules/enemies.ts';
import type { OptionOf } from '../rules/options.ts';
import type { Enemy } from '../rules/state.ts';
import { enemyName, placeName, type Reader } from './names.ts';

/** An enemy among those on offer. Namesakes and `far` ones are given their place, and twins a number. */
export function targetName(reader: Reader, enemy: Enemy, offers: readonly OptionOf<'fight'>[], far = false): string {
  const [name, place] = [enemyName(reader, enemy), placeName(reader, enemy.place)];
  const namesakes = offers
    .flatMap((offer) => findEnemy(reader, offer.enemy) ?? [])
    .filter((other) => enemyName(reader, other) === name);
  const twins = namesakes.filter((other) => placeName(reader, other.place) === place);
  const numbered = twins.length > 1 ? `${name} #${twins.findIndex(({ serial }) => serial === enemy.serial) + 1}` : name;
  return far || namesakes.length > twins.length ? `${numbered} (${place})` : numbered;
}
