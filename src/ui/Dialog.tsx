import { type ReactNode, useEffect, useRef } from 'react';
import { IconButton, UI_ICONS } from './Icon.tsx';
import { useText } from './preferences.ts';

const TEXT = { close: { en: 'Close', de: 'Schließen' } } as const;

export function CloseButton({ onClick }: { onClick(): void }): ReactNode {
  return <IconButton shape={UI_ICONS.close} name={useText(TEXT)('close')} onClick={onClick} />;
}

export function Dialog({
  title,
  onClose,
  children,
}: {
  title: string;
  onClose(): void;
  children: ReactNode;
}): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null);
  useEffect(() => {
    const opener = document.activeElement;
    dialog.current?.showModal();
    // The browser gives the focus back only when it closes a dialog itself.
    return () => {
      if (document.activeElement === document.body && (opener instanceof HTMLElement || opener instanceof SVGElement))
        opener.focus({ preventScroll: true });
    };
  }, []);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the click is on the backdrop, whose key is Escape.
    <dialog
      ref={dialog}
      className="dialog"
      aria-label={title}
      onClose={onClose}
      onClick={(event) => event.target === dialog.current && onClose()}
    >
      <section className="stack">
        <header className="row">
          <h2 className="grow">{title}</h2>
          <CloseButton onClick={onClose} />
        </header>
        {children}
      </section>
    </dialog>
  );
}
