import { INCH, pathLength } from '../../../battlefield/measure.ts';
import { ifKnown } from '../../../engine/facts.ts';
import { at } from '../../../engine/lists.ts';
import { tenths } from '../../../text/figures.ts';
import { listOf, type PhraseKey, type Translate, translator, type Values } from '../../../text/phrases.ts';
import { Gain } from '../content/cards.ts';
import { Critical, Stat } from '../content/terms.ts';
import { CRITICALS } from '../rules/criticals.ts';
import { HARM_LIMIT } from '../rules/damage.ts';
import type { EventType, GameEvent } from '../rules/events.ts';
import { SIDES, totalOf } from '../rules/fields.ts';
import { TokenKind } from '../rules/options.ts';
import { REFUSALS } from '../rules/problems.ts';
import { pointsOf } from '../rules/standing.ts';
import { viewOf } from '../rules/view.ts';
import { STAT_NAMES } from './crews.ts';
import { LOG } from './log-phrases.ts';
import {
  doseNames,
  gainName,
  gearName,
  isLoss,
  locationName,
  pieceName,
  pieceNames,
  type Reading,
  sideName,
  sourceName,
  sourceText,
  tokenName,
} from './names.ts';
import { tellReason } from './reasons.ts';
import { hitsName, poolNotes, tellBlow, tellTest, tellThrow } from './rolls.ts';

export type { Reading };

type Key = PhraseKey<typeof LOG>;
/** What happened, and what explains it. */
type Told = [line: string, note?: string];
/** `t` already knows the words for the event's fields. */
type Teller = (t: Translate<typeof LOG>, event: GameEvent, reading: Reading) => Told;

/** The phrase for this case of a type, if it has one of its own. */
function caseOf(type: string, which: string | undefined): Key | undefined {
  const key = `${type}.${which}`;
  return key in LOG ? (key as Key) : undefined;
}

function inches({ language }: Reading, length: number): string {
  return ` ${tenths(length, language)}″`;
}

function lengthOf(way: NonNullable<GameEvent['path']>): number {
  return pathLength(...way) / INCH;
}

/** An attack's own weapon has just been named. */
function causeOf(reading: Reading, source = ''): string {
  return source.startsWith('weapons/') ? '' : ` (${sourceName(reading, source)})`;
}

function woundName(t: Translate<typeof LOG>, { language }: Reading, injuries: number, harm: number): string {
  const parts = [injuries > 0 && t('injuries', { count: injuries }), harm > 0 && t('harm', { count: harm })];
  return listOf(
    parts.filter((part) => part !== false),
    language,
  );
}

/** The way in which an ability is used, such as the Chem that it gives. */
function wayName(t: Translate<typeof LOG>, reading: Reading, value = ''): string | undefined {
  const [key, stat] = [caseOf('way', value), Stat.safeParse(value).data];
  if (key) return t(key);
  if (stat) return STAT_NAMES[stat][reading.language];
  return gearName(reading, value);
}

const use: Teller = (t, { source = '', model, other, value, amount }, reading) => {
  const note = sourceText(reading, source, amount);
  if (source === 'rules/hack') return [t('use.hack')];
  const own = caseOf('use', source);
  if (own) return [t(own), note];
  const way = wayName(t, reading, value);
  const target = other === undefined || other === model ? '' : t('use.on');
  const isOwn = source.startsWith('perks/') || source.startsWith('traits/') || source.startsWith('rules/');
  const key = model === undefined ? 'use.crew' : isOwn ? 'use.own' : 'use.for';
  return [t(key, { what: way ? `${target} (${way})` : target }), note];
};

const dice: Teller = (t, { source = '', model }, reading) => {
  const critical = Critical.safeParse(source.replace('criticals/', '')).data;
  const against = critical && CRITICALS[critical].against;
  if (against) {
    const what = STAT_NAMES[against.stat][reading.language];
    return [t(against.of === 'target' ? 'dice.above' : 'dice.within', { what })];
  }
  const line = t(caseOf('dice', source) ?? (model === undefined ? 'dice' : 'dice.model'));
  return [line, source === 'rules/scenario-roll' ? sourceText(reading, source) : ''];
};

