import type { ReactNode } from 'react';
import { Icon } from './Icon.tsx';

export function HelpList({ lines }: { lines: readonly (readonly [shape: string, text: string])[] }): ReactNode {
  return (
    <ul className="stack">
      {lines.map(([shape, text]) => (
        <li key={text} className="help">
          <Icon shape={shape} />
          {text}
        </li>
      ))}
    </ul>
  );
}
