import type { ReactNode } from 'react';
import { Icon } from './Icon.tsx';
import './empty.css';

interface Props {
  shape: string;
  title: string;
  /** What belongs here, and how it gets here. */
  text?: string | undefined;
  /** Buttons for the next step. */
  children?: ReactNode;
}

/** Stands where there is nothing to show yet. */
export function Empty({ shape, title, text, children }: Props): ReactNode {
  return (
    <div className="empty-state">
      <Icon shape={shape} />
      <strong>{title}</strong>
      {text && <p className="soft small">{text}</p>}
      {children && <div className="row">{children}</div>}
    </div>
  );
}
