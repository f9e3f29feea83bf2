import { Fragment, type ReactNode, useMemo } from 'react';
import { localise, type PhraseKey } from '../../../../text/phrases.ts';
import { CardField, CardsField, CheckField, CountField, Group } from '../../../../ui/odds/Fields.tsx';
import { binder } from '../../../../ui/odds/question.ts';
import { usePreferences, useText } from '../../../../ui/preferences.ts';
import { MATCHUP_LIMITS } from '../../rules/odds/matchup.ts';
import { modName } from '../../text/crews.ts';
import { useContent } from '../collection/content.ts';
import { choicesIn, MOST_PERKS, type Question, SLOTS } from './question.ts';
import { TEXT } from './text.ts';

interface Props {
  question: Question;
  ask(change: Partial<Question>): void;
}

function Weapons({ question, ask }: Props): ReactNode {
  const content = useContent();
  const choices = useMemo(() => choicesIn(content), [content]);
  const t = useText(TEXT);
  const { language } = usePreferences();
  return SLOTS.slice(0, question.second || question.third ? 3 : 2).map(([slot, fitted]) => {
    const weapon = content.weapons.find(question[slot]);
    return (
      <Fragment key={slot}>
        <CardField
          label={t(slot)}
          value={question[slot]}
          onChange={(id) => ask({ [slot]: id, [fitted]: [] })}
          cards={choices.weapons}
          optional={slot !== 'weapon'}
        />
        {weapon && weapon.mods.length > 0 && (
          <CardsField
            label={t('mods', { weapon: localise(weapon.name, language) })}
            value={question[fitted]}
            onChange={(mods) => ask({ [fitted]: mods })}
            cards={weapon.mods.map((_, mod) => ({
              id: `${mod}`,
              name: { en: modName(content, weapon, mod, language) },
            }))}
          />
        )}
      </Fragment>
    );
  });
}

export function Form({ question, ask }: Props): ReactNode {
  const content = useContent();
  const choices = useMemo(() => choicesIn(content), [content]);
  const t = useText(TEXT);
  const bound = binder(question, ask, (name: PhraseKey<typeof TEXT>) => t(name));
  const counts = (...names: (keyof typeof MATCHUP_LIMITS)[]) =>
    names.map((name) => <CountField key={name} {...bound(name)} most={MATCHUP_LIMITS[name]} />);
  const weapons = SLOTS.flatMap(([slot]) => content.weapons.find(question[slot]) ?? []);
  const perks = [...content.classes.get(question.attacker).perks, ...question.perks];
  return (
    <>
      <Group title={t('attacker')}>
        <CardField {...bound('attacker')} label={t('attackerClass')} cards={choices.classes} />
        <CardsField {...bound('perks')} cards={choices.perks} most={MOST_PERKS} />
        <CardsField {...bound('chems')} cards={choices.chems} />
        <div className="row odds-checks">
          <CheckField {...bound('aim')} />
          <CheckField {...bound('moved')} />
          {perks.includes('trigonometry') && <CheckField {...bound('above')} />}
          {(perks.includes('try-outs') || question.led) && <CheckField {...bound('led')} />}
          {(perks.includes('atoms-glow') || question.irradiated) && <CheckField {...bound('irradiated')} />}
        </div>
      </Group>
      <Group title={t('weapons')}>
        <Weapons question={question} ask={ask} />
        {weapons.some(({ modes }) => modes.some(({ area }) => area)) && <CheckField {...bound('burst')} />}
      </Group>
      <Group title={t('target')}>
        <CardField {...bound('target')} label={t('targetClass')} cards={choices.classes} />
        {counts('harm', 'injuries')}
        <CardsField {...bound('targetPerks')} cards={choices.defences} most={MOST_PERKS} />
        {counts('inches', 'supporters')}
        <div className="row odds-checks">
          <CheckField {...bound('wideOpen')} />
        </div>
      </Group>
    </>
  );
}
