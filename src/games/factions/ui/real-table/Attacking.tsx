import { type ReactNode, useId, useMemo, useState } from 'react';
import { same } from '../../../../engine/json.ts';
import { Action } from '../../../../ui/Action.tsx';
import { Chance } from '../../../../ui/Chance.tsx';
import { useText } from '../../../../ui/preferences.ts';
import { Bar } from '../../../../ui/real-table/Bar.tsx';
import { RuleMark } from '../../../../ui/rules/links.tsx';
import { type Measured, withMeasured } from '../../real-table/answers.ts';
import { type AttackDraft, type AttackWish, draftAttack } from '../../real-table/drafts.ts';
import { AIM } from '../../rules/fields.ts';
import { isRanged } from '../../rules/figures.ts';
import type { Attack } from '../../rules/options.ts';
import { refused } from '../../rules/problems.ts';
import { fact, IN_COVER, WIDE_OPEN } from '../../rules/space/fact.ts';
import { recalled } from '../../rules/space/facts.ts';
import { pieceName, sourceName } from '../../text/names.ts';
import { Arming, Boosts } from '../bar/Extras.tsx';
import { Fates } from '../board/AttackSheet.tsx';
import { MARKS } from '../board/marks.ts';
import { BOARD } from '../board/text.ts';
import { WeaponLine } from '../Profile.tsx';
import { PoolView } from '../panels/PoolView.tsx';
import { useTable } from '../table-context.ts';
import { useCompanion } from './context.ts';
import { FactFields } from './Facts.tsx';
import { FACTS } from './fact-words.ts';
import { Asking, BackButton, PieceToggles } from './parts.tsx';
import { COMPANION } from './text.ts';

interface Props {
  option: Attack;
  draft: AttackDraft;
  wish: AttackWish;
  onChange(change: Partial<AttackWish>): void;
}

/** Range and cover are one grid, so that any shot is one tap. Anything else that counts follows as a question. */
function Measures({ option: { model, target }, draft: { facts, bands }, wish, onChange }: Props): ReactNode {
  const t = useText(FACTS);
  const group = useId();
  const measure = (changed: Measured) => onChange({ measured: withMeasured(wish.measured, changed) });
  const gapOf = (inches: number) => fact('within', model, target, inches);
  const sight = fact('view', model, target);
  const own = [sight, ...bands.map(gapOf)];
  const band = bands.find((inches) => recalled(facts, gapOf(inches)));
  const cover = target === AIM ? undefined : recalled(facts, sight);
  const covers = cover === undefined ? [cover] : [IN_COVER, WIDE_OPEN];
  const cell = (inches: number | undefined, view: number | undefined) => {
    const gaps = bands.map((each): Measured[number] => [gapOf(each), Number(inches !== undefined && inches <= each)]);
    return (
      <label key={`${inches} ${view}`}>
        <input
          type="radio"
          name={group}
          checked={inches === band && view === cover}
          onChange={() => measure(view === undefined ? gaps : [...gaps, [sight, view]])}
        />
        <span>
          {inches === undefined ? t('beyond', { inches: Math.max(...bands) }) : t('inRange', { inches })}
          {view !== undefined && `, ${t(view === WIDE_OPEN ? 'wideOpen' : 'inCover')}`}
        </span>
      </label>
    );
  };
  return (
    <>
      {bands.length > 0 && (
        <div
          className="segments ft-measures"
          data-row={cover === undefined}
          role="radiogroup"
          aria-label={t('rangeAndCover')}
        >
          {[...bands, undefined].flatMap((inches) => covers.map((view) => cell(inches, view)))}
        </div>
      )}
      <FactFields
        facts={facts.filter(([asked]) => bands.length === 0 || !own.some((each) => same(each, asked)))}
        onChange={measure}
      />
    </>
  );
}

function Additions({ option, draft: { boosts, support }, wish, onChange }: Props): ReactNode {
  const seated = useTable();
  const t = useText(COMPANION);
  const board = useText(BOARD);
  const supporters = wish.supporters.filter((id) => support.models.includes(id));
  const most = Math.min(support.most, support.models.length);
  return (
    <>
      <div className="row ft-extras">
        <Boosts
          uses={boosts}
          taken={boosts.filter((use) => wish.boosts.some((each) => same(each, use)))}
          onChange={(taken) => onChange({ boosts: taken })}
        />
        <Arming ploy="lucky-break" />
      </div>
      {most > 0 && (
        <div className="stack tight">
          <PieceToggles
            name={board('supporters', { count: supporters.length, most })}
            pieces={support.models}
            chosen={supporters}
            onChange={(chosen) => onChange({ supporters: chosen.slice(-most) })}
          />
          <p className="soft small">
            {t('supportHint', { inches: support.inches, model: pieceName(seated, option.model) })}
          </p>
        </div>
      )}
    </>
  );
}

/** One attack: what it depends on, the pool to pick up, and the odds. Its boosts are switched on at first. */
export function Attacking({ option: given, onBack }: { option: Attack; onBack(): void }): ReactNode {
  const seated = useTable();
  const t = useText(COMPANION);
  const board = useText(BOARD);
  const { answer } = useCompanion();
  const { state, content, language } = seated;
  const [{ boosts, option }] = useState(() => {
    const { boosts = [], ...option } = given;
    return { boosts, option };
  });
  const [wish, setWish] = useState<AttackWish>({ boosts, supporters: [], measured: [] });
  const draft = useMemo(() => draftAttack({ state, content }, option, wish), [state, content, option, wish]);
  const { odds } = draft;
  const refusal = draft.refusal && refused(content, draft.refusal);
  const parts = { option, draft, wish, onChange: (change: Partial<AttackWish>) => setWish({ ...wish, ...change }) };
  const shoots = isRanged(odds?.weapon);
  const names = { model: pieceName(seated, option.model), other: pieceName(seated, option.target) };
  return (
    <>
      <Asking>{t(option.target === AIM ? 'aims' : 'attacks', names)}</Asking>
      <Measures {...parts} />
      {refusal && (
        <p className="bad">
          {refusal.explain(language)}
          <RuleMark rule={refusal.rule} />
        </p>
      )}
      {odds && !refusal && (
        <section className="paper ft-paper stack tight">
          <WeaponLine focusable content={content} weapon={odds.weapon} printing={state.printing} />
          <PoolView reading={seated} pool={odds.pool} />
          {odds.nerve && (
            <Chance name={board('dares', { source: sourceName(seated, odds.nerve.source) })} chance={odds.nerve.pass} />
          )}
          <Fates order={option} odds={odds} />
        </section>
      )}
      <Additions {...parts} />
      <Bar>
        <BackButton onClick={onBack} />
        <Action
          verb="attack"
          primary
          shape={shoots ? MARKS.fire : MARKS.brawl}
          refusal={refusal?.explain(language)}
          rule={refusal?.rule}
          onClick={() => answer(draft.answer)}
        >
          {board(shoots ? 'fire' : 'brawl')}
        </Action>
      </Bar>
    </>
  );
}
