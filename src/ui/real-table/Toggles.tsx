import type { ReactNode } from 'react';
import { Toggle } from '../Toggle.tsx';
import './real-table.css';

interface Props<Value> {
  name: string;
  among: readonly Value[];
  chosen: readonly Value[];
  label(value: Value): string;
  /** The class that gives a value its side's colour. */
  classOf?(value: Value): string;
  onChange(chosen: Value[]): void;
}

/** Any number of a few, all in sight. */
export function Toggles<Value extends string | number>(props: Props<Value>): ReactNode {
  const { name, among, chosen, label, classOf, onChange } = props;
  if (among.length === 0) return null;
  return (
    <fieldset>
      <legend className="companion-legend">{name}</legend>
      <div className="companion-toggles">
        {among.map((value) => (
          <span key={value} className={classOf?.(value)}>
            <Toggle
              on={chosen.includes(value)}
              onChange={(on) => onChange(on ? [...chosen, value] : chosen.filter((each) => each !== value))}
            >
              {label(value)}
            </Toggle>
          </span>
        ))}
      </div>
    </fieldset>
  );
}
