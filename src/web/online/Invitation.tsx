import { type ReactNode, useMemo, useRef, useState } from 'react';
import { encode } from 'uqr';
import { useText } from '../../ui/preferences.ts';
import { Button } from '../Button.tsx';
import { TEXT } from './text.ts';

const LOOPBACK = /^(localhost|127\.[\d.]+|\[::1\])$/;

function QrCode({ text, name }: { text: string; name: string }): ReactNode {
  const { size, path } = useMemo(() => {
    const { size, data } = encode(text, { border: 3 });
    const dots = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : '')));
    return { size, path: dots.join('') };
  }, [text]);
  return (
    <svg className="qr-code" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={name}>
      <path d={path} />
    </svg>
  );
}

/** One of the app's routes, as a link to pass on and a code to scan. */
export function Invitation({ route, name, note }: { route: string; name: string; note: string }): ReactNode {
  const t = useText(TEXT);
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState(false);
  const url = new URL(route, location.href).href;
  const copy = async () => {
    field.current?.select();
    try {
      await navigator.clipboard.writeText(url);
      setCopied(true);
    } catch {
      // Plain HTTP has only the old way.
      setCopied(document.execCommand('copy'));
    }
  };
  // Closing the system's sheet rejects, and is no fault.
  const share = () => navigator.share({ url }).catch(() => {});
  return (
    <div className="invitation">
      <QrCode text={url} name={t('qrCode')} />
      <div className="stack">
        <p className="small">{note}</p>
        <input
          ref={field}
          type="text"
          readOnly
          aria-label={name}
          value={url}
          onFocus={({ target }) => target.select()}
        />
        <div className="row">
          <Button onClick={copy}>{t(copied ? 'copied' : 'copy')}</Button>
          {'share' in navigator && <Button onClick={share}>{t('share')}</Button>}
        </div>
        {LOOPBACK.test(location.hostname) && <p className="soft small">{t('loopback')}</p>}
      </div>
    </div>
  );
}
