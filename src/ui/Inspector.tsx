import type { ReactNode } from 'react';
import { useEffect, useRef } from 'react';
import { CloseButton } from './Dialog.tsx';

interface Props {
  name: string;
  /** The corner that it lies in, if not the bottom left. */
  corner?: string;
  onClose(): void;
  children: ReactNode;
}

/** A slip of paper in a corner of the board. */
export function Inspector({ name, corner = '', onClose, children }: Props): ReactNode {
  const slip = useRef<HTMLElement>(null);
  // The keyboard follows to a slip that it has opened, if there is an answer to give on it.
  useEffect(() => {
    const hasAnswer = slip.current?.querySelector('[data-answer]');
    if (hasAnswer && document.querySelector(':focus-visible')) slip.current?.focus({ preventScroll: true });
  }, [name]);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls.
    <section ref={slip} className={`inspector paper stack tight ${corner}`} aria-label={name} tabIndex={0}>
      <header className="setting">
        <h2>{name}</h2>
        <CloseButton onClick={onClose} />
      </header>
      {children}
    </section>
  );
}
