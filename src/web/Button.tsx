import type { ReactNode } from 'react';

interface Props {
  look?: 'primary' | 'bad' | undefined;
  onClick(): void;
  children: ReactNode;
}

export function Button({ look, onClick, children }: Props): ReactNode {
  return (
    <button type="button" className={look ? `button ${look}` : 'button'} onClick={onClick}>
      {children}
    </button>
  );
}
