import type { CSSProperties, ReactNode } from 'react';
import { explain, ruleBehind } from '../../../../text/problem.ts';
import { Icon } from '../../../../ui/Icon.tsx';
import { usePreferences, useText } from '../../../../ui/preferences.ts';
import { RuleMark } from '../../../../ui/rules/links.tsx';
import type { Sheet } from '../../campaign/rules/sheet.ts';
import { factionIcon } from '../icons.ts';
import { useDesk } from './desk.ts';
import { WORDS } from './text.ts';
import '../../../../ui/ledger.css';
import './campaign.css';

/** A step of the golden angle for each crew keeps any number of them apart. */
export function colourOf(crew: number): CSSProperties {
  return { '--crew': `oklch(calc(78% - var(--steel-shade) / 2) 0.13 ${(245 + crew * 137.5) % 360})` } as CSSProperties;
}

export function Emblem({ sheet: { id, faction } }: { sheet: Pick<Sheet, 'id' | 'faction'> }): ReactNode {
  return (
    <span className="fc-emblem" style={colourOf(id)}>
      <Icon shape={factionIcon(faction)} />
    </span>
  );
}

export function CrewTags({ sheet: { bot, guest, status } }: { sheet: Sheet }): ReactNode {
  const t = useText(WORDS);
  const tags = [bot && t('bot'), guest && t('guest'), status !== 'active' && t(status)];
  return tags.map(
    (tag) =>
      tag && (
        <span key={tag} className="chip">
          {tag}
        </span>
      ),
  );
}

interface TabsProps {
  crews: readonly Sheet[];
  shown: Sheet;
  onPick(crew: number): void;
}

export function CrewTabs({ crews, shown, onPick }: TabsProps): ReactNode {
  const t = useText(WORDS);
  if (crews.length < 2) return null;
  return (
    <nav className="fc-crew-tabs" aria-label={t('crews')}>
      {crews.map((sheet) => (
        <button
          key={sheet.id}
          type="button"
          aria-label={sheet.name}
          aria-pressed={sheet.id === shown.id}
          onClick={() => onPick(sheet.id)}
        >
          <Emblem sheet={sheet} />
          <span>{sheet.name}</span>
        </button>
      ))}
    </nav>
  );
}

interface ButtonProps {
  shape?: string;
  primary?: boolean;
  disabled?: boolean;
  tip?: string;
  onClick(): void;
  children: ReactNode;
}

export function Button({ shape, primary, tip, children, ...button }: ButtonProps): ReactNode {
  return (
    <button type="button" className={primary ? 'button primary' : 'button'} data-tip={tip} {...button}>
      {shape && <Icon shape={shape} />}
      {children}
    </button>
  );
}

interface DeedProps extends ButtonProps {
  verb: string;
  /** Only those who decide for one of these crews are offered it. With none, only the organiser is. */
  of?: readonly number[];
}

/** A button that changes the campaign, or leads to a form that does. */
export function Deed({ verb, of, disabled, ...button }: DeedProps): ReactNode {
  const { ready, leads } = useDesk();
  if (of && !leads(...of)) return null;
  return <Button {...button} data-answer={verb} disabled={disabled || !ready} />;
}

export function Refusal({ problem }: { problem: unknown }): ReactNode {
  const { language } = usePreferences();
  if (problem === undefined) return null;
  return (
    <p className="list-problems small" role="alert">
      {explain(problem, language)}
      <RuleMark rule={ruleBehind(problem)} />
    </p>
  );
}

interface PanelProps {
  title: string;
  /** Stands beside the title. */
  aside?: ReactNode;
  paper?: boolean;
  children: ReactNode;
}

export function Panel({ title, aside, paper, children }: PanelProps): ReactNode {
  return (
    <section className={paper ? 'fc-panel paper' : 'fc-panel'} aria-label={title}>
      <header className="row">
        <h2>{title}</h2>
        {aside}
      </header>
      {children}
    </section>
  );
}

export function Fold({ title, open, children }: { title: string; open?: boolean; children: ReactNode }): ReactNode {
  return (
    <details className="fc-fold" open={open}>
      <summary>{title}</summary>
      <div className="stack">{children}</div>
    </details>
  );
}
