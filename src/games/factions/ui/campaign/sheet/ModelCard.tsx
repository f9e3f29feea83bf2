import type { ReactNode } from 'react';
import { range } from '../../../../../engine/lists.ts';
import { Icon } from '../../../../../ui/Icon.tsx';
import { useText } from '../../../../../ui/preferences.ts';
import { limitsOf, ownerOf, profile } from '../../../campaign/rules/crews.ts';
import type { Model } from '../../../campaign/rules/sheet.ts';
import { crewName, statName, whoName } from '../../../campaign/text/names.ts';
import { ruleIn } from '../../../reference/campaign-links.ts';
import { CREW_WORDS } from '../../../text/crews.ts';
import { sourceName } from '../../../text/names.ts';
import { MemberPerks, MemberSpecial, MemberWeapons } from '../../crews/parts.tsx';
import { classIcon } from '../../icons.ts';
import { PANEL_ICONS } from '../../panels/icons.ts';
import { useDesk } from '../desk.ts';
import { ACTION_ICONS, FACILITY_ICONS } from '../icons.ts';
import { SHEET } from './text.ts';

function Troubles({ model: { absent, captivity, penalties, bounties } }: { model: Model }): ReactNode {
  const t = useText(SHEET);
  const { reading } = useDesk();
  const troubles = [
    ...(captivity
      ? [
          {
            shape: ACTION_ICONS.captive,
            text: t('heldBy', { crew: crewName(reading, captivity.captor) }),
            rule: 'FF-CAP-1',
          },
        ]
      : []),
    ...(absent && !captivity
      ? [{ shape: FACILITY_ICONS['comfortable-quarters'], text: t('absent'), rule: 'FF-PREP-6' }]
      : []),
    ...penalties.map((stat) => ({
      shape: PANEL_ICONS.injury,
      text: `${statName(reading, stat)} −1`,
      rule: ruleIn(reading.state.mode, 'FF-STORY-3'),
    })),
    ...bounties.map(({ by, caps }) => ({
      shape: ACTION_ICONS.bounty,
      text: t('bounty', { caps, crew: crewName(reading, by) }),
      rule: 'FF-SA-16',
    })),
  ];
  if (troubles.length === 0) return null;
  return (
    <div className="chips">
      {troubles.map(({ shape, text, rule }) => (
        <span key={text} className="chip bad" data-rule={rule}>
          <Icon shape={shape} />
          {text}
        </span>
      ))}
    </div>
  );
}

interface Props {
  model: Model;
  /** Stands beside its name. */
  tool?: ReactNode;
  /** Stands in place of its weapons and Perks. */
  children?: ReactNode;
}

export function ModelCard({ model, tool, children }: Props): ReactNode {
  const t = useText(SHEET);
  const words = useText(CREW_WORDS);
  const { reading } = useDesk();
  const { role, rating, perks } = profile(reading, model);
  const owner = ownerOf(reading, model.id);
  const member = { member: model, figures: reading.state.printing };
  const has = model.upgrades.length;
  const most = owner ? limitsOf(reading, owner).upgrades : 0;
  const upgrades = t('upgradesOf', { has, most });
  const isLeader = perks.includes('natural-leader');
  return (
    <article className="fc-card" aria-label={whoName(reading, model)} data-absent={model.absent}>
      <header>
        <Icon shape={classIcon(model.class)} />
        <div className="grow">
          <h3>
            {whoName(reading, model)}{' '}
            {(isLeader || role === 'champion') && (
              <Icon shape={PANEL_ICONS[isLeader ? 'leader' : 'champion']} name={words(isLeader ? 'leader' : role)} />
            )}
          </h3>
          <p className="soft small">{sourceName(reading, `classes/${model.class}`)}</p>
        </div>
        {tool}
        <div className="fc-rank">
          <b className="fc-figure" data-tip={words('rating')} data-rule="FF-CREW-1">
            {rating}
          </b>
          <span role="img" aria-label={upgrades} data-tip={upgrades} data-rule="FF-SA-2">
            {range(Math.max(has, most)).map((pip) => (
              <i key={pip} data-on={pip < has} />
            ))}
          </span>
        </div>
      </header>
      <MemberSpecial {...member} />
      <Troubles model={model} />
      {children ?? (
        <>
          <MemberWeapons {...member} />
          <MemberPerks {...member} />
        </>
      )}
    </article>
  );
}
