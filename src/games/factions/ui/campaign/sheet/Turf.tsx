import type { ReactNode } from 'react';
import { Icon, UI_ICONS } from '../../../../../ui/Icon.tsx';
import { useText } from '../../../../../ui/preferences.ts';
import { keyword, RuleMark } from '../../../../../ui/rules/links.tsx';
import { loansOf } from '../../../campaign/rules/crews.ts';
import type { Sheet } from '../../../campaign/rules/sheet.ts';
import type { Facility } from '../../../campaign/tables/terms.ts';
import { crewName, turfName } from '../../../campaign/text/names.ts';
import { FACILITIES, STOCK_NAMES } from '../../../campaign/text/terms.ts';
import { WASTELAND } from '../../../content/terms.ts';
import { FACILITY_RULES } from '../../../reference/campaign-links.ts';
import { ruleOfSource } from '../../../reference/links.ts';
import { keywordText } from '../../../text/crews.ts';
import { locationName } from '../../../text/names.ts';
import { PANEL_ICONS } from '../../panels/icons.ts';
import { useDesk } from '../desk.ts';
import { FACILITY_ICONS, ICONS } from '../icons.ts';
import { StockButton } from './Stocks.tsx';
import { SHEET } from './text.ts';

function FacilityTile({ facility, note }: { facility: Facility; note?: string }): ReactNode {
  const { language } = useDesk().reading;
  const { name, text } = FACILITIES[facility];
  return (
    <li data-tip={text[language]} data-rule={FACILITY_RULES[facility]}>
      <Icon shape={FACILITY_ICONS[facility]} />
      {name[language]} {note && <span className="soft">{note}</span>}
      <span className="unseen">{text[language]}</span>
    </li>
  );
}

/** Reach mode's Home Turf. */
export function Homestead({ sheet }: { sheet: Sheet }): ReactNode {
  const t = useText(SHEET);
  const { reading } = useDesk();
  const { turf, facilities, underground, vaultKeys } = sheet;
  const term = reading.content.hazards.find(turf ?? '');
  return (
    <>
      <p className="small">
        <b>
          <Icon shape={PANEL_ICONS.hazard} /> {turf ? t('hazard', { hazard: turfName(reading, turf) }) : t('nomadic')}.
        </b>{' '}
        {underground && (
          <span className="chip" {...keyword('FF-TURF-3')}>
            {t('underground')}
          </span>
        )}{' '}
        <span className="soft">
          {term ? keywordText({ term }, reading.language, reading.state.printing) : t('nomadicNote')}
        </span>
        <RuleMark rule={term ? ruleOfSource(reading.content, `hazards/${term.id}`) : 'FF-TURF-1'} />
      </p>
      <ul className="fc-facilities small" aria-label={t('facilities')}>
        {facilities.map((facility) => (
          <FacilityTile key={facility} facility={facility} />
        ))}
        {[...loansOf(reading, sheet).entries()].map(([index, { facility, from }]) => (
          <FacilityTile key={index} facility={facility} note={t('loan', { crew: crewName(reading, from) })} />
        ))}
        {vaultKeys > 0 && (
          <li>
            <Icon shape={ICONS.key} />
            {t('vaultKeys')}: {vaultKeys}
          </li>
        )}
      </ul>
    </>
  );
}

/** Control mode's Control and Scouting Points, by Location. */
export function Parks({ sheet }: { sheet: Sheet }): ReactNode {
  const t = useText(SHEET);
  const { reading } = useDesk();
  return (
    <table className="figure-table fc-parks">
      <thead>
        <tr>
          <th>{t('park')}</th>
          <th>{STOCK_NAMES.control[reading.language]}</th>
          <th>{STOCK_NAMES.scouting[reading.language]}</th>
        </tr>
      </thead>
      <tbody>
        {[...reading.content.parks.all.map(({ id }) => id), WASTELAND].map((place) => (
          <tr key={place}>
            <th scope="row">
              {locationName(reading, place)}{' '}
              {place === sheet.turf && (
                <span className="chip">
                  <Icon shape={UI_ICONS.home} />
                  {t('turf')}
                </span>
              )}
            </th>
            <td>{place !== WASTELAND && <StockButton sheet={sheet} stock="control" place={place} />}</td>
            <td>
              <StockButton sheet={sheet} stock="scouting" place={place} />
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
