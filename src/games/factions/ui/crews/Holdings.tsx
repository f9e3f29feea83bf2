import type { ReactNode } from 'react';
import { localise } from '../../../../text/phrases.ts';
import { Field, NumberInput, Stepper } from '../../../../ui/lists/editing.tsx';
import { usePreferences, useText } from '../../../../ui/preferences.ts';
import { Segments } from '../../../../ui/Segments.tsx';
import type { Term } from '../../content/cards.ts';
import { WASTELAND } from '../../content/terms.ts';
import { DOSE_LIMIT, isRare, priceOf } from '../../rules/crews/profile.ts';
import { keywordText, WASTELAND_NAME } from '../../text/crews.ts';
import { useContent } from '../collection/content.ts';
import type { CrewProps } from './Identity.tsx';
import { BUILDER } from './text.ts';

const POINTS = ['control', 'scouting'] as const;
/** What a saved crew can hold. */
const MOST_DOSES = 60;

function Chems({ crew, editing, rare }: CrewProps & { rare: boolean }): ReactNode {
  const content = useContent();
  const t = useText(BUILDER);
  const { language } = usePreferences();
  const { chems, figures } = crew;
  const listed = content.chems.all.filter(
    (chem) => isRare(chem, figures) === rare && (rare || priceOf(chem, figures) || chems.includes(chem.id)),
  );
  return (
    <section className="ff-crew-panel">
      <h3>{t(rare ? 'rareChems' : 'commonChems')}</h3>
      <ul className="ff-crew-rows">
        {listed.map((chem) => {
          const name = localise(chem.name, language);
          const doses = chems.filter((id) => id === chem.id).length;
          const step = (to: number) => (to > doses ? [...chems, chem.id] : chems.toSpliced(chems.indexOf(chem.id), 1));
          return (
            <li key={chem.id}>
              <span className="grow">
                <b>{name}</b>
                <span className="soft ff-crew-note">{keywordText({ term: chem }, language, figures)}</span>
              </span>
              <Stepper
                value={doses}
                least={0}
                most={chems.length < MOST_DOSES ? DOSE_LIMIT : 0}
                fewer={t('fewer', { name })}
                more={t('more', { name })}
                limit={
                  doses >= DOSE_LIMIT ? { refusal: t('mostDoses', { most: DOSE_LIMIT }), rule: 'FF-CHEM-1' } : undefined
                }
                onChange={(to) => editing.change({ chems: step(to) })}
              />
            </li>
          );
        })}
      </ul>
    </section>
  );
}

function Locations({ crew, editing }: CrewProps): ReactNode {
  const content = useContent();
  const t = useText(BUILDER);
  const { language } = usePreferences();
  const places = [{ id: WASTELAND, name: WASTELAND_NAME }, ...content.parks.all];
  return (
    <section className="ff-crew-panel">
      <h3>{t('locations')}</h3>
      <table className="ff-crew-locations">
        <thead>
          <tr>
            <td />
            {POINTS.map((points) => (
              <th key={points} className="soft">
                {t(points)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {places.map(({ id, name }) => {
            const held = crew.locations.find((each) => each.id === id) ?? { id, control: 0, scouting: 0 };
            const set = (points: (typeof POINTS)[number], value: number) => {
              const locations = [...crew.locations.filter((each) => each.id !== id), { ...held, [points]: value }];
              editing.type({ locations: locations.filter(({ control, scouting }) => control + scouting > 0) });
            };
            return (
              <tr key={id}>
                <th scope="row">{localise(name, language)}</th>
                {POINTS.map((points) => (
                  <td key={points}>
                    {(id !== WASTELAND || points === 'scouting') && (
                      <NumberInput
                        label={`${localise(name, language)}: ${t(points)}`}
                        value={held[points]}
                        least={0}
                        onChange={(value) => set(points, value)}
                      />
                    )}
                  </td>
                ))}
              </tr>
            );
          })}
        </tbody>
      </table>
    </section>
  );
}

/** What an experienced crew has besides its models. */
export function Holdings({ crew, editing }: CrewProps): ReactNode {
  const content = useContent();
  const t = useText(BUILDER);
  const { language } = usePreferences();
  const turf = crew.turf && (content.hazards.find(crew.turf) ?? content.parks.get(crew.turf));
  const options = (places: readonly Term[]) =>
    places.map(({ id, name }) => (
      <option key={id} value={id}>
        {localise(name, language)}
      </option>
    ));
  return (
    <>
      <div className="list-fields ff-crew-panel">
        <Field label={t('tier')}>
          <Segments
            name={t('tier')}
            value={String(crew.tier)}
            options={['1', '2', '3'].map((value) => ({ value, label: value }))}
            onChange={(tier) => editing.change({ tier: Number(tier) })}
          />
        </Field>
        {(['games', 'caps', 'parts', 'scouting'] as const).map((stock) => (
          <Field key={stock} label={t(stock)}>
            <NumberInput
              label={t(stock)}
              value={crew[stock]}
              least={stock === 'games' ? 1 : 0}
              onChange={(value) => editing.type({ [stock]: value })}
            />
          </Field>
        ))}
        <Field label={t('turf')} wide>
          <select
            aria-label={t('turf')}
            value={crew.turf ?? ''}
            onChange={({ target }) => editing.change({ turf: target.value || null })}
          >
            <option value="">{t('nomadic')}</option>
            <optgroup label={t('hazards')}>{options(content.hazards.all)}</optgroup>
            <optgroup label={t('parks')}>{options(content.parks.all)}</optgroup>
          </select>
        </Field>
        {turf && <p className="soft small">{localise(turf.text, language)}</p>}
      </div>
      <div className="ff-crew-holdings">
        <div className="stack">
          <Chems crew={crew} editing={editing} rare={false} />
          <Locations crew={crew} editing={editing} />
        </div>
        <Chems crew={crew} editing={editing} rare />
      </div>
    </>
  );
}
