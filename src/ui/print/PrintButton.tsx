import { type ReactNode, Suspense, useState } from 'react';
import { IconButton } from '../Icon.tsx';
import { useText } from '../preferences.ts';
import { PRINTER } from './printer.ts';
import { PRINT } from './text.ts';

interface Props {
  /** Without it, the button is a printer. */
  label?: string | undefined;
  /** A `Preview`, which may load lazily. */
  children(close: () => void): ReactNode;
}

export function PrintButton({ label, children }: Props): ReactNode {
  const name = useText(PRINT)('print');
  const [open, setOpen] = useState(false);
  return (
    <>
      {label ? (
        <button type="button" className="button" onClick={() => setOpen(true)}>
          {label}
        </button>
      ) : (
        <IconButton shape={PRINTER} name={name} onClick={() => setOpen(true)} />
      )}
      <Suspense>{open && children(() => setOpen(false))}</Suspense>
    </>
  );
}
