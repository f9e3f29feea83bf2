import { distinct } from '../../../engine/lists.ts';
import { HOST } from '../../../host/online/protocol.ts';
import { hostProblem } from '../../../host/problems.ts';
import type { Draft } from '../draft.ts';
import { stateAt } from '../past.ts';
import type { Logged } from '../position.ts';
import { tableProblem } from '../problems.ts';
import { heldBy, nameOf, openBattles, type Scene, stageOf } from '../scene.ts';
import type { Asking, RequestTo } from './asking.ts';

/** The place in the log of the decision that this member could take back, or -1. */
export function undoable(scene: Scene, log: readonly Logged[], member: number | null): number {
  const playing = heldBy(scene.roster, member).length > 0 || (member === HOST && scene.edition.sharing);
  return playing && stageOf(scene) === 'playing' ? log.findLastIndex((logged) => logged.member === member) : -1;
}

/** Free until a roll, a reveal or another's decision. A battle that has its table has had those there. */
function isFree(draft: Draft, undone: readonly Logged[], earlier: object): boolean {
  const { edition, roster } = draft;
  if (undone.slice(1).some(({ by }) => by !== 'habit')) return false;
  if (edition.game.reveals?.(earlier, draft.state)) return false;
  return openBattles({ edition, roster, state: earlier }).length >= openBattles(draft).length;
}

/** All other players; in a shared game the organiser and those whose decisions would go. Bots always agree. */
function concerned({ edition, roster }: Draft, undone: readonly Logged[], member: number): number[] {
  const present = (each: number) => each === HOST || roster.holders.includes(each);
  const members = edition.sharing
    ? [HOST, ...undone.flatMap((logged) => logged.member ?? []).filter(present)]
    : roster.holders.flatMap((holder) => holder ?? []);
  return distinct(members).filter((each) => each !== member);
}

async function takeBack({ draft, history }: Asking, member: number, agreed: boolean): Promise<void> {
  const { log, beforeDecisions } = draft.position;
  const kept = undoable(draft, log, member);
  if (kept < 0) throw hostProblem('nothingToUndo');
  const earlier = beforeDecisions.get(kept) ?? stateAt(await history(), kept);
  const free = isFree(draft, log.slice(kept), earlier);
  const waiting = free || agreed ? [] : concerned(draft, log.slice(kept), member);
  if (waiting.length > 0) {
    draft.roster.undo = { member, waiting };
    return;
  }
  draft.rewind(kept, !free, earlier);
  if (!free) draft.line = { at: draft.at, member, note: 'undid' };
}

export async function undo(asking: Asking): Promise<void> {
  const { draft } = asking;
  const [member, wish] = [draft.asker(), draft.roster.undo];
  draft.checkPlaying();
  if (wish?.member === member) return;
  await takeBack(asking, member, false);
  // Or one player could displace another's wish just before a third agrees to it.
  if (wish && draft.roster.undo) throw tableProblem('otherWish', { name: nameOf(draft.roster, wish.member) });
}

export async function consent(asking: Asking, { agree }: RequestTo<'consent'>): Promise<void> {
  const { draft } = asking;
  const [member, wish] = [draft.asker(), draft.roster.undo];
  if (!wish || !(wish.waiting.includes(member) || (member === wish.member && !agree))) throw tableProblem('noWish');
  wish.waiting = wish.waiting.filter((each) => each !== member);
  if (!agree) {
    draft.roster.undo = null;
    if (member !== wish.member) draft.note('undoDeclined');
  } else if (wish.waiting.length === 0) await takeBack(asking, wish.member, true);
}
