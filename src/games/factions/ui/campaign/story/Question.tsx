import type { ReactNode } from 'react';
import { type Phrasebook, translator } from '../../../../../text/phrases.ts';
import { useText } from '../../../../../ui/preferences.ts';
import { RuleMark } from '../../../../../ui/rules/links.tsx';
import { captiveTable } from '../../../campaign/rules/actions/captives.ts';
import { findModel, sheetAt } from '../../../campaign/rules/crews.ts';
import { type About, DONE, type Option, type Pick, type Topic } from '../../../campaign/rules/options.ts';
import type { Sheet } from '../../../campaign/rules/sheet.ts';
import type { DieTable } from '../../../campaign/tables/schema.ts';
import { crewName, type Reading, tableName, whoName } from '../../../campaign/text/names.ts';
import { ACTION_TEXTS, CAUSE_NAMES, FACILITIES } from '../../../campaign/text/terms.ts';
import { ruleOfQuestion } from '../../../reference/campaign-links.ts';
import { keywordText } from '../../../text/crews.ts';
import { Faces } from '../../panels/Dice.tsx';
import type { Asked } from '../agenda.ts';
import { useDesk } from '../desk.ts';
import { Deed } from '../parts.tsx';
import { ModelCard } from '../sheet/ModelCard.tsx';
import { DieRows } from '../tables/DieRows.tsx';
import { WORDS } from '../text.ts';
import { Bargain, offerName } from './Bargain.tsx';
import { CARDS } from './Cards.tsx';
import { Choice } from './Choice.tsx';
import { FACES } from './faces.ts';
import { TypedDice } from './TypedDice.tsx';
import { QUESTIONS, STORY } from './text.ts';

/** The questions' phrases, as `topic.part`. */
const WORDINGS: Phrasebook = Object.fromEntries(
  Object.entries(QUESTIONS).flatMap(([topic, wording]) =>
    Object.entries(wording).map(([part, phrase]) => [`${topic}.${part}`, phrase]),
  ),
);

/** The table that the answer is read on, or leads to. */
function tableFor(reading: Reading, { topic, table, crew }: About): DieTable | undefined {
  const deciding: readonly Topic[] = ['captive', 'collect', 'accept'];
  if (deciding.includes(topic)) return captiveTable(reading, sheetAt(reading, crew));
  if (topic === 'die' || topic === 'upgrade') return undefined;
  return reading.state.tables.dice.find(({ id }) => id === (topic === 'moreDice' ? 'facilities' : table));
}

function hintFor(reading: Reading, { topic, offer }: About): string | undefined {
  const { content, state, language } = reading;
  if (offer) return offerName(reading, offer);
  if (topic === 'hydra') return keywordText({ term: content.chems.get('hydra') }, language, state.printing);
  if (topic === 'foodStore') return FACILITIES['food-store'].text[language];
  if (topic === 'offer') return ACTION_TEXTS.negotiate.reach[language];
  if (topic === 'perk' && state.mode === 'reach') return STORY.perkBonus[language];
  return QUESTIONS[topic].hint?.[language];
}

function PlainCards({
  about,
  picks,
  onPick,
}: {
  about: About;
  picks: readonly Pick[];
  onPick(pick: Pick): void;
}): ReactNode {
  const { reading } = useDesk();
  const describe = FACES[about.topic];
  if (!describe) return null;
  const isFresh = ({ value = '' }: Pick) =>
    about.topic === 'perk' && reading.content.perks.get(value).requisite?.stat === about.value;
  return (
    <div className="fc-choices">
      {picks
        .toSorted((a, b) => Number(isFresh(b)) - Number(isFresh(a)))
        .map((pick) => (
          <Choice key={JSON.stringify(pick)} face={describe(reading, pick, about)} onPick={() => onPick(pick)} />
        ))}
    </div>
  );
}

interface Props {
  /** Whose Story Phase it is. */
  teller: Sheet;
  asked: Asked;
  onAnswer(option: Option): void;
}

export function Question({ teller, asked: { about, options }, onAnswer }: Props): ReactNode {
  const t = useText(STORY);
  const words = useText(WORDS);
  const { reading } = useDesk();
  const { language } = reading;
  const { topic, crew, amount = 0, cause, faces, table: rolledOn } = about;
  const picks = options.filter((option) => option.do === 'pick');
  const [first] = picks;
  const model = findModel(reading, about.model ?? -1);
  const who = model ?? about.who;
  const say = (part: 'ask' | 'yes' | 'no') =>
    translator(WORDINGS, language)(`${topic}.${part}`, {
      ...{ amount, cost: first?.cost ?? 0, dice: t('diceCount', { count: amount }) },
      ...{ who: who ? whoName(reading, who) : '', other: crewName(reading, about.other) },
      cause: topic === 'dice' && rolledOn ? tableName(reading, rolledOn) : cause ? CAUSE_NAMES[cause][language] : '',
    });
  const { yes, no } = QUESTIONS[topic];
  const Cards = CARDS[topic] ?? PlainCards;
  const table = tableFor(reading, about);
  const hint = hintFor(reading, about);
  const notes = [
    crew !== teller.id && t('phaseOf', { crew: teller.name }),
    crew !== teller.id && t('decides', { crew: crewName(reading, crew) }),
    topic === 'action' && t('actionsLeft', { count: amount }),
    about.who && whoName(reading, about.who),
    cause === 'gunNut' && CAUSE_NAMES[cause][language],
  ].filter(Boolean);
  const done = options.some((option) => option.do === 'done') && (
    <Deed verb="done" onClick={() => onAnswer(DONE)}>
      {no ? say('no') : words('cancel')}
    </Deed>
  );
  return (
    <section className="fc-question paper" aria-label={say('ask')} data-topic={topic}>
      <header>
        <div className="grow">
          {notes.length > 0 && <p className="label">{notes.join(' · ')}</p>}
          <h2>{say('ask')}</h2>
          <RuleMark rule={ruleOfQuestion(about, reading.state.mode)} />
        </div>
        {!yes && topic !== 'dice' && done}
      </header>
      {hint && <p className="small">{hint}</p>}
      <div className={yes ? 'stack' : 'fc-answers'}>
        <div className="stack">
          {faces && topic !== 'die' && topic !== 'upgrade' && <Faces faces={faces} />}
          {topic === 'dice' && <TypedDice about={about} onFaces={(shown) => onAnswer({ do: 'faces', faces: shown })} />}
          {topic === 'offer' && (
            <Bargain sheet={sheetAt(reading, crew)} onOffer={(offer) => onAnswer({ do: 'offer', offer })} />
          )}
          {topic === 'dice' && <p>{done}</p>}
          <Cards about={about} picks={picks} onPick={onAnswer} />
          {yes && first && (
            <div className="row">
              <Deed verb="pick" primary onClick={() => onAnswer(first)}>
                {say('yes')}
              </Deed>
              {done}
            </div>
          )}
        </div>
        {(model || table) && (
          <div className="fc-cards">
            {model && <ModelCard model={model} />}
            {table && (
              <div className="fc-card">
                <h3>{tableName(reading, table.id)}</h3>
                <DieRows table={table} faces={faces} />
              </div>
            )}
          </div>
        )}
      </div>
    </section>
  );
}
