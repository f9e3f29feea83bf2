import { type ReactNode, use, useMemo, useState } from 'react';
import { same } from '../../../engine/json.ts';
import { at, lowest } from '../../../engine/lists.ts';
import type { Breach } from '../../../text/breaches.ts';
import { PacksContext } from '../../packs/context.ts';
import { usePreferences, useText } from '../../preferences.ts';
import { Segments } from '../../Segments.tsx';
import { type EditorProps, type NamedList, nameOfList } from '../kind.ts';
import { Breaches } from '../parts.tsx';
import { useLists } from '../store.ts';
import { Result } from './Result.tsx';
import { TRIAL } from './text.ts';
import { type Bout, TRIAL_BOTS } from './trial.ts';
import { useRun } from './use-run.ts';
import './trial.css';

/** Twelve battles give each list both sides of six scenarios. */
const LENGTHS = ['12', '48', '192'];

function Refusal({ reason, breaches }: { reason: string; breaches: readonly Breach[] }): ReactNode {
  return (
    <div className="stack tight" role="alert">
      <p>{reason}</p>
      <Breaches breaches={breaches} />
    </div>
  );
}

function Form<List extends NamedList>({ kind, id, list }: EditorProps<List>): ReactNode {
  const { trial } = kind;
  const t = useText(TRIAL);
  const words = useText(kind.words);
  const { language } = usePreferences();
  const packs = use(PacksContext);
  const { run, start, stop, forget } = useRun(kind.game, packs);
  const yours = useLists(kind.store).lists.filter((each) => each.id !== id);
  const ready = useMemo(() => kind.readyMade(language), [kind, language]);
  const editions = trial.editions?.(language);
  const [edition, setEdition] = useState(editions?.[0]?.value);
  const [length, setLength] = useState(at(LENGTHS, 1));
  const [bot, setBot] = useState<(typeof TRIAL_BOTS)[number]>(TRIAL_BOTS[0]);
  const [picked, setPicked] = useState<string>();
  const nearest = useMemo(() => {
    const others = ready.filter((each) => !same({ ...each.list, name: '' }, { ...list, name: '' }));
    return lowest(others, (each) => Math.abs(kind.cost(each.list) - kind.cost(list)))[0] ?? at(ready, 0);
  }, [kind, ready, list]);
  const rival = [...yours, ...ready].find((each) => each.id === picked) ?? nearest;

  const bout = useMemo<Bout<List>>(
    () => ({ lists: [list, rival.list], packs, edition, bot }),
    [list, rival, packs, edition, bot],
  );
  const refusal = useMemo(() => {
    const illegal = kind.check(bout.lists[1]);
    if (illegal.length > 0) return { reason: 'rivalIllegal', breaches: illegal } as const;
    const breaches = trial.obstacles(bout);
    return breaches.length > 0 ? ({ reason: 'mismatched', breaches } as const) : undefined;
  }, [kind, trial, bout]);
  // A result must not stand under choices that it was not played with.
  const choosing = (set: (value: string) => void) => (value: string) => {
    forget();
    set(value);
  };
  const segments = (
    name: string,
    value: string,
    options: { value: string; label: string }[],
    set: (value: string) => void,
  ) => (
    <fieldset>
      <legend className="label">{name}</legend>
      <Segments {...{ name, value, options }} onChange={choosing(set)} />
    </fieldset>
  );
  const group = (label: string, rivals: readonly { id: string; list: List }[]) =>
    rivals.length > 0 && (
      <optgroup label={label}>
        {rivals.map((each) => (
          <option key={each.id} value={each.id}>
            {nameOfList(kind, each.list, language)} ({kind.cost(each.list)})
          </option>
        ))}
      </optgroup>
    );

  return (
    <>
      <p className="soft small">{t('method')}</p>
      <fieldset className="stack tight trial-choices" disabled={run?.isRunning}>
        <label className="stack tight">
          <span className="label">{t('rival')}</span>
          <select value={rival.id} onChange={({ target }) => choosing(setPicked)(target.value)}>
            {group(words('yours'), yours)}
            {group(words('ready'), ready)}
          </select>
        </label>
        <p className="soft small">{t('costs', { own: kind.cost(list), other: kind.cost(rival.list) })}</p>
        <div className="row">
          {segments(
            t('battles'),
            length,
            LENGTHS.map((value) => ({ value, label: value })),
            setLength,
          )}
          {trial.hasStrongBot &&
            segments(
              t('bot'),
              bot,
              TRIAL_BOTS.map((value) => ({ value, label: t(`bot.${value}`) })),
              (value) => setBot(value === 'strong' ? value : 'normal'),
            )}
          {editions && edition && segments(t('edition'), edition, editions, setEdition)}
        </div>
      </fieldset>
      {refusal && <Refusal reason={t(refusal.reason)} breaches={refusal.breaches} />}
      <button
        type="button"
        className={run?.isRunning ? 'button' : 'button primary'}
        disabled={!!refusal && !run?.isRunning}
        onClick={() => (run?.isRunning ? stop() : void start(Number(length), trial.lineups(bout)))}
      >
        {t(run?.isRunning ? 'stop' : 'start')}
      </button>
      {run && <Result run={run} />}
    </>
  );
}

/** Plays a list against another, bot against bot. */
export function TrialForm<List extends NamedList>(props: EditorProps<List>): ReactNode {
  const t = useText(TRIAL);
  const breaches = props.kind.check(props.list);
  return breaches.length > 0 ? <Refusal reason={t('ownIllegal')} breaches={breaches} /> : <Form {...props} />;
}
