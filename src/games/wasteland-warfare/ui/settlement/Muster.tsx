import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { same } from '../../../../engine/json.ts';
import { listOf } from '../../../../text/phrases.ts';
import { Verdict } from '../../../../ui/lists/parts.tsx';
import { useText } from '../../../../ui/preferences.ts';
import type { Force } from '../../content/force.ts';
import { ref } from '../../rules/fields.ts';
import { itemsIn } from '../../settlement/goods.ts';
import { checkMuster, issueTo, recruit, standardKit } from '../../settlement/muster.ts';
import { nameOf } from '../../text/names.ts';
import { type Armoury, ArmouryContext } from '../forces/armoury.ts';
import { Budget } from '../forces/Budget.tsx';
import { Squads } from '../forces/Squads.tsx';
import { LimitField } from '../forces/Terms.tsx';
import { type Seated, useSettlement } from './context.tsx';
import { Sheet } from './Sheet.tsx';
import { MUSTER } from './text.ts';

function armouryOf(seated: Seated): Armoury {
  const { state, content } = seated;
  return {
    scarce: true,
    offers: (unit, { id, kind }) =>
      (kind === 'leader' && (state.leader?.card ?? id) === id) ||
      kind === 'heroic' ||
      [...standardKit(content, unit), ...itemsIn(state.stores)].includes(id) ||
      state.perks.some((perk) => perk.unit === unit && perk.card === id),
    recruit: (unit) => recruit(seated, unit),
    check: (force) => checkMuster(seated, force),
  };
}

/** The items that the Stores have admitted and that no unit has yet. */
export function spareItems(seated: Seated): string {
  const names = issueTo(seated, seated.state.force).spare.map((id) => nameOf(seated, ref('cards', id)));
  return listOf(names, seated.language);
}

export function Spare(): ReactNode {
  const t = useText(MUSTER);
  const cards = spareItems(useSettlement());
  return cards && <p className="ww-spare small">{t('spare', { cards })}</p>;
}

/** The force as it is being edited. The host takes one answer at a time, so a quick second edit waits for the first. */
function useDraft({ state, table, answer }: Seated): [Force, (force: Force) => void] {
  const [draft, setDraft] = useState<Force>();
  const prompt = table.prompt?.id;
  const submit = useEffectEvent((force: Force) =>
    same(force, state.force) ? setDraft(undefined) : answer({ do: 'force', force }),
  );
  useEffect(() => {
    if (draft && prompt !== undefined) submit(draft);
  }, [draft, prompt]);
  return [draft ?? state.force, setDraft];
}

export function Muster(): ReactNode {
  const seated = useSettlement();
  const t = useText(MUSTER);
  const [force, edit] = useDraft(seated);
  const breaches = checkMuster(seated, force);
  return (
    <Sheet name={t('force')}>
      <p className="soft small">{t('forceNote')}</p>
      <LimitField force={force} onChange={(fields) => edit({ ...force, ...fields })} />
      <div className="list-bar">
        <Budget force={force} />
        <Verdict breaches={breaches} />
      </div>
      <Spare />
      <ArmouryContext value={armouryOf(seated)}>
        <Squads force={force} breaches={breaches} onChange={edit} />
      </ArmouryContext>
    </Sheet>
  );
}
