import { type PhraseKey, translator } from '../../../../text/phrases.ts';
import { offered } from '../../../../ui/deciding.ts';
import { grantOf } from '../../rules/act.ts';
import { AIM } from '../../rules/fields.ts';
import { innermost } from '../../rules/frames.ts';
import type { Decision } from '../../rules/game.ts';
import { orderable } from '../../rules/get-moving.ts';
import { pieceName, sideName, sourceName, sourceText } from '../../text/names.ts';
import { toolOf } from '../board/plans.ts';
import { chosenShot } from '../board/shots.ts';
import { inHand } from '../board/taps.ts';
import type { Seated } from '../table-context.ts';
import { QUESTIONS } from './questions.ts';
import type { BAR } from './text.ts';

type Key = PhraseKey<typeof QUESTIONS>;

function isKey(key: string): key is Key {
  return key in QUESTIONS;
}

/** The most particular sentence that there is for a topic. */
function keyOf(seated: Seated, { about: { topic, source, timing }, options, seat }: Decision): Key {
  const { state } = seated;
  const tool = toolOf(seated);
  const scenario = state.objective && seated.content.objectives.get(state.objective).scenario;
  const particulars = [
    timing,
    topic === 'corner' && options.some((option) => option.do === 'done') && 'second',
    source?.split('/')[1],
    tool?.do === 'build' && tool.size,
    topic === 'team' && scenario,
    topic === 'corner' && scenario,
    topic === 'chem' && 'shop',
    topic === 'turn' &&
      (options.some((option) => option.do === 'activate')
        ? state.passed !== null && state.passed !== seat && 'alone'
        : 'spent'),
  ];
  return particulars.map((each) => `${topic}.${each}`).find(isKey) ?? topic;
}

function actHint(seated: Seated): string {
  const t = translator(QUESTIONS, seated.language);
  const [move] = offered(seated, 'move');
  const { target } = seated.intent;
  if (target !== null && target !== AIM && grantOf(seated.state)?.controller !== undefined) return '';
  if (target !== null) return t(target === AIM ? 'hint.aim' : chosenShot(seated) ? 'hint.attack' : 'hint.noShot');
  return [
    move &&
      t(
        move.gait === 'back-off'
          ? 'hint.backOff'
          : move.stride.bogged
            ? 'hint.bogged'
            : move.stride.hurried
              ? 'hint.hurry'
              : 'hint.move',
        { inches: move.stride.inches, hurried: move.stride.hurried ?? 0, bogged: move.stride.bogged ?? 0 },
      ),
    offered(seated, 'attack').length > 0 && t('hint.target'),
    move && orderable(seated, move).length > 0 && t('hint.orders'),
  ]
    .filter(Boolean)
    .join(' ');
}

/** The sentence that says what is to be decided, and a line on why or how. An Active model needs only the second. */
export function questionOf(seated: Seated, decision: Decision): [sentence: string, hint?: string] {
  const t = translator(QUESTIONS, seated.language);
  const { topic, source, model, other, amount = 0, timing } = decision.about;
  const tool = toolOf(seated);
  const piece = inHand(seated);
  const named = (id: number | undefined) => (id === undefined ? '' : pieceName(seated, id));
  const values = {
    model: named(model),
    other: named(other ?? (timing && innermost(seated.state.stack, 'volley')?.target)),
    piece: tool?.do === 'place' && typeof tool.piece === 'string' ? t(`token.${tool.piece}`) : named(piece),
    source: source ? sourceName(seated, source) : '',
    inches: tool?.do === 'move' ? (tool.stride.bogged ?? tool.stride.inches) : 0,
    attacker: sideName(seated, seated.state.attacker),
    amount,
  };
  if (topic === 'act') {
    const grant = grantOf(seated.state);
    return [
      grant ? t(grant.controller !== undefined ? 'act.controlled' : grant.free ? 'act.free' : 'act', values) : '',
      [source && seated.intent.target === null ? sourceText(seated, source) : '', actHint(seated)].join(' ').trim(),
    ];
  }
  const key = keyOf(seated, decision);
  const hint = [`hint.${key}`, `hint.${topic}`].find(isKey);
  const isScenarios = !source || source.startsWith('objectives/') || source.startsWith('scenarios/');
  const why = topic === 'block' || topic === 'confusion' ? `rules/${topic}` : isScenarios ? undefined : source;
  return [t(key, values), (why && sourceText(seated, why)) || (hint ? t(hint) : '')];
}

/** What the button says that gives `done`. */
export function declineOf({ about: { topic, source, timing } }: Decision): PhraseKey<typeof BAR> {
  if (topic === 'act') return source ? 'decline' : 'endTurn';
  if (topic === 'window') return timing?.endsWith('Rolled') ? 'keepDice' : 'decline';
  if (topic === 'turn') return 'endRound';
  if (topic === 'block') return 'noBlock';
  return topic === 'sitOut' ? 'restPlay' : topic === 'terrain' ? 'noMoreTerrain' : 'done';
}
