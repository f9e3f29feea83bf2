import { type ReactNode, useState } from 'react';
import { Icon } from '../../../../ui/Icon.tsx';
import { type LedgerRow, LedgerTable } from '../../../../ui/Ledger.tsx';
import { useText } from '../../../../ui/preferences.ts';
import { Stock } from '../../campaign/rules/terms.ts';
import { reasonFor, stockName, tell } from '../../campaign/text/log.ts';
import { crewName } from '../../campaign/text/names.ts';
import { STOCK_NAMES } from '../../campaign/text/terms.ts';
import { ruleOfCampaignEvent } from '../../reference/campaign-links.ts';
import { useDesk } from './desk.ts';
import { crewOptions, SelectField } from './fields.tsx';
import { concerns, type Line, linesOf } from './history.ts';
import { STOCK_ICONS } from './icons.ts';
import { Panel } from './parts.tsx';
import { WORDS } from './text.ts';

interface LinesProps {
  lines: readonly Line[];
  /** What a booking must say besides its reason, since the lines differ in it. */
  naming?: 'stock' | 'crew';
}

export function LedgerLines({ lines, naming }: LinesProps): ReactNode {
  const t = useText(WORDS);
  const { reading } = useDesk();
  if (lines.length === 0) return <p className="soft">{t('noLines')}</p>;
  const booking = (event: Line['event']) => (
    <>
      {naming && (
        <b>
          <Icon shape={STOCK_ICONS[event.stock ?? 'caps']} /> {stockName(reading, event)}
          {naming === 'crew' && `, ${crewName(reading, event.crew)}`}:{' '}
        </b>
      )}
      {reasonFor(reading, event)}
    </>
  );
  const rowOf = ({ event, round, undone }: Line): LedgerRow => ({
    section: round > 0 ? t('round', { round }) : t('start'),
    rule: ruleOfCampaignEvent(event, reading.state.mode),
    undone: undone && naming !== undefined,
    ...(event.type === 'stock'
      ? { text: booking(event), booked: { amount: event.amount ?? 0, total: event.total ?? 0 } }
      : { text: tell(reading, event) }),
  });
  return <LedgerTable lines={lines} rowOf={rowOf} />;
}

export function Ledger(): ReactNode {
  const t = useText(WORDS);
  const { reading, log } = useDesk();
  const { state, language } = reading;
  const [crew, setCrew] = useState(String(state.crews.find(({ bot }) => !bot)?.id ?? ''));
  const [kind, setKind] = useState('');
  const lines = linesOf(log).filter(
    ({ event }) =>
      event.type !== 'stage' &&
      (crew === '' || concerns(event, Number(crew))) &&
      (kind === '' || (event.type === 'stock' && (kind === 'stock' || kind === event.stock))),
  );
  const stocks = Stock.options.filter((stock) => stock !== (state.mode === 'reach' ? 'control' : 'reach'));
  const kinds = [
    { value: '', label: t('everything') },
    { value: 'stock', label: t('allStocks') },
    ...stocks.map((value) => ({ value, label: STOCK_NAMES[value][language] })),
  ];
  const crews = [{ value: '', label: t('allCrews') }, ...crewOptions(state.crews)];
  return (
    <div className="fc-narrow">
      <Panel paper title={t('tab.ledger')}>
        <div className="fc-fields paired">
          <SelectField label={t('crew')} value={crew} options={crews} onChange={setCrew} />
          <SelectField label={t('show')} value={kind} options={kinds} onChange={setKind} />
        </div>
        <LedgerLines lines={lines} naming={crew === '' ? 'crew' : 'stock'} />
      </Panel>
    </div>
  );
}
