import { type ReactNode, useEffect, useState } from 'react';
import type { Breach } from '../../text/breaches.ts';
import { LONGEST_NAME } from '../../text/list-file.ts';
import { IconButton, UI_ICONS } from '../Icon.tsx';
import { useText } from '../preferences.ts';
import type { Refused } from '../refused.ts';
import { routes } from '../routes.ts';
import { RulesButton } from '../rules/links.tsx';
import { StepKey } from '../StepKey.tsx';
import { ExportButton } from './Export.tsx';
import type { EditorProps, NamedList } from './kind.ts';
import { Verdict } from './parts.tsx';
import { LIST_WORDS } from './text.ts';
import { TrialButton } from './trial/TrialButton.tsx';

export interface Editing<List> {
  /** Saves at once. Undo takes back the fields that were given, so that it leaves what has been typed elsewhere. */
  change(fields: Partial<List>): void;
  /** Saves at once, with no step for Undo: a text field has its own. */
  type(fields: Partial<List>): void;
  undo: (() => void) | undefined;
}

export function useEditing<List extends NamedList>({ kind, id, list }: EditorProps<List>): Editing<List> {
  const [earlier, setEarlier] = useState<Partial<List>[]>([]);
  useEffect(() => void scrollTo(0, 0), []);
  useEffect(() => {
    // Undo would take back another tab's change along with this one's.
    const forget = ({ key }: StorageEvent) => key?.endsWith(`/${id}`) && setEarlier([]);
    addEventListener('storage', forget);
    return () => removeEventListener('storage', forget);
  }, [id]);
  const type = (fields: Partial<List>) => kind.store.put(id, { ...list, ...fields });
  const last = earlier.at(-1);
  return {
    type,
    change(fields) {
      const before: Partial<List> = {};
      for (const key in fields) before[key] = list[key];
      setEarlier([...earlier, before]);
      type(fields);
    },
    undo:
      last &&
      (() => {
        setEarlier(earlier.slice(0, -1));
        type(last);
      }),
  };
}

export function EditorLinks<List extends NamedList>({ kind, id, list, imported }: EditorProps<List>): ReactNode {
  return (
    <div className="row unprinted">
      <a className="button" href={routes.tool('forces', kind.game)}>
        {useText(kind.words)('back')}
      </a>
      <RulesButton book={kind.game} />
      <div className="row list-tools">
        <ExportButton {...{ kind, list, imported }} />
        <kind.Print list={list} />
        <TrialButton {...{ kind, id, list }} />
        <a className="button primary" href={`${routes.setup(kind.game)}?list=${id}`}>
          {useText(LIST_WORDS)('play')}
        </a>
      </div>
    </div>
  );
}

interface BarProps {
  breaches: readonly Breach[];
  undo: (() => void) | undefined;
  /** What has been spent. */
  children: ReactNode;
}

/** It stays in sight while the list scrolls. */
export function EditorBar({ breaches, undo, children }: BarProps): ReactNode {
  const name = useText(LIST_WORDS)('undo');
  return (
    <div className="list-bar unprinted">
      {children}
      <Verdict breaches={breaches} />
      <IconButton shape={UI_ICONS.undo} name={name} disabled={!undo} onClick={() => undo?.()} />
    </div>
  );
}

/** Keeps what has been spent in sight in a dialog. */
export function PickerFooter({ onClose, children }: { onClose(): void; children: ReactNode }): ReactNode {
  return (
    <footer className="list-picker-footer">
      {children}
      <button type="button" className="button primary" onClick={onClose}>
        {useText(LIST_WORDS)('done')}
      </button>
    </footer>
  );
}

interface FieldProps<Value> {
  label: string;
  value: Value;
  onChange(value: Value): void;
}

export function NameInput({
  label,
  value,
  placeholder,
  onChange,
}: FieldProps<string> & { placeholder?: string }): ReactNode {
  return (
    <input
      type="text"
      aria-label={label}
      {...{ value, placeholder }}
      maxLength={LONGEST_NAME}
      onChange={({ target }) => onChange(target.value)}
    />
  );
}

export function NumberInput({ label, value, least, onChange }: FieldProps<number> & { least: number }): ReactNode {
  // What is being typed may be no number yet, such as an empty field.
  const [typing, setTyping] = useState<string | null>(null);
  return (
    <input
      type="text"
      inputMode="numeric"
      size={5}
      maxLength={5}
      aria-label={label}
      value={typing ?? value}
      onBlur={() => setTyping(null)}
      onChange={({ target }) => {
        const digits = target.value.replace(/\D/g, '');
        setTyping(digits);
        if (Number(digits) >= least) onChange(Number(digits));
      }}
    />
  );
}

/** A control under its caption. The control names itself for screen readers. */
export function Field({ label, wide, children }: { label: string; wide?: boolean; children: ReactNode }): ReactNode {
  return (
    <div className={wide ? 'stack tight list-wide' : 'stack tight'}>
      <span className="label" aria-hidden>
        {label}
      </span>
      {children}
    </div>
  );
}

interface StepperProps extends Omit<FieldProps<number>, 'label'> {
  least: number;
  most: number;
  /** The names of its two buttons. */
  fewer: string;
  more: string;
  /** Why `most` cannot be passed, if a rule sets it. */
  limit?: Refused | undefined;
}

export function Stepper({ value, least, most, fewer, more, limit, onChange }: StepperProps): ReactNode {
  const isFull = value >= most;
  return (
    <span className="list-stepper">
      <StepKey name={fewer} sign="−" isLast={value <= least} onClick={() => onChange(value - 1)} />
      <b>{value}</b>
      <StepKey
        name={more}
        sign="+"
        isLast={isFull}
        refused={isFull ? limit : undefined}
        onClick={() => onChange(value + 1)}
      />
    </span>
  );
}
