import { type ReactNode, useId, useState } from 'react';
import { LONGEST_NAME } from '../../../text/list-file.ts';
import { useText } from '../../preferences.ts';
import { Toggle } from '../../Toggle.tsx';
import { useField, useFilling } from './form-context.ts';
import type { Option } from './options.ts';
import { FORM } from './text.ts';

/** No id or keyword is written so. */
export const MAKE = '+';

export interface FieldProps {
  path: string;
  label: string;
}

interface FrameProps {
  label: string;
  /** Stands in for the label on screen. */
  short?: string | undefined;
  error?: string | undefined;
  className?: string;
  children(control: {
    id: string;
    'aria-invalid': boolean;
    'aria-describedby': string | undefined;
    'aria-label': string | undefined;
  }): ReactNode;
}

export function Message({ id, error }: { id?: string; error: string | undefined }): ReactNode {
  return (
    error && (
      <p id={id} className="own-error bad small">
        {error}
      </p>
    )
  );
}

export function Labelled({ label, short, error, className = '', children }: FrameProps): ReactNode {
  const id = useId();
  return (
    <div className={`own-field ${className}`}>
      <label htmlFor={id}>{short ?? label}</label>
      {children({
        id,
        'aria-invalid': !!error,
        'aria-describedby': error && `${id}-error`,
        'aria-label': short && label,
      })}
      <Message id={`${id}-error`} error={error} />
    </div>
  );
}

export function Name({ path, label }: FieldProps): ReactNode {
  const { value, set, error } = useField(path);
  return (
    <Labelled label={label} error={error} className="wide">
      {(control) => (
        <input
          {...control}
          type="text"
          autoComplete="off"
          maxLength={LONGEST_NAME}
          value={String(value ?? '')}
          onChange={({ target }) => set(target.value || undefined)}
        />
      )}
    </Labelled>
  );
}

interface FigureProps extends FieldProps {
  short?: string;
  /** What a blank stands for. */
  blank?: null;
  placeholder?: string;
  /** It may be below 0, which a phone's number pad cannot type. */
  signed?: boolean;
}

/** A whole number. Anything else stays as it was typed, so that the form can object to it. */
export function Figure({ path, label, short, blank, placeholder, signed }: FigureProps): ReactNode {
  const { value, set, error } = useField(path);
  const read = (text: string) => (text === '' ? blank : /^(\d+|-[1-9]\d*)$/.test(text) ? Number(text) : text);
  return (
    <Labelled label={label} short={short} error={error} className="figure">
      {(control) => (
        <input
          {...control}
          type="text"
          inputMode={signed ? 'text' : 'numeric'}
          autoComplete="off"
          maxLength={6}
          placeholder={placeholder}
          value={String(value ?? '')}
          onFocus={({ target }) => target.select()}
          onChange={({ target }) => set(read(target.value.trim().replace('−', '-')))}
        />
      )}
    </Labelled>
  );
}

export function Options({ options }: { options: readonly Option[] }): ReactNode {
  return options.map(({ value, label }) => (
    <option key={value} value={value}>
      {label}
    </option>
  ));
}

/** A way to make the card that is to be chosen, without leaving the form. */
export interface Maker {
  form: string;
  label: string;
}

interface ChoiceProps extends FieldProps {
  options: readonly Option[];
  /** It may be left out, and then has this value. */
  none?: { label: string; value?: null };
  maker?: Maker;
}

export function Choice({ path, label, options, none, maker }: ChoiceProps): ReactNode {
  const t = useText(FORM);
  const { value, set, error } = useField(path);
  const { make } = useFilling();
  const chosen = String(value ?? '');
  const stray = options.some((option) => option.value === chosen) ? '' : chosen;
  const choose = (picked: string) =>
    maker && picked === MAKE ? make(maker.form, { name: stray }, (id) => ({ [path]: id })) : set(picked || none?.value);
  return (
    <Labelled label={label} error={error}>
      {(control) => (
        <select {...control} value={chosen} onChange={({ target }) => choose(target.value)}>
          {(none || !chosen) && <option value="">{none?.label ?? t('choose')}</option>}
          {stray && <option value={stray}>{stray} (?)</option>}
          <Options options={options} />
          {maker && <option value={MAKE}>{maker.label} …</option>}
        </select>
      )}
    </Labelled>
  );
}

interface SwitchProps extends FieldProps {
  /** Its value when it is on, and when it is off. */
  on?: unknown;
  off?: unknown;
  /** Where other values than `on` mean off. */
  exact?: boolean;
}

export function Switch({ path, label, on = true, off, exact }: SwitchProps): ReactNode {
  const { value, set, error } = useField(path, true);
  return (
    <div className="own-switch">
      <Toggle on={exact ? value === on : !!value} onChange={(now) => set(now ? on : off)}>
        {label}
      </Toggle>
      <Message error={exact ? undefined : error} />
    </div>
  );
}

/** A part that a card may have, whose fields show once it is switched on. */
export function Part({ children, ...props }: SwitchProps & { children: ReactNode }): ReactNode {
  const { value } = useField(props.path);
  return value ? (
    <fieldset className="own-box own-fields" aria-label={props.label}>
      <div className="wide">
        <Switch {...props} />
      </div>
      {children}
    </fieldset>
  ) : (
    <div className="own-box off">
      <Switch {...props} />
    </div>
  );
}

interface GroupProps {
  title: string;
  /** Of the value that its fields make up together. */
  path?: string;
  /** Small figures, side by side. */
  tight?: boolean;
  children: ReactNode;
}

export function Group({ title, path = '-', tight, children }: GroupProps): ReactNode {
  return (
    <fieldset className="own-group wide">
      <legend className="label">{title}</legend>
      <div className={tight ? 'own-fields tight' : 'own-fields'}>{children}</div>
      <Message error={useField(path, true).error} />
    </fieldset>
  );
}

/** What few cards need. It opens by itself when one of its `paths` is at fault. */
export function Folded({
  title,
  paths,
  children,
}: {
  title: string;
  paths: readonly string[];
  children: ReactNode;
}): ReactNode {
  const atFault = useFilling().faults.some(({ path }) => paths.some((each) => path.startsWith(each)));
  const [open, setOpen] = useState(false);
  return (
    <details
      className="own-folded wide"
      open={open || atFault}
      onToggle={({ currentTarget }) => setOpen(currentTarget.open)}
    >
      <summary>{title}</summary>
      <div className="own-fields">{children}</div>
    </details>
  );
}
