import { type ReactNode, useState } from 'react';
import { useText } from '../../ui/preferences.ts';
import { Button } from '../Button.tsx';
import { noticePermission } from './notifications.ts';
import { TEXT } from './text.ts';

export function NoticeSwitch(): ReactNode {
  const t = useText(TEXT);
  const [permission, setPermission] = useState(noticePermission);
  if (permission !== 'default') return <p className="soft small">{t(`notices.${permission}`)}</p>;
  return (
    <p>
      <Button onClick={() => Notification.requestPermission().then(setPermission)}>{t('notices.default')}</Button>
    </p>
  );
}
