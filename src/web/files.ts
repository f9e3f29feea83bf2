import { loadEdition } from '../games/list.ts';
import { checkSaveSize, openSave, parseSaveText } from '../host/open-save.ts';
import { decodeText } from '../text/decode.ts';
import { download } from '../ui/files.tsx';
import { newId, writeGame } from './storage.ts';

export function exportGame(id: string, save: unknown): void {
  download(`overseer-${id}`, JSON.stringify(save));
}

/** The game gets a new id, so that importing can never replace one that is stored. */
export async function importGame(file: File): Promise<void> {
  checkSaveSize(file.size);
  const text = decodeText(new Uint8Array(await file.arrayBuffer()));
  const { edition, save } = await openSave(parseSaveText(text), loadEdition);
  await writeGame(edition, { ...save, id: newId() }, 0, 0);
}