const wound: Teller = (t, { source = '', wound: suffered }, reading) => {
  const { harm = 0, injuries = 0, totalHarm = 0, totalInjuries = 0 } = suffered ?? {};
  const isFull = harm === 0 && totalHarm >= HARM_LIMIT && /^(weapons|criticals)\/(?!meltdown)/.test(source);
  const isMore = totalHarm > harm || totalInjuries > injuries;
  const notes = [
    isFull && t('wound.full'),
    isMore && t('wound.total', { what: woundName(t, reading, totalInjuries, totalHarm) }),
  ];
  const line = t('wound', { what: woundName(t, reading, injuries, harm), cause: causeOf(reading, source) });
  return [line, notes.filter(Boolean).join(' ')];
};

const gain: Teller = (t, { value, amount = 0, source }, reading) => {
  const kind = Gain.catch('xp').parse(value);
  const loss = kind === 'scouting' || kind === 'parts' || source === 'rules/chems' ? 'gain.spent' : 'gain.lost';
  return [t(isLoss(kind, amount) ? loss : 'gain', { what: gainName(reading, kind, amount) })];
};

const result: Teller = (t, { side, scores: [first, second] = [0, 0] }) => {
  const score = side === 1 ? `${second}:${first}` : `${first}:${second}`;
  return [t(side === undefined ? 'drawn' : first === second ? 'won.tied' : 'won', { score })];
};

const explained: Teller = (t, { type, source = '', amount }, reading) => [
  t(type === 'hazard' ? 'hazard' : 'critical'),
  sourceText(reading, source, amount),
];

const chem: Teller = (t, { type, value, amount }, reading) => [
  t(type === 'chemLost' ? type : amount ? 'chem' : 'chem.wasted', { what: sourceName(reading, `chems/${value}`) }),
];

/** For the events that one phrase cannot tell. */
const TELLERS = {
  use,
  dice,
  wound,
  gain,
  chem,
  chemLost: chem,
  won: result,
  drawn: result,
  hazard: explained,
  critical: explained,
  leader: (t, { model = 0 }, reading) => [
    t('leader', { crew: sideName(reading, reading.state.models[model]?.side ?? 0) }),
  ],
  reroll: (t, { amount }, reading) => [t('reroll', amount === undefined ? {} : { faces: hitsName(reading, amount) })],
  rollOff: (t, { side, faces = [] }) => [
    t(side === undefined ? 'rollOff.tied' : 'rollOff', { faces: faces.join(':') }),
  ],
  location: (t, { value = '' }, reading) => [t('location', { what: locationName(reading, value) })],
  build: (t, { value }) => [t(value === 'major' ? 'build.major' : 'build.minor')],
  token: (t, { side, value }, reading) => [
    t(side === undefined ? 'token.turned' : 'token', {
      what: tokenName(reading, TokenKind.catch('search').parse(value)),
    }),
  ],
  legUp(t, { amount = 0, caps = 0 }, reading) {
    const tokens = amount > 0 ? [t('ployTokens')] : [];
    const budget = caps > 0 ? [t('chemBudget', { caps: gainName(reading, 'caps', caps) })] : [];
    return [t('legUp', { what: listOf([...tokens, ...budget], reading.language) })];
  },
  resources(t, { source = '' }, reading) {
    const key =
      source === 'rules/resources' ? 'resources' : source.startsWith('ploys/') ? 'resources.ploy' : 'resources.spent';
    return [t(key), sourceText(reading, source)];
  },
  bought: (t, { chems = [] }, reading) => [t('bought', { what: listOf(doseNames(reading, chems), reading.language) })],
  deploy: (t, { source = '' }) => [t(source.startsWith('objectives/') ? 'deploy' : 'deploy.by')],
  refused(t, { value = '', source = '' }, reading) {
    const key = Object.hasOwn(REFUSALS, value) ? (value as keyof typeof REFUSALS) : 'notNow';
    const what = translator(REFUSALS, reading.language)(key, { source: sourceName(reading, source) });
    return [t('refused', { what })];
  },
  reason: (_, { why }, reading) => [why ? tellReason(reading, why) : ''],
  move(t, { value, path }, reading) {
    if (path && lengthOf(path) < 0.05) return [t('move.none')];
    return [t(caseOf('move', value) ?? 'move', { far: path ? inches(reading, lengthOf(path)) : '' })];
  },
  shoved: (t, { amount = 0, path }, reading) => [
    t(amount > 0 ? 'pushed' : 'pulled', { far: inches(reading, path ? lengthOf(path) : Math.abs(amount)) }),
  ],
  leave: (t, { model }) => [t(model === undefined ? 'leave' : 'leave.carrying')],
  patchUp: (t, { model, other }) => [t(model === other ? 'patchUp' : 'patchUp.other')],
  orders: (t, { pieces = [] }) => [t('orders', { count: pieces.length })],
  support: (t, { pieces = [] }) => [t('support', { count: pieces.length })],
  test(_, { model = 0, source = '', pool, amount = 0 }, reading) {
    if (!pool) return [''];
    const line = tellTest(reading, pieceName(reading, model), pool, amount);
    return [source.startsWith('weapons/') ? line : `${sourceName(reading, source)}: ${line}`, poolNotes(reading, pool)];
  },
  blow: (_, { model = 0, amount = 0, endurance = { value: 1, parts: [] } }, reading) =>
    tellBlow(reading, pieceName(reading, model), amount, endurance),
  explode: (t, { model }) => [t(model === undefined ? 'explode' : 'explode.mine')],
  heal: (t) => [t('heal', { what: t('harm') })],
  out: (t, { other, source }, reading) => [
    t(other === undefined ? 'out' : 'out.by', { cause: causeOf(reading, source) }),
  ],
  reveal: (t, { value }) => [t(value === 'real' ? 'reveal.real' : 'reveal.decoy')],
  markers: (t, { amount }) => [t(amount ? 'markers' : 'markers.wiped')],
} satisfies Partial<Record<EventType, Teller>>;

