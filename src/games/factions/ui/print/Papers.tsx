import { type ReactNode, useState } from 'react';
import { usePreferences, useText } from '../../../../ui/preferences.ts';
import { type Part, Preview } from '../../../../ui/print/Preview.tsx';
import { Segments } from '../../../../ui/Segments.tsx';
import { Toggle } from '../../../../ui/Toggle.tsx';
import type { Crew } from '../../content/crew.ts';
import { Mode } from '../../content/terms.ts';
import { SHEET } from '../campaign/sheet/text.ts';
import { useContent } from '../collection/content.ts';
import { BUILDER } from '../crews/text.ts';
import { BlankGameSheet } from './BlankGameSheet.tsx';
import { Cards } from './Cards.tsx';
import { GameSheet } from './GameSheet.tsx';
import { StorySheet } from './StorySheet.tsx';
import { type Standing, storyInCampaign, storyOfCrew } from './story.ts';
import { PAPERS } from './text.ts';
import './papers.css';

interface Props {
  crew: Crew | undefined;
  standing: Standing | undefined;
  onClose(): void;
}

export function Papers({ crew: given, standing, onClose }: Props): ReactNode {
  const t = useText(PAPERS);
  const { language } = usePreferences();
  const content = useContent();
  const [blank, setBlank] = useState(false);
  const holdsParks = !!given && (given.locations.length > 0 || !!content.parks.find(given.turf ?? ''));
  const [mode, setMode] = useState<Mode>(standing?.reading.state.mode ?? (holdsParks ? 'control' : 'reach'));
  const crew = blank ? undefined : given;
  const story = crew && (standing ? storyInCampaign(standing) : storyOfCrew({ content, language }, crew, mode));
  const parts: Part[] = [
    {
      id: 'game',
      name: useText(BUILDER)('view.sheet'),
      pages: crew ? <GameSheet crew={crew} reputation={standing?.sheet.reputation} /> : <BlankGameSheet />,
    },
    { id: 'story', name: useText(SHEET)('sheet'), pages: <StorySheet mode={mode} story={story} /> },
    ...(crew?.models.length ? [{ id: 'cards', name: t('cards'), pages: <Cards crew={crew} />, optional: true }] : []),
  ];
  return (
    <Preview parts={parts} onClose={onClose}>
      <span className="ff-print-choices row">
        {given && (
          <Toggle on={blank} onChange={setBlank}>
            {t('blank')}
          </Toggle>
        )}
        {!standing && (
          <Segments
            name={t('mode')}
            value={mode}
            options={Mode.options.toReversed().map((value) => ({ value, label: t(`mode.${value}`) }))}
            onChange={(value) => setMode(value)}
          />
        )}
      </span>
    </Preview>
  );
}
