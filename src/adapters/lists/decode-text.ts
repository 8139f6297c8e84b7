const SAMPLED_BYTES = 2000;

/** UTF-16 has a byte order mark, or shows by the zero beside each Latin letter. */
function wideEncodingOf(bytes: Uint8Array): string | null {
  const [first, second] = bytes;
  if (first === 0xff && second === 0xfe) return 'utf-16le';
  if (first === 0xfe && second === 0xff) return 'utf-16be';
  const sample = bytes.subarray(0, SAMPLED_BYTES);
  const hasZerosAt = (parity: number) =>
    sample.filter((byte, index) => byte === 0 && index % 2 === parity).length > sample.length / 4;
  return hasZerosAt(1) ? 'utf-16le' : hasZerosAt(0) ? 'utf-16be' : null;
}

/** Null for a file that is no text. What is not UTF-8 is taken for Excel's Windows-1252. */
export function decodeText(bytes: Uint8Array): string | null {
  let text: string;
  try {
    text = new TextDecoder(wideEncodingOf(bytes) ?? 'utf-8', { fatal: true }).decode(bytes);
  } catch {
    text = new TextDecoder('windows-1252').decode(bytes);
  }
  // Old tools end a file with Ctrl+Z, and some pad it with zeros.
  // eslint-disable-next-line no-control-regex -- they are what tells text from other data
  const [content = '', ...afterControls] = text.split(/[\0-\b\x0e-\x1f]+/, 3);
  return afterControls.join('').trim() || /^(%PDF|\{\\rtf)/.test(text) ? null : content;
}
