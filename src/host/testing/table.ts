import type { Shapes } from '../../engine/game.ts';
import { seeded } from '../../engine/random.ts';
import type { Snapshot, TroubleKind, Update } from '../connection.ts';
import { botOf, type Edition } from '../edition.ts';
import { Match, type Surroundings } from '../match.ts';
import { openSave, parseSaveText } from '../open-save.ts';
import { patched } from '../patch.ts';
import type { Save } from '../save.ts';

/** Lets a match do all that it can do by itself. */
export function settle(): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve));
}

export async function reopened<G extends Shapes>(edition: Edition<G>, save: Save<G>): Promise<Save<G>> {
  return (await openSave(parseSaveText(JSON.stringify(save)), async () => edition as Edition)).save;
}

/** A match, with a screen that knows only what it is sent, and a disk that takes only the records that are new. */
export async function sitDown<G extends Shapes>(edition: Edition<G>, save: Save<G>) {
  const disk = { save: structuredClone(save) };
  const working: Surroundings<G> = {
    async store(next, kept) {
      const records = [...disk.save.records.slice(0, kept), ...structuredClone(next.records.slice(kept))];
      disk.save = { ...structuredClone({ ...next, records: [] }), records };
    },
    think: async ({ bot, view, prompt, seed }) => botOf(edition, bot)(view, prompt, seeded(seed)),
  };
  const surroundings = { ...working };
  const match = new Match(edition.game, save, surroundings);
  const updates: Update<G>[] = [];
  const troubles = new Map<TroubleKind, unknown>();
  const screen: Snapshot<G> = await match.join({
    update(update) {
      const { patch, logKept, entries, ...status } = update;
      updates.push(update);
      Object.assign(screen, status, {
        view: patched(screen.view, patch),
        log: [...screen.log.slice(0, logKept), ...entries],
      });
    },
    trouble: (kind, error) => void (error === null ? troubles.delete(kind) : troubles.set(kind, error)),
  });
  await settle();

  async function choose(...answers: G['option'][]): Promise<void> {
    for (const answer of answers) {
      await match.answer({ prompt: screen.prompt?.id ?? -1, answer });
      await settle();
    }
  }
  return { match, screen, updates, troubles, disk, surroundings, working, choose };
}
