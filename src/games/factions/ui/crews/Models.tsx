import { type ReactNode, useState } from 'react';
import { Dialog } from '../../../../ui/Dialog.tsx';
import { Empty } from '../../../../ui/Empty.tsx';
import { PickerFooter } from '../../../../ui/lists/editing.tsx';
import { Breaches } from '../../../../ui/lists/parts.tsx';
import { LIST_WORDS } from '../../../../ui/lists/text.ts';
import { useText } from '../../../../ui/preferences.ts';
import { keyword } from '../../../../ui/rules/links.tsx';
import type { Member } from '../../content/crew.ts';
import type { Breach } from '../../rules/crews/breaches.ts';
import { classesOf, headcount } from '../../rules/crews/check.ts';
import { useContent } from '../collection/content.ts';
import { Catalogue } from './Catalogue.tsx';
import type { CrewProps } from './Identity.tsx';
import { MemberPanel } from './MemberPanel.tsx';
import { Budget } from './parts.tsx';
import { BUILDER } from './text.ts';

/** The crew beside what it can recruit. A narrow screen has the latter in a dialog. */
export function Models({ crew, editing, breaches }: CrewProps & { breaches: readonly Breach[] }): ReactNode {
  const content = useContent();
  const [t, lists] = [useText(BUILDER), useText(LIST_WORDS)];
  const [recruiting, setRecruiting] = useState(false);
  const { models } = crew;
  const close = () => setRecruiting(false);
  // A recruit goes where its Class stands in the Faction's list, so that the Leader heads the crew.
  const rank = (member: Member) => classesOf(content, crew.faction).findIndex(({ id }) => id === member.class);
  const add = (recruit: Member) => {
    const place = models.findLastIndex((member) => rank(member) <= rank(recruit)) + 1;
    editing.change({ models: models.toSpliced(place, 0, recruit) });
  };
  return (
    <div className="ff-crew-editor">
      <div className="stack">
        <div className="row ff-crew-counts">
          {Object.entries(headcount(content, crew)).map(([role, count]) => (
            <span key={role} className={count.has > count.most ? 'label bad' : 'label'} {...keyword('FF-CREW-1')}>
              {t(role === 'grunts' ? 'grunts' : 'champions', count)}
            </span>
          ))}
          <button type="button" className="button primary ff-crew-recruit" onClick={() => setRecruiting(true)}>
            {t('recruit')}
          </button>
        </div>
        <Breaches breaches={breaches.filter(({ entry }) => entry === null)} />
        {models.length === 0 && (
          <Empty shape={gameIcon('three-friends')} title={lists('noModels')} text={t('howToRecruit')} />
        )}
        {[...models.entries()].map(([place, member]) => (
          <MemberPanel
            key={place}
            {...{ crew, member }}
            breaches={breaches.filter(({ entry }) => entry === place)}
            onRename={(name) => editing.type({ models: models.with(place, { ...member, name }) })}
            onReplace={(...members) => editing.change({ models: models.toSpliced(place, 1, ...members) })}
          />
        ))}
      </div>
      <aside className="stack" aria-label={t('recruit')}>
        <Catalogue crew={crew} onAdd={add} />
      </aside>
      {recruiting && (
        <Dialog title={t('recruit')} onClose={close}>
          <Catalogue crew={crew} onAdd={add} />
          <PickerFooter onClose={close}>
            <Budget crew={crew} />
          </PickerFooter>
        </Dialog>
      )}
    </div>
  );
}
