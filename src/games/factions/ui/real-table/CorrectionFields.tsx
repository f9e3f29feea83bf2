import type { ReactNode } from 'react';
import { countOf, distinct } from '../../../../engine/lists.ts';
import { localise } from '../../../../text/phrases.ts';
import { useText } from '../../../../ui/preferences.ts';
import { differing } from '../../../../ui/real-table/draft.ts';
import { Stepper } from '../../../../ui/real-table/Stepper.tsx';
import { Toggles } from '../../../../ui/real-table/Toggles.tsx';
import { Segments } from '../../../../ui/Segments.tsx';
import { Toggle } from '../../../../ui/Toggle.tsx';
import { isBetweenActions, isBetweenTurns } from '../../real-table/asking-again.ts';
import { mostHarmOf } from '../../real-table/correct.ts';
import { type Correction, type CorrectionOf, MOST_TOKENS, STATUSES } from '../../real-table/shapes.ts';
import { FIELDS } from '../../real-table/words.ts';
import { DOSE_LIMIT } from '../../rules/crews/profile.ts';
import { SIDES, Side } from '../../rules/fields.ts';
import { EXHAUSTED, enemiesOf, engagedWith, idsOf, modelAt, partyOf, tokensOf } from '../../rules/models.ts';
import { ploysFor } from '../../rules/preparation/prepare.ts';
import type { Effect } from '../../rules/state.ts';
import { colourName, sideName, sourceName } from '../../text/names.ts';
import { useTable } from '../table-context.ts';
import { PieceToggles } from './parts.tsx';
import { COMPANION } from './text.ts';

const MOST_STOCK = 9999;
const MOST_MARKS = 99;

interface Props<Of extends Correction['of']> {
  draft: CorrectionOf<Of>;
  /** Given all that the correction now sets. */
  onSet(set: CorrectionOf<Of>['set']): void;
}

/** The values as the draft has them, and a way to change them that keeps only what differs from the game's. */
function editing<Set extends object, Now extends Set>(now: Now, set: Set, onSet: (set: Set) => void) {
  const change = (changed: Set) => onSet(differing({ ...set, ...changed }, now));
  return [{ ...now, ...set } as Now, change] as const;
}

function sourcesOf(effects: readonly Effect[]): string[] {
  return distinct(effects.map(({ source }) => source));
}

function ModelFields({ draft, onSet }: Props<'model'>): ReactNode {
  const seated = useTable();
  const t = useText(FIELDS);
  const model = modelAt(seated, draft.model);
  const { fatigue, harm, injuries, health } = model;
  const status = STATUSES.find((each) => each === model.status);
  const now = { status, fatigue, harm, injuries, engaged: idsOf(engagedWith(seated, model)), ends: [] as string[] };
  const [shown, change] = editing(now, draft.set, onSet);
  const stands = shown.status === 'in-play';
  const isFree = isBetweenActions(seated.state);
  return (
    <>
      {isFree && (
        <div className="ft-statuses">
          <Segments<string>
            name={t('status')}
            value={shown.status ?? ''}
            options={STATUSES.map((value) => ({ value, label: t(value) }))}
            onChange={(value) =>
              change({
                status: STATUSES.find((each) => each === value),
                engaged: now.engaged,
                injuries: value === 'in-play' ? Math.min(shown.injuries, health - 1) : injuries,
              })
            }
          />
        </div>
      )}
      <Stepper
        name={t('fatigue')}
        value={shown.fatigue}
        most={EXHAUSTED}
        rule="FF-TURN-2"
        onChange={(value) => change({ fatigue: value })}
      />
      <Stepper
        name={t('harm')}
        value={shown.harm}
        most={mostHarmOf(seated, model)}
        rule="FF-DMG-2"
        onChange={(value) => change({ harm: value })}
      />
      <Stepper
        name={t('injuries')}
        value={shown.injuries}
        most={health - Number(stands)}
        rule="FF-DMG-3"
        onChange={(value) => change({ injuries: value })}
      />
      {isFree && stands && (
        <PieceToggles
          name={t('engaged')}
          pieces={idsOf(enemiesOf(seated, model.side))}
          chosen={shown.engaged}
          onChange={(engaged) => change({ engaged })}
        />
      )}
      {isFree && (model.made.length > 0 || model.weapons.some(({ fired }) => fired > 0)) && (
        <Toggle on={!!draft.set.ready} onChange={(on) => change({ ready: on || undefined })}>
          {t('ready')}
        </Toggle>
      )}
      <Toggles
        name={t('ends')}
        label={(source) => sourceName(seated, source)}
        among={sourcesOf(seated.state.effects.filter((effect) => effect.model === model.id))}
        chosen={shown.ends}
        onChange={(ends) => change({ ends })}
      />
    </>
  );
}

