import { type ReactNode, useState } from 'react';
import { at, distinct } from '../../../../engine/lists.ts';
import { Action } from '../../../../ui/Action.tsx';
import { useText } from '../../../../ui/preferences.ts';
import { Bar } from '../../../../ui/real-table/Bar.tsx';
import { Segments } from '../../../../ui/Segments.tsx';
import type { Measured } from '../../real-table/answers.ts';
import { reasonForFacts } from '../../real-table/reasons.ts';
import { type Fact, HIDDEN, IN_COVER, WIDE_OPEN } from '../../rules/space/fact.ts';
import { sourceName, sourceText } from '../../text/names.ts';
import { useTable } from '../table-context.ts';
import { useCompanion } from './context.ts';
import { FACTS, factQuestion, listedPiece, listKey } from './fact-words.ts';
import { Asking, PieceToggles } from './parts.tsx';

const SIGHTS = [
  [WIDE_OPEN, 'wideOpen'],
  [IN_COVER, 'inCover'],
  [HIDDEN, 'hidden'],
] as const;
const YES_NO = [
  [1, 'yes'],
  [0, 'no'],
] as const;

function answersTo({ kind }: Fact) {
  return kind === 'view' ? SIGHTS : YES_NO;
}

interface FieldsProps {
  facts: Measured;
  /** Given the facts whose answers have been set. */
  onChange(changed: Measured): void;
}

function OneFact({ facts, onChange }: FieldsProps): ReactNode {
  const t = useText(FACTS);
  const [fact, answer] = at(facts, 0);
  const question = factQuestion(useTable(), fact);
  return (
    <div className="ft-fact">
      <span className="ft-question">{question}</span>
      <Segments
        name={question}
        value={`${answer}`}
        options={answersTo(fact).map(([value, key]) => ({ value: `${value}`, label: t(key) }))}
        onChange={(value) => onChange([[fact, Number(value)]])}
      />
    </div>
  );
}

function FactList({ facts, onChange }: FieldsProps): ReactNode {
  const holdsFor = (fact: Fact, chosen: number[]) =>
    chosen.includes(listedPiece(fact)) && !(fact.kind === 'nearer' && chosen.includes(fact.via ?? fact.to));
  return (
    <PieceToggles
      name={factQuestion(useTable(), at(facts, 0)[0], true)}
      pieces={distinct(facts.map(([fact]) => listedPiece(fact)))}
      chosen={distinct(facts.flatMap(([fact, answer]) => (answer ? [listedPiece(fact)] : [])))}
      onChange={(chosen) => onChange(facts.map(([fact]) => [fact, Number(holdsFor(fact, chosen))]))}
    />
  );
}

/** Facts with their answers so far. Those that differ only in one piece are one question. */
export function FactFields({ facts, onChange }: FieldsProps): ReactNode {
  return [...Map.groupBy(facts, ([fact]) => listKey(fact))].map(([key, alike]) => {
    const Field = alike.length > 1 ? FactList : OneFact;
    return <Field key={key} facts={alike} onChange={onChange} />;
  });
}

/** What the rules must know before they go on. A single question is answered with a single tap. */
export function FactsSheet({ asked }: { asked: readonly Fact[] }): ReactNode {
  const seated = useTable();
  const t = useText(FACTS);
  const { answer } = useCompanion();
  const [facts, setFacts] = useState<Measured>(asked.map((fact) => [fact, fact.kind === 'view' ? IN_COVER : 0]));
  const tell = (answers: number[]) => answer({ do: 'facts', answers });
  const reason = reasonForFacts(seated);
  const why = reason && `${sourceName(seated, reason)}: ${sourceText(seated, reason)}`;
  const [only, second] = asked;
  if (only && !second) {
    return (
      <>
        <Asking hint={why}>{factQuestion(seated, only)}</Asking>
        <Bar>
          {answersTo(only).map(([value, key]) => (
            <Action key={key} verb="facts" onClick={() => tell([value])}>
              {t(key)}
            </Action>
          ))}
        </Bar>
      </>
    );
  }
  const change = (changed: Measured) => setFacts(facts.map((old) => changed.find(([fact]) => fact === old[0]) ?? old));
  return (
    <>
      <Asking hint={why}>{t('measure')}</Asking>
      <FactFields facts={facts} onChange={change} />
      <Bar>
        <Action verb="facts" primary onClick={() => tell(facts.map(([, each]) => each))}>
          {t(facts.some(([, each]) => each > 0) ? 'goOn' : 'none')}
        </Action>
      </Bar>
    </>
  );
}
