import { type ReactNode, useId } from 'react';

interface Props<Value extends string> {
  name: string;
  value: Value;
  options: readonly { value: Value; label: string; disabled?: boolean }[];
  onChange(value: Value): void;
}

/** One of a few, all in sight. */
export function Segments<Value extends string>({ name, value, options, onChange }: Props<Value>): ReactNode {
  const group = useId();
  return (
    <div className="segments" role="radiogroup" aria-label={name}>
      {options.map((option) => (
        <label key={option.value}>
          <input
            type="radio"
            name={group}
            checked={option.value === value}
            disabled={option.disabled}
            onChange={() => onChange(option.value)}
          />
          {option.label}
        </label>
      ))}
    </div>
  );
}
