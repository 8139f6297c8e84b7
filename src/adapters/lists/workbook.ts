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

/** A time is kept as a moment of a workbook's first day, or from 24:00 of its second. Macs began in 1904. */
const FIRST_DAYS = ['1899-12-30', '1904-01-01'];
const SECOND_DAYS = ['1899-12-31', '1904-01-02'];

function textOf(cell: unknown): string {
  if (!(cell instanceof Date)) return String(cell ?? '');
  // 17:00 is no exact fraction of a day, and comes as a hair less.
  const moment = new Date(Math.round(cell.getTime() / 1000) * 1000).toJSON() ?? '';
  const [day, time] = [moment.slice(0, 10), moment.slice(11, 16)];
  if (FIRST_DAYS.includes(day)) return time;
  if (SECOND_DAYS.includes(day)) return time === '00:00' ? '24:00' : time;
  return time === '00:00' ? day : `${day} ${time}`.trim();
}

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
