import Fraction from 'fraction.js';
import type { ReactNode } from 'react';
import { distinct } from '../../../../../engine/lists.ts';
import { decimal, percent } from '../../../../../text/figures.ts';
import { localise } from '../../../../../text/phrases.ts';
import { Icon } from '../../../../../ui/Icon.tsx';
import { useText } from '../../../../../ui/preferences.ts';
import { captiveTable } from '../../../campaign/rules/actions/captives.ts';
import { type Errand, trialOf } from '../../../campaign/rules/actions/errands.ts';
import { actionsIn, isFree, obstacleTo } from '../../../campaign/rules/actions/list.ts';
import { locate, sheetAt } from '../../../campaign/rules/crews.ts';
import type { About, Pick, Topic } from '../../../campaign/rules/options.ts';
import { poolFor } from '../../../campaign/rules/rolls.ts';
import type { StoryAction } from '../../../campaign/rules/terms.ts';
import type { Reading } from '../../../campaign/text/names.ts';
import { ACTION_TEXTS, CAUSE_NAMES, OBSTACLES } from '../../../campaign/text/terms.ts';
import { ACTION_RULES } from '../../../reference/campaign-links.ts';
import { recruit } from '../../../rules/crews/check.ts';
import { armsOf } from '../../../rules/crews/profile.ts';
import { testOdds } from '../../../rules/odds/test-odds.ts';
import { CREW_WORDS, modName } from '../../../text/crews.ts';
import { gainName } from '../../../text/names.ts';
import { MemberPerks, MemberSpecial, MemberWeapons } from '../../crews/parts.tsx';
import { classIcon } from '../../icons.ts';
import { WeaponLine } from '../../Profile.tsx';
import { useDesk } from '../desk.ts';
import { ACTION_ICONS, STOCK_ICONS } from '../icons.ts';
import { Deed } from '../parts.tsx';
import { ModelCard } from '../sheet/ModelCard.tsx';
import { WholeLine } from '../sheet/Quest.tsx';
import { Choice } from './Choice.tsx';
import { modelFace } from './faces.ts';
import { poolName } from './TypedDice.tsx';
import { STORY } from './text.ts';

interface CardsProps {
  about: About;
  picks: readonly Pick[];
  onPick(pick: Pick): void;
}

function actionText({ state, language }: Reading, action: StoryAction): string {
  return (ACTION_TEXTS[action][state.mode] ?? ACTION_TEXTS[action].reach)[language];
}

function Actions({ about, picks, onPick }: CardsProps): ReactNode {
  const t = useText(STORY);
  const { reading } = useDesk();
  const { language } = reading;
  const sheet = sheetAt(reading, about.crew);
  const own = captiveTable(reading, sheet);
  const all = actionsIn(reading).map((action) => ({
    action,
    pick: picks.find(({ value }) => value === action),
    face: {
      shape: ACTION_ICONS[action],
      title: action === 'captive' && own ? localise(own.name, language) : CAUSE_NAMES[action][language],
    },
  }));
  const closed = all.filter(({ pick }) => !pick);
  return (
    <>
      <div className="fc-choices">
        {all.map(
          ({ action, pick, face }) =>
            pick && (
              <Choice
                key={action}
                face={{
                  ...face,
                  text: actionText(reading, action),
                  badge: isFree(reading, sheet, action) ? t('free') : undefined,
                }}
                onPick={() => onPick(pick)}
              />
            ),
        )}
      </div>
      {closed.length > 0 && <h3 className="label">{t('closed')}</h3>}
      <div className="fc-choices closed">
        {closed.map(({ action, face }) => {
          const obstacle = obstacleTo(reading, sheet, action) ?? 'noActions';
          const rule = obstacle === 'noActions' ? 'FF-STORY-7' : ACTION_RULES[action];
          return <Choice key={action} face={{ ...face, text: OBSTACLES[obstacle][language] }} rule={rule} />;
        })}
      </div>
    </>
  );
}

function QuestLines({ picks, onPick }: CardsProps): ReactNode {
  const t = useText(STORY);
  const { reading } = useDesk();
  return (
    <div className="fc-cards">
      {picks.map((pick) => {
        const line = reading.state.tables.quests.find(({ id }) => id === pick.value);
        if (!line) return null;
        const name = localise(line.name, reading.language);
        return (
          <article key={line.id} className="fc-card" aria-label={name}>
            <header>
              <h3 className="grow">{name}</h3>
              <Deed verb="pick" primary onClick={() => onPick(pick)}>
                {pick.cost ? t('chooseFor', { cost: gainName(reading, 'caps', pick.cost) }) : t('choose')}
              </Deed>
            </header>
            <WholeLine line={line} />
          </article>
        );
      })}
    </div>
  );
}

