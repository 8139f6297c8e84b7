/** Long enough for any browser to have started the download. */
const REVOKE_AFTER_MS = 60_000;
const DOUBLE_CLICK_MS = 800;

const justSaved = new Set<string>();

/** Saves once for a double click or a double tap. */
export function saveFile(file: Blob, name: string): void {
  const key = `${file.size} ${name}`;
  if (justSaved.has(key)) return;
  justSaved.add(key);
  setTimeout(() => justSaved.delete(key), DOUBLE_CLICK_MS);

  const href = URL.createObjectURL(file);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), REVOKE_AFTER_MS);
}

export const saveCsv = (csv: string, name: string): void =>
  saveFile(new Blob([csv], { type: 'text/csv;charset=utf-8' }), name);
