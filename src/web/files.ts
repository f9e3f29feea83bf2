import { loadEdition } from '../games/list.ts';
import { checkSaveSize, openSave, parseSaveText } from '../host/open-save.ts';
import { decodeText } from '../text/decode.ts';
import { newId, writeGame } from './storage.ts';

export function exportGame(id: string, save: unknown): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([JSON.stringify(save)], { type: 'application/json' }));
  link.download = `overseer-${id}.json`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** The game gets a new id, so that importing can never replace one that is stored. */
export async function importGame(file: File): Promise<void> {
  checkSaveSize(file.size);
  const text = decodeText(new Uint8Array(await file.arrayBuffer()));
  const { edition, save } = await openSave(parseSaveText(text), loadEdition);
  await writeGame(edition, { ...save, id: newId() }, 0, 0);
}
