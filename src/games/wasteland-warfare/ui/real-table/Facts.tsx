import { type ReactNode, useState } from 'react';
import { at, distinct, range } from '../../../../engine/lists.ts';
import { type Language, translator } from '../../../../text/phrases.ts';
import { useText } from '../../../../ui/preferences.ts';
import { Bar } from '../../../../ui/real-table/Bar.tsx';
import { Toggles } from '../../../../ui/real-table/Toggles.tsx';
import { COLOURS } from '../../content/terms.ts';
import { inchesOf } from '../../rules/ranges.ts';
import { ANSWERS, type Fact, type FactKind } from '../../rules/space/fact.ts';
import { pieceName } from '../../text/names.ts';
import { lengthName } from '../../text/solo.ts';
import { term } from '../../text/terms.ts';
import { Answer } from '../Answer.tsx';
import { type Seated, useTable } from '../table-context.ts';
import { FACTS } from './fact-text.ts';
import { Ask, OneOf } from './parts.tsx';

/** For a fact that has more answers than yes and no. */
export function answerNames(language: Language, kind: FactKind): string[] {
  const t = translator(FACTS, language);
  if (kind === 'drop')
    return [t('noFall'), ...COLOURS.map((colour) => term(language, `colour.${colour}`)), t('higher')];
  if (kind === 'leaves') return [t('no'), t('farEdge'), t('otherEdge')];
  return kind === 'blast' ? [t('clear'), t('sheltered'), t('caught')] : range(ANSWERS[kind]).map(String);
}

/** Facts that differ only in one piece share a heading. A marker is what models are measured from. */
function wordsFor(seated: Seated, { kind, from, to, inches }: Fact): { heading: string; label: string } {
  const t = translator(FACTS, seated.language);
  const [anchor, other] = kind === 'within' && !seated.state.models[to] ? [to, from] : [from, to];
  const values = {
    anchor: pieceName(seated, anchor),
    other: pieceName(seated, other),
    length: lengthName(seated, inches),
  };
  return { heading: t(kind, values), label: from === to ? t('yes') : values.other };
}

/** Why the facts are asked, or what must be done on the table first. */
function purposeOf(seated: Seated, facts: readonly Fact[]): string {
  const { state, language } = seated;
  const t = translator(FACTS, language);
  const asking = state.stack.at(-2);
  if (asking?.kind === 'battle') return t('scoring');
  if (asking?.kind === 'push') {
    const [who, by] = [pieceName(seated, asking.model), pieceName(seated, asking.by)];
    return t('pushing', { who, by, length: lengthName(seated, inchesOf(asking.range)) });
  }
  if (facts.some(({ kind }) => kind === 'blast')) return t('blasting');
  const watched = facts.some(
    ({ kind, from }) => kind === 'spotted' || (kind === 'within' && state.models[from]?.prepared),
  );
  return t(watched ? 'reacting' : 'measuring');
}

/** A batch of questions about the table, each set to its usual answer. */
export function Facts({ facts }: { facts: readonly Fact[] }): ReactNode {
  const seated = useTable();
  const t = useText(FACTS);
  const [answers, setAnswers] = useState(() => facts.map(({ kind }) => Number(kind === 'sight')));
  const rows = facts.map((asked, index) => ({ ...wordsFor(seated, asked), index, kind: asked.kind }));
  const simple = rows.filter(({ kind }) => ANSWERS[kind] === 2);
  return (
    <>
      <Ask>{purposeOf(seated, facts)}</Ask>
      {distinct(simple.map(({ heading }) => heading)).map((heading) => (
        <Toggles
          key={heading}
          name={heading}
          among={simple.filter((row) => row.heading === heading).map(({ index }) => index)}
          chosen={simple.filter(({ index }) => answers[index]).map(({ index }) => index)}
          label={(index) => at(rows, index).label}
          onChange={(chosen) =>
            setAnswers(
              rows.map(({ kind, index }) =>
                ANSWERS[kind] === 2 ? Number(chosen.includes(index)) : at(answers, index),
              ),
            )
          }
        />
      ))}
      {rows
        .filter((row) => !simple.includes(row))
        .map(({ heading, kind, index }) => (
          <OneOf
            key={index}
            name={heading}
            labels={answerNames(seated.language, kind)}
            value={at(answers, index)}
            onChange={(answer) => setAnswers(answers.with(index, answer))}
          />
        ))}
      <Bar>
        <Answer option={{ do: 'facts', answers }} primary>
          {t('confirm')}
        </Answer>
      </Bar>
    </>
  );
}