function Doses({
  chems,
  held,
  onChange,
}: {
  chems: string[];
  held: string[];
  onChange(chems: string[]): void;
}): ReactNode {
  const seated = useTable();
  const t = useText(COMPANION);
  const kinds = distinct([...held, ...chems]);
  const set = (id: string, count: number) =>
    onChange([...chems.filter((each) => each !== id), ...Array<string>(count).fill(id)].sort());
  return (
    <>
      {kinds.map((id) => (
        <Stepper
          key={id}
          name={sourceName(seated, `chems/${id}`)}
          value={countOf(chems, id)}
          most={DOSE_LIMIT}
          rule="FF-CHEM-1"
          onChange={(count) => set(id, count)}
        />
      ))}
      <select aria-label={t('addChem')} value="" onChange={({ target }) => set(target.value, 1)}>
        <option value="">{t('addChem')} …</option>
        {seated.content.chems.all
          .filter(({ id }) => !kinds.includes(id))
          .map(({ id, name }) => (
            <option key={id} value={id}>
              {localise(name, seated.language)}
            </option>
          ))}
      </select>
    </>
  );
}

function CrewFields({ draft, onSet }: Props<'crew'>): ReactNode {
  const seated = useTable();
  const t = useText(FIELDS);
  const words = useText(COMPANION);
  const { side } = draft;
  const { ployTokens, caps, parts, scouting, chems, ploys } = partyOf(seated, side);
  const now = { points: 0, ployTokens, caps, parts, scouting, chems: chems.toSorted(), ploys, ends: [] as string[] };
  const [shown, change] = editing(now, draft.set, onSet);
  return (
    <>
      <Stepper
        name={words('addPoints')}
        value={shown.points}
        least={-MOST_MARKS}
        most={MOST_MARKS}
        onChange={(points) => change({ points })}
      />
      {(['ployTokens', 'caps', 'parts', 'scouting'] as const).map((field) => (
        <Stepper
          key={field}
          name={t(field)}
          value={shown[field]}
          most={field === 'ployTokens' ? MOST_MARKS : MOST_STOCK}
          onChange={(value) => change({ [field]: value })}
        />
      ))}
      <Doses chems={shown.chems} held={now.chems} onChange={(doses) => change({ chems: doses })} />
      <Toggles
        name={t('ploys')}
        label={(id) => sourceName(seated, `ploys/${id}`)}
        among={distinct([...(seated.state.round > 0 ? ploysFor(seated, side) : []), ...ploys])}
        chosen={shown.ploys}
        onChange={(ids) => change({ ploys: ids })}
      />
      <Toggles
        name={t('ends')}
        label={(source) => sourceName(seated, source)}
        among={sourcesOf(seated.state.effects.filter((effect) => effect.model === undefined && effect.side === side))}
        chosen={shown.ends}
        onChange={(ends) => change({ ends })}
      />
    </>
  );
}

function BattleFields({ draft, onSet }: Props<'battle'>): ReactNode {
  const seated = useTable();
  const t = useText(FIELDS);
  const { state } = seated;
  const { round, initiative, passed } = state;
  const tokens = { search: tokensOf(seated, 'search').length, radiation: tokensOf(seated, 'radiation').length };
  const [shown, change] = editing({ round, initiative, passed, turn: state.turn?.side, ...tokens }, draft.set, onSet);
  const sides = SIDES.map((side) => ({ value: `${side}`, label: colourName(seated, side) }));
  const sideField = (field: 'initiative' | 'turn' | 'passed') => (
    <div className="setting">
      {t(field)}
      <Segments
        name={t(field)}
        value={`${shown[field]}`}
        options={field === 'passed' ? [{ value: 'null', label: t('nobody') }, ...sides] : sides}
        onChange={(value) => change({ [field]: Side.safeParse(Number(value)).data ?? null })}
      />
    </div>
  );
  const stepper = (field: 'round' | 'search' | 'radiation', least: number, most: number) =>
    isBetweenActions(state) && (
      <Stepper
        name={t(field)}
        value={shown[field]}
        least={least}
        most={most}
        rule={field === 'round' ? 'FF-TURN-1' : undefined}
        onChange={(value) => change({ [field]: value })}
      />
    );
  return (
    <>
      <p className="soft small">
        {SIDES.map((side) => `${colourName(seated, side)}: ${sideName(seated, side)}`).join(' · ')}
      </p>
      {stepper('round', 1, state.rounds)}
      {sideField('initiative')}
      {isBetweenTurns(state) && sideField('turn')}
      {isBetweenTurns(state) && sideField('passed')}
      {stepper('search', 0, MOST_TOKENS)}
      {stepper('radiation', 0, MOST_TOKENS)}
      <Toggle on={!!draft.set.remeasure} onChange={(on) => change({ remeasure: on || undefined })}>
        {t('remeasure')}
      </Toggle>
    </>
  );
}

/** The values of whatever is being corrected. */
export function CorrectionFields({
  draft,
  onChange,
}: {
  draft: Correction;
  onChange(draft: Correction): void;
}): ReactNode {
  const t = useText(FIELDS);
  if (draft.of === 'model') return <ModelFields draft={draft} onSet={(set) => onChange({ ...draft, set })} />;
  if (draft.of === 'crew') return <CrewFields draft={draft} onSet={(set) => onChange({ ...draft, set })} />;
  if (draft.of === 'battle') return <BattleFields draft={draft} onSet={(set) => onChange({ ...draft, set })} />;
  return (
    <Stepper
      name={t('markers')}
      value={draft.set.markers}
      most={MOST_MARKS}
      onChange={(markers) => onChange({ ...draft, set: { markers } })}
    />
  );
}
