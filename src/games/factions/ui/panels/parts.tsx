import type { ReactNode } from 'react';
import { memo } from 'react';
import { ifKnown } from '../../../../engine/facts.ts';
import { range } from '../../../../engine/lists.ts';
import { signed } from '../../../../text/figures.ts';
import { translator } from '../../../../text/phrases.ts';
import { Icon } from '../../../../ui/Icon.tsx';
import { ruleOfSource } from '../../reference/links.ts';
import { HARM_LIMIT } from '../../rules/damage.ts';
import type { Contribution } from '../../rules/fields.ts';
import { harmLimitOf } from '../../rules/figures.ts';
import { EXHAUSTED, isInPlay } from '../../rules/models.ts';
import type { Model } from '../../rules/state.ts';
import { bySource, type Reading, sourceName, sourceText } from '../../text/names.ts';
import { classIcon } from '../icons.ts';
import { PANEL_ICONS } from './icons.ts';
import { PANELS } from './text.ts';
import './panels.css';

export interface ModelProps {
  reading: Reading;
  model: Model;
}

export function Portrait({ model }: { model: Model }): ReactNode {
  return (
    <span className={`portrait ff-side-${model.side}`}>
      <Icon shape={classIcon(model.class)} />
    </span>
  );
}

export function statusName({ language }: Reading, { status, fatigue, fate }: Model): string {
  const t = translator(PANELS, language);
  if (status === 'in-play' && fatigue > 0) return t(fatigue < EXHAUSTED ? 'weary' : 'exhausted');
  return t(fate === 'captive' ? fate : `status.${status}`);
}

const TRACK_RULES = { health: 'FF-DMG-3', harm: 'FF-DMG-2', fatigue: 'FF-FAT-1' };

/** Health, Harm and Fatigue, each with a mark for every point. */
export function Tracks({ reading, model, labelled }: ModelProps & { labelled?: boolean }): ReactNode {
  const t = translator(PANELS, reading.language);
  const limit = (isInPlay(model) && ifKnown(() => harmLimitOf(reading, model))) || HARM_LIMIT;
  const tracks = [
    ['health', model.injuries, model.health],
    ['harm', model.harm, limit],
    ['fatigue', model.fatigue, EXHAUSTED],
  ] as const;
  return tracks.map(([kind, has, most]) => (
    <span
      key={kind}
      className={`ff-track ${kind}`}
      role="img"
      aria-label={t(kind, { has, most }).replace(/\. .*/, '')}
      data-tip={t(kind, { has, most })}
      data-rule={TRACK_RULES[kind]}
    >
      {labelled && <span className="label">{t(`track.${kind}`)}</span>}
      <Marks {...{ kind, has, most }} />
    </span>
  ));
}

/** Plain outlines, which stay legible at a few pixels. */
const MARKS = {
  health: 'M256 480 60 270C-30 160 60 20 170 50c40 10 70 40 86 76 16-36 46-66 86-76 110-30 200 110 110 220z',
  harm: 'M256 16c60 110 160 210 160 320a160 160 0 0 1-320 0c0-110 100-210 160-320z',
  fatigue: 'M70 50h372v100L230 352h212v110H70V362l212-202H70z',
};

const Marks = memo(function Marks({ kind, has, most }: { kind: keyof typeof MARKS; has: number; most: number }) {
  return range(most).map((point) => {
    const isMarked = kind === 'health' ? point >= most - has : point < has;
    return (
      <svg key={point} viewBox="-24 -24 560 560" className={isMarked ? 'marked' : undefined} aria-hidden>
        <path d={MARKS[kind]} />
      </svg>
    );
  });
});

interface ChipProps {
  reading: Reading;
  source: string;
  icon?: keyof typeof PANEL_ICONS;
  /** Shown after the name. */
  children?: ReactNode;
}

/** Anything with a name and a text, which it shows on hover or tap. */
export function SourceChip({ reading, source, icon, children }: ChipProps): ReactNode {
  return (
    <span
      className="chip ff-source"
      data-tip={sourceText(reading, source) || undefined}
      data-rule={ruleOfSource(reading.content, source)}
    >
      {icon && <Icon shape={PANEL_ICONS[icon]} />}
      {sourceName(reading, source)}
      {children}
    </span>
  );
}

/** What goes into a number, as the items of an `ff-sum` list. `of` says into which, if there are several. */
export function Summands({ reading, parts, of }: { reading: Reading; parts: Contribution[]; of?: string }): ReactNode {
  return bySource(parts).map(({ source, amount }) => (
    <li
      key={source}
      data-tip={sourceText(reading, source) || undefined}
      data-rule={ruleOfSource(reading.content, source)}
    >
      <b className={amount < 0 ? 'bad' : 'good'}>{signed(amount)}</b>
      {of && `${of}: `}
      {sourceName(reading, source)}
    </li>
  ));
}
