import { type ReactNode, useState } from 'react';
import { localise } from '../../../../text/phrases.ts';
import { isRuleId } from '../../../../text/rule-id.ts';
import { Empty } from '../../../../ui/Empty.tsx';
import { NameInput, Stepper } from '../../../../ui/lists/editing.tsx';
import { NoMatch } from '../../../../ui/lists/NoMatch.tsx';
import { Breaches } from '../../../../ui/lists/parts.tsx';
import { usePreferences, useText } from '../../../../ui/preferences.ts';
import { RuleMark } from '../../../../ui/rules/links.tsx';
import { Segments } from '../../../../ui/Segments.tsx';
import type { Crew, Member } from '../../content/crew.ts';
import { STATS, Upgrade } from '../../content/terms.ts';
import { capOf, perksEarned, trained, upgradeLimit, whyNotLearn } from '../../rules/crews/advances.ts';
import type { Breach } from '../../rules/crews/breaches.ts';
import { modsOn, profileOf } from '../../rules/crews/profile.ts';
import { keywordText, modName, STAT_NAMES } from '../../text/crews.ts';
import { useContent } from '../collection/content.ts';
import { MemberSpecial, MemberWeapons, Tick } from './parts.tsx';
import { BUILDER } from './text.ts';

/** What a saved crew can hold. */
const MOST_MODS = 12;

interface Props {
  crew: Crew;
  member: Member;
  onChange(member: Member): void;
}

function Upgrades({ crew, member, onChange }: Props): ReactNode {
  const content = useContent();
  const t = useText(BUILDER);
  const { language } = usePreferences();
  const modelClass = content.classes.get(member.class);
  const { upgrades } = member;
  const most = upgradeLimit(content, crew);
  const ratings = content.upgradeRatings[crew.figures][profileOf(content, member, crew.figures).role];
  return (
    <>
      <p>
        <b>{t('upgrades', { has: upgrades.length, most })}</b>{' '}
        <span className="soft small">
          {t('perkNote')}
          <RuleMark rule="FF-SA-3" />
        </span>
      </p>
      <ul className="ff-crew-rows">
        {Upgrade.options.map((stat) => {
          const name = STAT_NAMES[stat][language];
          const value = trained(modelClass, member, stat);
          const cap = capOf(modelClass, stat);
          const refusal =
            value >= cap ? t('statCap', { name, most: cap }) : t('upgradeLimit', { tier: crew.tier, most });
          const step = (to: number) =>
            to > value ? [...upgrades, stat] : upgrades.toSpliced(upgrades.lastIndexOf(stat), 1);
          return (
            <li key={stat}>
              <span className="grow">
                {name} <span className="soft small">{t('adds', { rating: ratings[stat] })}</span>
              </span>
              <Stepper
                value={value}
                least={trained(modelClass, { ...member, upgrades: [] }, stat)}
                most={upgrades.length < most ? cap : value}
                limit={{ refusal, rule: 'FF-SA-2' }}
                fewer={t('fewer', { name })}
                more={t('more', { name })}
                onChange={(to) => onChange({ ...member, upgrades: step(to) })}
              />
            </li>
          );
        })}
      </ul>
    </>
  );
}

function Perks({ crew, member, onChange }: Props): ReactNode {
  const content = useContent();
  const t = useText(BUILDER);
  const { language } = usePreferences();
  const [search, setSearch] = useState('');
  const [all, setAll] = useState(false);
  // Those known at first head the list. One that is ticked now stays under the finger.
  const [first] = useState(member.perks);
  const rank = (id: string) => (first.includes(id) ? 0 : 1);
  if (content.classes.get(member.class).perks.includes('beast') && member.perks.length === 0)
    return (
      <p className="soft">
        {t('beastNote')}
        <RuleMark rule="FF-PERK-8" />
      </p>
    );
  const [has, most] = [member.perks.length, perksEarned(member)];
  const wanted = search.trim().toLowerCase();
  const offers = content.perks.all
    .map((perk) => ({
      perk,
      name: localise(perk.name, language),
      text: keywordText({ term: perk }, language, crew.figures),
      held: member.perks.includes(perk.id),
      objection: whyNotLearn(content, member, perk.id, null),
    }))
    .filter(({ perk, held, objection }) => held || (perk.requisite && (all || wanted || !objection)))
    .filter(({ perk, name, text }) => `${perk.name.en} ${name} ${text}`.toLowerCase().includes(wanted))
    .sort((a, b) => rank(a.perk.id) - rank(b.perk.id) || a.name.localeCompare(b.name, language));
  const learn = (id: string, on: boolean) =>
    onChange({ ...member, perks: on ? [...member.perks, id] : member.perks.filter((each) => each !== id) });
  return (
    <>
      <p>
        <b>{t('learned', { has, most })}</b>{' '}
        <span className="soft small">
          {t('perkNote')}
          <RuleMark rule="FF-SA-3" />
        </span>
      </p>
      <NameInput label={t('search')} placeholder={t('search')} value={search} onChange={setSearch} />
      <Tick checked={all} onChange={setAll}>
        {t('allPerks')}
      </Tick>
      {offers.length === 0 &&
        (wanted ? (
          <NoMatch search={search} text={t('searchNote')} onClear={() => setSearch('')} />
        ) : (
          <Empty shape={gameIcon('upgrade')} title={t('noPerks')} text={t('noPerksNote')} />
        ))}
      <ul className="ff-crew-rows">
        {offers.map(({ perk: { id, requisite }, name, text, held, objection }) => (
          <li key={id}>
            <Tick checked={held} disabled={!held && (!!objection || has >= most)} onChange={(on) => learn(id, on)}>
              <span className="grow">
                <b>{name}</b> {requisite && <span className="chip">{`${requisite.stat} ${requisite.value}`}</span>}
                <span className="soft ff-crew-note">{text}</span>
                {!held && objection && (
                  <span className="bad ff-crew-note">
                    {objection.explain(language)}
                    {isRuleId(objection.rule) && <RuleMark rule={objection.rule} />}
                  </span>
                )}
              </span>
            </Tick>
          </li>
        ))}
      </ul>
    </>
  );
}