function hasTeller(type: EventType): type is keyof typeof TELLERS {
  return type in TELLERS;
}

function fieldsOf(reading: Reading, { type, model, other, pieces, side, source, amount, faces }: GameEvent): Values {
  const grade = type === 'use' || type === 'critical' ? amount : undefined;
  return {
    ...(model !== undefined && { who: pieceName(reading, model) }),
    ...(other !== undefined && { other: pieceName(reading, other) }),
    ...(pieces && { pieces: pieceNames(reading, pieces) }),
    ...(side !== undefined && { side: sideName(reading, side) }),
    ...(source && { source: sourceName(reading, source, grade) }),
    ...(amount !== undefined && { count: amount }),
    ...(faces && { faces: listOf(faces.map(String), reading.language) }),
  };
}

/** An event in plain words, for a screen that draws a Test's dice itself. */
export function tellInParts(reading: Reading, event: GameEvent): Told {
  const fields = fieldsOf(reading, event);
  const t: Translate<typeof LOG> = (key, values) => translator(LOG, reading.language)(key, { ...fields, ...values });
  const { type, source } = event;
  return hasTeller(type) ? TELLERS[type](t, event, reading) : [t(caseOf(type, source) ?? type)];
}

/** An event in plain words. */
export function tell(reading: Reading, event: GameEvent): string {
  const faces = event.throw && !event.pool?.counted && tellThrow(reading, event.throw);
  return [...tellInParts(reading, event), faces].filter(Boolean).join(' ');
}

function standingOf(reading: Reading): string {
  const t = translator(LOG, reading.language);
  const { round, rounds, outcome } = reading.state;
  if (round === 0) return t('preparing');
  // Only what both sides know: the Defender's points would betray its caches.
  const open = { ...reading, state: viewOf(reading.state, null) };
  const scores = SIDES.map((side) => totalOf(ifKnown(() => pointsOf(open, side)) ?? []));
  if (!outcome) return t('standing', { round, rounds, score: scores.join(':') });
  const winner = outcome.winner === null ? {} : { side: outcome.winner };
  return tell(reading, { type: 'won', ...winner, scores: [at(scores, 0), at(scores, 1)] });
}

export function headline(reading: Reading): { title: string; standing: string } {
  const t = translator(LOG, reading.language);
  const id = reading.state.objective;
  const objective = id === null ? t('battle') : sourceName(reading, `objectives/${id}`);
  return {
    title: t('title', { objective, first: sideName(reading, 0), second: sideName(reading, 1) }),
    standing: standingOf(reading),
  };
}
