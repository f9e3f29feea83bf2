import type { ReactNode } from 'react';
import { LanguageSwitch } from '../ui/PreferenceSwitches.tsx';
import { routes } from '../ui/routes.ts';

export function Masthead(): ReactNode {
  return (
    <header className="masthead">
      <a href={routes.home}>
        <img src="./icon.svg" alt="" />
        Overseer
      </a>
      <LanguageSwitch />
    </header>
  );
}
