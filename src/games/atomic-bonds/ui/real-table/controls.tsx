import type { ReactNode } from 'react';
import { range } from '../../../../engine/lists.ts';
import type { RuleId } from '../../../../text/rule-id.ts';
import { Action, type ActionProps } from '../../../../ui/Action.tsx';
import { usePreferences } from '../../../../ui/preferences.ts';
import { Stepper } from '../../../../ui/real-table/Stepper.tsx';
import type { Refused } from '../../../../ui/refused.ts';
import { AREAS, type Area, LETTERS, type Letter } from '../../content/terms.ts';
import { survivorIn } from '../../real-table/books.ts';
import type { Entry } from '../../real-table/entries.ts';
import { survivorName } from '../../real-table/text/names.ts';
import { term } from '../../text/terms.ts';
import { Figure } from '../DieFaces.tsx';
import { Portrait } from '../Portrait.tsx';
import { useDesk, whyNot } from './desk.ts';

type EnterProps = Omit<ActionProps, 'verb' | 'onClick' | keyof Refused> & {
  entry: Entry;
  /** What the form still lacks. */
  refused?: Refused | undefined;
  after?(): void;
};

/** A button that makes an entry, or says why it cannot. */
export function Enter({ entry, after, refused, ...rest }: EnterProps): ReactNode {
  const desk = useDesk();
  const enter = () => {
    desk.enter(entry);
    after?.();
  };
  return <Action {...rest} verb={entry.do} {...(refused ?? whyNot(desk, entry))} onClick={enter} />;
}

interface CountProps {
  name: string;
  value: number;
  most: number;
  /** The rule that sets `most`, if one does. */
  rule?: RuleId | undefined;
  entry(by: 1 | -1): Entry;
}

/** A number in the books, where each tap is an entry. */
export function Count({ name, value, most, rule, entry }: CountProps): ReactNode {
  const desk = useDesk();
  return (
    <Stepper
      name={name}
      value={value}
      {...{ most, rule }}
      whyNot={(by) => whyNot(desk, entry(by))}
      onChange={(to) => desk.enter(entry(to > value ? 1 : -1))}
    />
  );
}

interface KeysProps<Value> {
  name: string;
  /** The width of the keys: `snug` fits seven in a phone's row, `roomy` three, and `broad` two. */
  size?: 'snug' | 'roomy' | 'broad';
  values: readonly Value[];
  chosen: readonly Value[];
  onPick(value: NoInfer<Value>): void;
  /** The name of a key that shows less than that. */
  label?(value: Value): string;
  children(value: Value): ReactNode;
}

/** A named row of keys, of which any may be down. */
export function Keys<Value>({
  name,
  size = 'snug',
  values,
  chosen,
  onPick,
  label,
  children,
}: KeysProps<Value>): ReactNode {
  return (
    <fieldset>
      <legend className="label">{name}</legend>
      <div className={`ab-keys ${size}`}>
        {values.map((value) => (
          <button
            key={JSON.stringify(value)}
            type="button"
            className="button"
            aria-pressed={chosen.includes(value)}
            aria-label={label?.(value)}
            onClick={() => onPick(value)}
          >
            {children(value)}
          </button>
        ))}
      </div>
    </fieldset>
  );
}

/** The choice with this value put in or taken out, in the order of `all`. */
export function toggled<Value>(all: readonly Value[], chosen: readonly Value[], value: Value): Value[] {
  return all.filter((each) => chosen.includes(each) !== (each === value));
}

interface Field<Value> {
  name: string;
  value: Value;
  onChange(value: Value): void;
}

export function NumberKeys({ name, value, most, onChange }: Field<number> & { most: number }): ReactNode {
  return (
    <Keys name={name} values={range(most).map((index) => index + 1)} chosen={[value]} onPick={onChange}>
      {(number) => number}
    </Keys>
  );
}

export function LetterKeys({ name, value, onChange }: Field<Letter[]>): ReactNode {
  const { language } = usePreferences();
  return (
    <Keys
      name={name}
      values={LETTERS}
      chosen={value}
      label={(letter) => `${letter}: ${term(language, `letter.${letter}`)}`}
      onPick={(letter) => onChange(toggled(LETTERS, value, letter))}
    >
      {(letter) => letter}
    </Keys>
  );
}

export function Target({ areas }: { areas: readonly Area[] }): ReactNode {
  return (
    <svg className="ab-target" viewBox="-4 -4 48 58" aria-hidden="true">
      <Figure areas={areas} />
    </svg>
  );
}

export function AreaKeys({ name, value, onChange }: Field<Area[]>): ReactNode {
  const { language } = usePreferences();
  return (
    <Keys name={name} values={AREAS} chosen={value} onPick={(area) => onChange(toggled(AREAS, value, area))}>
      {(area) => (
        <>
          <Target areas={[area]} />
          <small>{term(language, `area.${area}`)}</small>
        </>
      )}
    </Keys>
  );
}

export function Who({ seat }: { seat: number }): ReactNode {
  const desk = useDesk();
  return (
    <>
      <Portrait survivor={survivorIn(desk.state, seat).card} seat={seat} />
      <span>{survivorName(desk, seat)}</span>
    </>
  );
}

/** A sheet of paper with something to do or to decide. */
export function Slip({ over, title, children }: { over?: string; title: string; children: ReactNode }): ReactNode {
  return (
    <section className="paper ab-slip stack" aria-label={title}>
      <header>
        {over && <p className="label">{over}</p>}
        <h2>{title}</h2>
      </header>
      {children}
    </section>
  );
}