function Recruits({ picks, onPick }: CardsProps): ReactNode {
  const t = useText(STORY);
  const words = useText(CREW_WORDS);
  const { reading } = useDesk();
  const figures = reading.state.printing;
  return (
    <div className="fc-cards">
      {distinct(picks, ({ value }) => value).map(({ value: id = '', weapons = [] }) => {
        const { name, role } = reading.content.classes.get(id);
        const member = recruit(id, weapons);
        return (
          <article key={id} className="fc-card" aria-label={localise(name, reading.language)}>
            <header>
              <Icon shape={classIcon(id)} />
              <h3 className="grow">{localise(name, reading.language)}</h3>
              <span className="chip">{words(role)}</span>
            </header>
            <MemberSpecial member={member} figures={figures} />
            <MemberPerks member={member} figures={figures} />
            <ul className="fc-rows">
              {picks
                .filter(({ value }) => value === id)
                .map((pick) => (
                  <li key={pick.weapons?.join()}>
                    <div className="grow">
                      <MemberWeapons member={recruit(id, pick.weapons ?? [])} figures={figures} />
                    </div>
                    <Deed verb="pick" primary onClick={() => onPick(pick)}>
                      <span className="unseen">{t('hire', { cost: gainName(reading, 'caps', pick.cost ?? 0) })}</span>
                      <span aria-hidden>
                        <Icon shape={STOCK_ICONS.caps} /> {pick.cost}
                      </span>
                    </Deed>
                  </li>
                ))}
            </ul>
          </article>
        );
      })}
    </div>
  );
}

/** Models of the crew's own, with their stats. */
function Models({ picks, onPick }: CardsProps): ReactNode {
  const t = useText(STORY);
  const { reading } = useDesk();
  return (
    <div className="fc-cards">
      {picks.map((pick) => (
        <ModelCard key={pick.model} model={locate(reading, pick.model).model}>
          <MemberWeapons member={locate(reading, pick.model).model} figures={reading.state.printing} />
          <Deed verb="pick" onClick={() => onPick(pick)}>
            {pick.cost === undefined
              ? t('choose')
              : t('train', { cost: gainName(reading, pick.value === 'parts' ? 'parts' : 'xp', pick.cost) })}
          </Deed>
        </ModelCard>
      ))}
    </div>
  );
}

function Modifications({ picks, onPick }: CardsProps): ReactNode {
  const t = useText(STORY);
  const { reading } = useDesk();
  const { content, state, language } = reading;
  return (
    <div className="fc-cards">
      {distinct(picks, ({ model }) => model).map(({ model: id }) => {
        const { model } = locate(reading, id);
        return (
          <ModelCard key={id} model={model}>
            {armsOf(content, model).map((weapon) => (
              <div key={weapon.id} className="stack tight">
                <WeaponLine content={content} weapon={weapon} printing={state.printing} />
                {picks
                  .filter((pick) => pick.model === id && pick.value === weapon.id)
                  .map((pick) => {
                    const { amount: mod = 0, cost = 0 } = pick;
                    const face = {
                      title: modName(content, content.weapons.get(weapon.id), mod, language),
                      badge: `${gainName(reading, 'parts', cost)} · ${t('rating', { rating: weapon.mods[mod]?.rating ?? 0 })}`,
                    };
                    return <Choice key={mod} face={face} onPick={() => onPick(pick)} />;
                  })}
              </div>
            ))}
          </ModelCard>
        );
      })}
    </div>
  );
}

/** The likeliest first. */
function Testers({ about, picks, onPick }: CardsProps): ReactNode {
  const t = useText(STORY);
  const { reading } = useDesk();
  const { language } = reading;
  const errand = about.cause as Errand;
  const testers = picks.map((pick) => {
    const { owner, model } = locate(reading, pick.model);
    const pool = poolFor(reading, model, trialOf(reading, owner, model, errand));
    const { pass, hits } = testOdds(pool);
    return {
      pick,
      pool,
      pass,
      mean: hits.reduce((mean, [many, chance]) => mean.add(chance.mul(many)), new Fraction(0)),
    };
  });
  return (
    <>
      <p className="soft small">{actionText(reading, errand)}</p>
      <div className="fc-choices">
        {testers
          .sort((a, b) => b.mean.compare(a.mean))
          .map(({ pick, pool, pass, mean }) => (
            <Choice
              key={pick.model}
              face={{
                ...modelFace(reading, pick, about),
                badge: t('pass', { chance: percent(pass, language) }),
                text: poolName(reading, pool),
              }}
              onPick={() => onPick(pick)}
            >
              <span className="chance-bar good" data-tip={t('exactly', { fraction: pass.toFraction() })}>
                <span style={{ width: `${pass.valueOf() * 100}%` }} />
              </span>
              <span className="soft">{t('meanHits', { hits: decimal(mean, language) })}</span>
            </Choice>
          ))}
      </div>
    </>
  );
}

/** The topics whose options need more than a plain card. */
export const CARDS: Partial<Record<Topic, (props: CardsProps) => ReactNode>> = {
  ...{ action: Actions, questLine: QuestLines, recruit: Recruits, modify: Modifications, tester: Testers },
  ...{ train: Models, freeUpgrade: Models, heir: Models },
};
