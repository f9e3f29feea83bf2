import { distance, INCH, type Point, pathLength } from '../../../../battlefield/measure.ts';
import { at } from '../../../../engine/lists.ts';
import { bearing, compassPoint } from '../../../../text/compass.ts';
import { tenths } from '../../../../text/figures.ts';
import { listOf, translator } from '../../../../text/phrases.ts';
import { AIM } from '../../rules/fields.ts';
import { armOf, isRanged } from '../../rules/figures.ts';
import { isToken, modelAt } from '../../rules/models.ts';
import type { About, Attack, Move, Option, OptionOf, Use } from '../../rules/options.ts';
import {
  doseNames,
  gainName,
  gearName,
  locationName,
  pieceName,
  pieceNames,
  type Reading,
  sourceName,
  tokenName,
} from '../names.ts';
import { MOVES } from './phrases.ts';

export function inchesIn({ language }: Reading, length: number): string {
  return tenths(length / INCH, language);
}

function spotOf(reading: Reading, { x, y }: Point): { x: string; y: string } {
  return { x: inchesIn(reading, x), y: inchesIn(reading, y) };
}

/** Tokens of a kind have one name, so their place tells them apart. */
function located(reading: Reading, id: number): string {
  const piece = pieceName(reading, id);
  const spot = isToken(id) && reading.state.tokens.find((token) => token.id === id)?.at;
  return spot ? translator(MOVES, reading.language)('tokenAt', { piece, ...spotOf(reading, spot) }) : piece;
}

function isWord(key: string): key is keyof typeof MOVES {
  return Object.hasOwn(MOVES, key);
}

/** What tells a pick, or a use of an ability, from the others. */
function particularsOf(reading: Reading, { model, other, value, amount }: Omit<Use, 'source'>): string[] {
  const word = `word.${value}`;
  const named = isWord(word)
    ? translator(MOVES, reading.language)(word)
    : value && (gearName(reading, value) ?? sourceName(reading, value));
  const pieces = [model, other].flatMap((id) => (id === undefined ? [] : [located(reading, id)]));
  return [...pieces, ...(named ? [named] : amount === undefined ? [] : [`${amount}`])];
}

function pickOf(reading: Reading, { topic }: About, option: OptionOf<'pick'>): string {
  const { value = '', amount = 0 } = option;
  // Edges and corners are numbered clockwise, from north and from north-west.
  if (topic === 'corner' || topic === 'edge')
    return compassPoint(2 * amount - Number(topic === 'corner'), reading.language);
  if (topic === 'scouting') return gainName(reading, 'scouting', amount);
  if (topic === 'location') return locationName(reading, value);
  if (topic === 'objective' || topic === 'critical') return sourceName(reading, `${topic}s/${value}`);
  return listOf(particularsOf(reading, option), reading.language);
}

function extrasOf(reading: Reading, order: Attack | Move): string[] {
  const t = translator(MOVES, reading.language);
  const friends = order.do === 'attack' ? order.supporters : order.orders;
  const boosts = order.boosts?.map(({ source }) => sourceName(reading, source));
  return [
    ...(friends ? [t(order.do === 'attack' ? 'support' : 'orders', { names: pieceNames(reading, friends) })] : []),
    ...(boosts ? [t('boosts', { names: listOf(boosts, reading.language) })] : []),
  ];
}

function attackOf(reading: Reading, order: Attack): string {
  const t = translator(MOVES, reading.language);
  const attacker = modelAt(reading, order.model);
  const names = {
    model: pieceName(reading, order.model),
    source: sourceName(reading, `weapons/${at(attacker.weapons, order.weapon).id}`),
  };
  if (order.target === AIM && order.at && attacker.at) {
    const inches = inchesIn(reading, distance(attacker.at, order.at));
    return t('blast', { ...names, inches, bearing: bearing(attacker.at, order.at, reading.language) });
  }
  const verb = isRanged(armOf(reading, attacker, order.weapon)) ? 'shoot' : 'brawl';
  return t(verb, { ...names, other: pieceName(reading, order.target) });
}

function walkOf(reading: Reading, { model: id, path = [], gait, hurry, stride }: Move): string {
  const t = translator(MOVES, reading.language);
  const [model, from, to] = [pieceName(reading, id), modelAt(reading, id).at, path.at(-1)];
  if (!from) return t('moveFreely', { model, inches: (hurry && stride.hurried) || stride.inches });
  if (!to) return t('stay', { model });
  const way = { inches: inchesIn(reading, pathLength(from, path)), bearing: bearing(from, to, reading.language) };
  return t(gait === 'back-off' ? 'backOff' : hurry ? 'hurry' : 'move', { model, ...way });
}

/** An answer in plain words. */
export function tellMove(reading: Reading, about: About, option: Option): string {
  const t = translator(MOVES, reading.language);
  const nameOf = (id: number | undefined) => (id === undefined ? '' : pieceName(reading, id));
  const putting = (piece: string, spot?: Point) =>
    spot ? t('placeAt', { piece, ...spotOf(reading, spot) }) : t('place', { piece });
  switch (option.do) {
    case 'done': {
      const { topic } = about;
      const isTelling = topic === 'act' || topic === 'turn' || topic === 'block';
      return isTelling ? t(`done.${topic}`, { model: nameOf(about.model) }) : t('done');
    }
    case 'activate':
    case 'rummage':
      return t(option.do, { model: nameOf(option.model) });
    case 'patchUp':
      return t(option.other === option.model ? 'patchUp' : 'patchOther', {
        model: nameOf(option.model),
        other: nameOf(option.other),
      });
    case 'attack':
      return [attackOf(reading, option), ...extrasOf(reading, option)].join(' ');
    case 'move':
      return [walkOf(reading, option), ...extrasOf(reading, option)].join(' ');
    case 'use':
    case 'next': {
      const [source, names] = [sourceName(reading, option.source), particularsOf(reading, option).join(', ')];
      return t(option.do === 'use' && names ? 'useFor' : option.do, { source, names });
    }
    case 'pick':
      return about.topic === 'block'
        ? t('block', { model: nameOf(option.model) })
        : t('pick', { names: pickOf(reading, about, option) });
    case 'buy':
      return option.chems?.length
        ? t('buy', { names: listOf(doseNames(reading, option.chems), reading.language) })
        : t('buyNothing');
    case 'place':
      return putting(
        typeof option.piece === 'number' ? nameOf(option.piece) : tokenName(reading, option.piece),
        option.at,
      );
    case 'build':
      return putting(t('terrain'), option.plot && { x: option.plot[1], y: option.plot[2] });
    default:
      return t(option.do);
  }
}
