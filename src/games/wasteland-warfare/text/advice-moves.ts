import { distance, INCH, type Point } from '../../../battlefield/measure.ts';
import { at, sum } from '../../../engine/lists.ts';
import { bearing } from '../../../text/compass.ts';
import { tenths } from '../../../text/figures.ts';
import { localise, type PhraseKey, translator, type Values } from '../../../text/phrases.ts';
import type { Plan } from '../bot/strong/plans.ts';
import { marketOf } from '../rules/attack.ts';
import { boostAt } from '../rules/extras/boosts.ts';
import type { Decision } from '../rules/game.ts';
import { heldItem, modelAt } from '../rules/models.ts';
import type { Option } from '../rules/options.ts';
import { bodyOf } from '../rules/space/bodies.ts';
import { MOVES } from './advice-phrases.ts';
import { effectName, nameOf, pieceName, type Reader } from './names.ts';

type Move = PhraseKey<typeof MOVES>;
type Topic = Decision['about']['topic'];

/** What "yes" and "done" mean. Any other topic is a use of luck. */
const YES_TO: Partial<Record<Topic, Move>> = { battleCry: 'cry', search: 'reveal' };
const NO_TO: Partial<Record<Topic, Move>> = {
  ...{ act: 'end', react: 'noReaction', getaway: 'noReaction', buy: 'noPurchase', walk: 'ceaseFire' },
  ...{ battleCry: 'noCry', push: 'noPush', search: 'leave' },
};

/** The length of a way, and the bearing of its end. */
function wayOf({ language }: Reader, from: Point, path: readonly Point[]): Values {
  const end = path.at(-1) ?? from;
  const length = sum(path.map((point, leg) => distance(path[leg - 1] ?? from, point)));
  return { inches: tenths(length / INCH, language), direction: bearing(from, end, language) };
}

function phraseOf(reader: Reader, { about, seat }: Decision, option: Option): [Move, Values?] {
  const { language } = reader;
  const id = about.model ?? 0;
  const card = (owner: number, item: number) => nameOf(reader, `cards/${heldItem(modelAt(reader, owner), item).card}`);
  switch (option.do) {
    case 'yes':
      return [YES_TO[about.topic] ?? 'luck'];
    case 'done':
      return [NO_TO[about.topic] ?? 'noLuck'];
    case 'first':
      return [option.side === seat ? 'goFirst' : 'goSecond'];
    case 'deploy':
      return option.at ? ['deploy', { inches: tenths(option.at.x / INCH, language) }] : ['deployAnywhere'];
    case 'ready':
      return [option.go ? 'activate' : 'hold'];
    case 'move':
      return option.path ? ['move', wayOf(reader, bodyOf(reader, id), option.path)] : ['moveAnywhere'];
    case 'attack':
      return [option.critical ? 'critical' : 'attack', { card: card(id, option.item) }];
    case 'consume':
      return ['consume', { card: card(option.owner, option.item) }];
    case 'drop':
      return ['drop', { card: card(id, option.item) }];
    case 'boost':
      return ['boost', { card: localise(boostAt(reader, seat, option.place).name, language) }];
    case 'keep':
      return ['keep', { card: nameOf(reader, `cards/${option.card}`) }];
    case 'bonus':
      return ['bonus', { card: nameOf(reader, `rules/${option.die}`) }];
    case 'push':
      return [option.follow ? 'follow' : 'push'];
    case 'buy': {
      const attacking = reader.state.stack.findLast((open) => open.kind === 'attack');
      const effects = attacking ? marketOf(reader, attacking).effects : [];
      return ['buy', { card: effectName(language, at(effects, option.effect)) }];
    }
    default:
      return [option.do];
  }
}

/** What is meant to follow an action in the same activation. */
function sequelOf(reader: Reader, id: number, { option, deed, onward }: Plan): [Move, Values?] | undefined {
  const stand = ('path' in option && option.path?.at(-1)) || bodyOf(reader, id);
  if (onward) return ['thenMove', wayOf(reader, stand, [onward])];
  if (deed?.kind === 'attack') return ['thenAttack', { target: pieceName(reader, deed.subject ?? id) }];
  return deed?.kind === 'test' ? ['thenTest'] : deed?.kind === 'prepare' ? ['thenPrepare'] : undefined;
}

/** An answer as an instruction, with the rest of its plan if it begins one. */
export function describeMove(reader: Reader, prompt: Decision, option: Option, plan?: Plan): string {
  const t = translator(MOVES, reader.language);
  const { model, other } = prompt.about;
  const id = 'model' in option ? option.model : model;
  const subject = 'target' in option ? option.target : 'marker' in option ? option.marker : other;
  const [key, values] = phraseOf(reader, prompt, option);
  const sequel = plan && model !== undefined && 'quick' in option && sequelOf(reader, model, plan);
  const names = {
    ...(id !== undefined && { who: pieceName(reader, id) }),
    ...(subject !== undefined && { target: pieceName(reader, subject) }),
  };
  const quickly = 'quick' in option && option.quick && prompt.about.topic === 'act' && other === undefined;
  return [t(key, { ...names, ...values }), ...(quickly ? [t('quickly')] : []), ...(sequel ? [t(...sequel)] : [])].join(
    ' ',
  );
}
