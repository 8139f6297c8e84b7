/** JSON and lists start with a plain character, so a zero beside it also gives UTF-16 away. */
function utf16In([first, second]: Uint8Array): string | null {
  if (first === 0xff || second === 0) return 'utf-16le';
  return first === 0xfe || first === 0 ? 'utf-16be' : null;
}

/** A file's text, however Windows saved it. */
export function savedText(bytes: Uint8Array): string {
  try {
    return new TextDecoder(utf16In(bytes) ?? 'utf-8', { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder('windows-1252').decode(bytes);
  }
}
