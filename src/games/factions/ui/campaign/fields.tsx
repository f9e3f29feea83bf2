import { type FocusEvent, type ReactNode, useState } from 'react';
import { type ContentText, type Language, localise } from '../../../../text/phrases.ts';
import { Field, NumberInput } from '../../../../ui/lists/editing.tsx';
import { useText } from '../../../../ui/preferences.ts';
import { Segments } from '../../../../ui/Segments.tsx';
import { StepKey } from '../../../../ui/StepKey.tsx';
import type { Command } from '../../campaign/rules/commands.ts';
import { refusalOf, standingOf, useDesk } from './desk.ts';
import { Button, Deed, Refusal } from './parts.tsx';
import { SHARED, WORDS } from './text.ts';

interface Input<Value> {
  label: string;
  value: Value;
  onChange(value: Value): void;
}

export type Options = readonly { value: string; label: string }[];

export function optionsOf(cards: readonly { id: string; name: ContentText }[], language: Language): Options {
  return cards.map(({ id, name }) => ({ value: id, label: localise(name, language) }));
}

export function crewOptions(crews: readonly { id: number; name: string }[]): Options {
  return crews.map(({ id, name }) => ({ value: String(id), label: name }));
}

export function Select({ label, value, options, onChange }: Input<string> & { options: Options }): ReactNode {
  return (
    <select aria-label={label} value={value} onChange={({ target }) => onChange(target.value)}>
      {options.map((option) => (
        <option key={option.value} value={option.value}>
          {option.label}
        </option>
      ))}
    </select>
  );
}

export function SelectField(props: Input<string> & { options: Options }): ReactNode {
  return (
    <Field label={props.label}>
      <Select {...props} />
    </Field>
  );
}

export function SegmentField({ label, ...segments }: Input<string> & { options: Options }): ReactNode {
  return (
    <Field label={label}>
      <Segments name={label} {...segments} />
    </Field>
  );
}

export function TextField({
  label,
  value,
  most = 80,
  placeholder,
  onChange,
}: Input<string> & { most?: number; placeholder?: string }): ReactNode {
  return (
    <Field label={label}>
      <input
        type="text"
        aria-label={label}
        value={value}
        maxLength={most}
        placeholder={placeholder}
        onChange={({ target }) => onChange(target.value)}
      />
    </Field>
  );
}

export function NoteField(note: Omit<Input<string>, 'label'>): ReactNode {
  return <TextField label={useText(WORDS)('note')} most={300} {...note} />;
}

/** What is typed replaces the number, wherever the finger has put the caret. */
function selectAll({ target }: FocusEvent): void {
  if (target instanceof HTMLInputElement) target.select();
}

/** A number beside its caption, which is stepped or typed. */
export function Counter({ label, value, most = 99_999, onChange }: Input<number> & { most?: number }): ReactNode {
  const t = useText(WORDS);
  return (
    <div className="fc-counter" onFocusCapture={selectAll}>
      <span aria-hidden>{label}</span>
      <StepKey name={t('fewer', { name: label })} sign="−" isLast={value <= 0} onClick={() => onChange(value - 1)} />
      <NumberInput label={label} value={value} least={0} onChange={(typed) => onChange(Math.min(most, typed))} />
      <StepKey name={t('more', { name: label })} sign="+" isLast={value >= most} onClick={() => onChange(value + 1)} />
    </div>
  );
}

interface ListProps extends Input<string[]> {
  options: Options;
  /** How often one entry may be in the list. */
  times?(entry: string): number;
}

/** Any number of entries: a button to drop each, and a list to add one from. */
export function ListField({ label, value, options, times = () => 1, onChange }: ListProps): ReactNode {
  const t = useText(WORDS);
  const left = options.filter((option) => value.filter((each) => each === option.value).length < times(option.value));
  return (
    <Field label={label}>
      <div className="row">
        {[...value.entries()].map(([index, entry]) => {
          const name = options.find((option) => option.value === entry)?.label ?? entry;
          return (
            <button
              key={index}
              type="button"
              className="button"
              aria-label={t('drop', { name })}
              onClick={() => onChange(value.toSpliced(index, 1))}
            >
              {name} ×
            </button>
          );
        })}
        {left.length > 0 && (
          <Select
            label={label}
            value=""
            options={[{ value: '', label: t('add') }, ...left]}
            onChange={(entry) => onChange([...value, entry])}
          />
        )}
      </div>
    </Field>
  );
}

interface SubmitProps {
  command: Command;
  disabled?: boolean;
  /** What is known to be wrong before it is sent. */
  problem?: unknown;
  /** Called after sending, and on going back. */
  onClose(): void;
  children: ReactNode;
}

/** Sends a form's command, or says why the campaign would refuse it and leaves the form as it is. */
export function Submit({ command, disabled = false, problem: known, onClose, children }: SubmitProps): ReactNode {
  const t = useText(WORDS);
  const shared = useText(SHARED);
  const desk = useDesk();
  const { reading, send } = desk;
  const standing = standingOf(desk, command);
  const [refused, setRefused] = useState<{ of: string; problem: unknown }>();
  const of = JSON.stringify(command);
  const submit = () => {
    const problem = standing.problem ?? refusalOf(reading, command);
    if (problem) return setRefused({ of, problem });
    send(command);
    onClose();
  };
  return (
    <footer className="fc-submit">
      <Refusal problem={refused?.of === of ? refused.problem : known} />
      <Button onClick={onClose}>{t('cancel')}</Button>
      <Deed verb={command.do} primary disabled={disabled || known !== undefined} onClick={submit}>
        {standing.unconfirmed ? shared('propose') : children}
      </Deed>
    </footer>
  );
}