function Mods({ crew, member, onChange }: Props): ReactNode {
  const content = useContent();
  const t = useText(BUILDER);
  const { language } = usePreferences();
  // An imported crew may have a modification of a weapon that is not carried, and it must be possible to drop that.
  const ids = new Set([...member.weapons, ...member.mods.map(({ weapon }) => weapon)]);
  const weapons = [...ids].map((id) => content.weapons.get(id)).filter(({ mods }) => mods.length > 0);
  const fit = (weapon: string, mod: number, on: boolean) => {
    const others = member.mods.filter((each) => each.weapon !== weapon || each.mod !== mod);
    onChange({ ...member, mods: on ? [...others, { weapon, mod }] : others });
  };
  return (
    <>
      <MemberWeapons member={member} figures={crew.figures} />
      {weapons.length === 0 && (
        <p className="soft">
          {t('noMods')}
          <RuleMark rule="FF-WPN-1" />
        </p>
      )}
      {weapons.map((weapon) => (
        <fieldset key={weapon.id}>
          <legend className="label">{localise(weapon.name, language)}</legend>
          {[...weapon.mods.entries()].map(([mod, { parts, rating }]) => (
            <Tick
              key={mod}
              checked={modsOn(member, weapon.id).includes(mod)}
              disabled={member.mods.length >= MOST_MODS && !modsOn(member, weapon.id).includes(mod)}
              onChange={(on) => fit(weapon.id, mod, on)}
            >
              <b className="grow">{modName(content, weapon, mod, language)}</b>
              <span className="soft small">{t('modCost', { parts, rating })}</span>
            </Tick>
          ))}
        </fieldset>
      ))}
    </>
  );
}

function Injuries({ member, onChange }: Props): ReactNode {
  const t = useText(BUILDER);
  const { language } = usePreferences();
  const { penalties } = member;
  return (
    <div>
      {STATS.filter((stat) => stat !== 'L').map((stat) => (
        <Tick
          key={stat}
          checked={penalties.includes(stat)}
          onChange={(on) =>
            onChange({ ...member, penalties: on ? [...penalties, stat] : penalties.filter((each) => each !== stat) })
          }
        >
          {STAT_NAMES[stat][language]} −1
        </Tick>
      ))}
      <Tick checked={member.absent} onChange={(absent) => onChange({ ...member, absent })}>
        {t('absentNote')}
      </Tick>
    </div>
  );
}

const PAGES = { upgrades: Upgrades, perks: Perks, mods: Mods, injuries: Injuries };
const TABS = ['upgrades', 'perks', 'mods', 'injuries'] as const;

/** All that a model of an experienced crew may have gained or lost. */
export function Advances({ breaches, ...props }: Props & { breaches: readonly Breach[] }): ReactNode {
  const t = useText(BUILDER);
  const [tab, setTab] = useState<(typeof TABS)[number]>('upgrades');
  const Page = PAGES[tab];
  return (
    <div className="stack ff-crew-advances">
      <MemberSpecial member={props.member} figures={props.crew.figures} />
      <Segments
        name={t('train')}
        value={tab}
        options={TABS.map((value) => ({ value, label: t(`tab.${value}`) }))}
        onChange={(value) => setTab(value)}
      />
      <Breaches breaches={breaches} />
      <Page {...props} />
    </div>
  );
}
