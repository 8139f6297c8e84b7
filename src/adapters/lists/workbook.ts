import { unzipSync, zipSync } from 'fflate';
import readWorkbook from 'read-excel-file/universal';
import { ListRefusal, type Sheet } from '../../domain/lists/sheet';

/** A workbook of 20,000 wide rows unpacks to about half of this. */
const MOST_UNPACKED_BYTES = 100 * 1024 * 1024;
const PARTS = /\.(xml|rels)$/;

/**
 * The reader would unpack a large sheet in a worker made from a blob, which the site's
 * Content-Security-Policy forbids. It needs none for an archive that is not compressed.
 */
function uncompressed(archive: Uint8Array): Uint8Array<ArrayBuffer> {
  let bytes = 0;
  const parts = unzipSync(archive, {
    filter({ name, originalSize }) {
      if (PARTS.test(name)) bytes += originalSize;
      if (bytes > MOST_UNPACKED_BYTES)
        throw new ListRefusal('holds too much to be read here. Save its store column as CSV.');
      return PARTS.test(name);
    },
  });
  return zipSync(parts, { level: 0 });
}

const textOf = (cell: unknown) =>
  cell instanceof Date ? (cell.toJSON() ?? '').slice(0, 10) : String(cell ?? '');

export async function sheetsOf(archive: Uint8Array): Promise<Sheet[]> {
  try {
    const sheets = await readWorkbook(uncompressed(archive).buffer);
    // A chart sheet has no data, whatever the reader's types say.
    return sheets.map(({ sheet, data = [] }) => ({
      name: sheet,
      rows: data.map((row) => row.map(textOf)),
      isTyped: false,
    }));
  } catch (error) {
    throw error instanceof ListRefusal
      ? error
      : new ListRefusal('is damaged, or is no Excel workbook. Save it as .xlsx or CSV.');
  }
}
