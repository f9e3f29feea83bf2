import { type ReactNode, useState } from 'react';
import { countOf, distinct } from '../../../../../engine/lists.ts';
import { listOf, translator } from '../../../../../text/phrases.ts';
import { useText } from '../../../../../ui/preferences.ts';
import { canOffer, lendable } from '../../../campaign/rules/actions/dealings.ts';
import { rareDoses } from '../../../campaign/rules/crews.ts';
import type { Offer } from '../../../campaign/rules/options.ts';
import type { Sheet } from '../../../campaign/rules/sheet.ts';
import { Facility } from '../../../campaign/tables/terms.ts';
import { facilityName, type Reading } from '../../../campaign/text/names.ts';
import { STOCK_NAMES } from '../../../campaign/text/terms.ts';
import { doseNames, gainName, sourceName } from '../../../text/names.ts';
import { useDesk } from '../desk.ts';
import { Counter, ListField, SelectField } from '../fields.tsx';
import { Deed } from '../parts.tsx';
import { WORDS } from '../text.ts';
import { STORY } from './text.ts';

export function offerName(reading: Reading, { caps, parts, chems, facility }: Offer): string {
  const { language } = reading;
  const t = translator(STORY, language);
  const items = [
    ...(caps > 0 ? [gainName(reading, 'caps', caps)] : []),
    ...(parts > 0 ? [gainName(reading, 'parts', parts)] : []),
    ...doseNames(reading, chems),
    ...(facility ? [t('loanOf', { facility: facilityName(reading, facility) })] : []),
  ];
  return t('offered', { what: listOf(items, language) || translator(WORDS, language)('nothing') });
}

export function Bargain({ sheet, onOffer }: { sheet: Sheet; onOffer(offer: Offer): void }): ReactNode {
  const t = useText(STORY);
  const words = useText(WORDS);
  const { reading } = useDesk();
  const [offer, setOffer] = useState<Offer>({ caps: 0, parts: 0, chems: [], facility: null });
  const doses = rareDoses(reading, sheet);
  const facilities = lendable(sheet).map((value) => ({ value, label: facilityName(reading, value) }));
  return (
    <>
      <div className="fc-counters">
        {(['caps', 'parts'] as const).map((stock) => (
          <Counter
            key={stock}
            label={`${STOCK_NAMES[stock][reading.language]} (0–${sheet[stock]})`}
            value={offer[stock]}
            most={sheet[stock]}
            onChange={(amount) => setOffer({ ...offer, [stock]: amount })}
          />
        ))}
      </div>
      {doses.length > 0 && (
        <ListField
          label={t('rareChems')}
          value={offer.chems}
          options={distinct(doses).map((value) => ({ value, label: sourceName(reading, `chems/${value}`) }))}
          times={(chem) => countOf(doses, chem)}
          onChange={(chems) => setOffer({ ...offer, chems })}
        />
      )}
      {facilities.length > 0 && (
        <SelectField
          label={t('lend')}
          value={offer.facility ?? ''}
          options={[{ value: '', label: words('none') }, ...facilities]}
          onChange={(id) => setOffer({ ...offer, facility: Facility.safeParse(id).data ?? null })}
        />
      )}
      <p>{offerName(reading, offer)}</p>
      <Deed verb="offer" primary disabled={!canOffer(reading, sheet, offer)} onClick={() => onOffer(offer)}>
        {t('makeOffer')}
      </Deed>
    </>
  );
}
