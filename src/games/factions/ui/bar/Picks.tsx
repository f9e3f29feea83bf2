import type { ReactNode } from 'react';
import { translator } from '../../../../text/phrases.ts';
import { offered } from '../../../../ui/deciding.ts';
import { WASTELAND } from '../../content/terms.ts';
import { innermost } from '../../rules/frames.ts';
import type { Decision } from '../../rules/game.ts';
import { modelAt } from '../../rules/models.ts';
import type { OptionOf } from '../../rules/options.ts';
import { salvageOf } from '../../rules/rummage.ts';
import { pieceName, sideName, sourceName, sourceText } from '../../text/names.ts';
import { bearingName } from '../board/Bearings.tsx';
import { pieceOf } from '../board/taps.ts';
import { BOARD } from '../board/text.ts';
import { type Seated, useTable } from '../table-context.ts';
import { Answer, Face } from './Answer.tsx';
import { BAR } from './text.ts';

/** A choice in words: its name, and what it does. */
type Wording = [name: string, text?: string];

/** With more choices than this, their texts show only on hover or tap. */
const MOST_CARDS = 3;
const SHELVES = { location: 'parks', objective: 'objectives', critical: 'criticals' } as const;

function term(seated: Seated, source: string): Wording {
  return [sourceName(seated, source), sourceText(seated, source)];
}

function spoilsOf(seated: Seated, { about }: Decision, { value = '', amount }: OptionOf<'pick'>): Wording {
  const t = translator(BAR, seated.language);
  const rummage = about.topic === 'find' ? innermost(seated.state.stack, 'rummage') : undefined;
  if (value === 'caps' && rummage) {
    const { caps, parts } = salvageOf(seated, modelAt(seated, rummage.model), rummage.faces);
    return [`${t('caps', { count: caps })}, ${t('parts', { count: parts })}`, t('salvageText')];
  }
  if (value === 'caps') return [amount ? t('caps', { count: amount }) : t('capsDice')];
  if (value === 'parts') return [t('parts', { count: amount ?? 0 })];
  return value === 'control' || value === 'rare' ? [t(`spoils.${value}`)] : term(seated, `chems/${value}`);
}

function wordingOf(seated: Seated, decision: Decision, option: OptionOf<'pick'>): Wording {
  const t = translator(BAR, seated.language);
  const { topic } = decision.about;
  const { value = '', amount = 0 } = option;
  switch (topic) {
    case 'location':
    case 'objective':
    case 'critical':
      return value === WASTELAND ? [t('wasteland')] : term(seated, `${SHELVES[topic]}/${value}`);
    case 'scouting':
      return [amount > 0 ? t('scoutingPoints', { count: amount }) : t('spendNone')];
    case 'corner':
    case 'edge':
      return [bearingName(translator(BOARD, seated.language), topic, amount)];
    case 'confusion':
      return value === 'stay' ? [t('holdFast'), t('holdFastText')] : [t('flee'), t('fleeText')];
    case 'find':
    case 'chem':
    case 'reward':
      return spoilsOf(seated, decision, option);
    default:
      return [pieceName(seated, pieceOf(option) ?? -1)];
  }
}

/** One of several words or models. A model can also be tapped on the board. */
export function Picks({ decision }: { decision: Decision }): ReactNode {
  const seated = useTable();
  const options = offered(seated, 'pick');
  const { topic } = decision.about;
  return options.map((option) => {
    const [name, text] = wordingOf(seated, decision, option);
    const model = seated.state.models[pieceOf(option) ?? -1];
    const spelt = text && options.length <= MOST_CARDS;
    return (
      <Answer key={JSON.stringify(option)} option={option} tip={spelt ? undefined : text || undefined}>
        {model && <Face model={model} />}
        <span className="ff-pick">
          {name}
          {spelt && <small>{text}</small>}
        </span>
        {model && (topic === 'team' || topic === 'sitOut') && <span className="chip">{model.rating}</span>}
      </Answer>
    );
  });
}

/** Effects at the same time, of which one is to be next. */
export function Nexts(): ReactNode {
  const seated = useTable();
  return offered(seated, 'next').map((option) => {
    const piece = pieceOf(option);
    return (
      <Answer key={JSON.stringify(option)} option={option} tip={sourceText(seated, option.source)}>
        {sourceName(seated, option.source)} ·{' '}
        {piece === undefined ? sideName(seated, option.side) : pieceName(seated, piece)}
      </Answer>
    );
  });
}
