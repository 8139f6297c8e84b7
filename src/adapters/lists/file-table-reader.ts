import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';
import { defer, type Observable } from 'rxjs';
import { ListRefusal, type HeadingRank, type Sheet } from '../../domain/lists/sheet';
import type { ChosenFile } from '../../ports/chosen-file';
import type { TableReader } from '../../ports/table-reader';
import { sheetOf } from './delimited-text';

const ZIP = [0x50, 0x4b, 0x03, 0x04];
/** Also the wrapper of a workbook that has a password. */
const OLD_OFFICE = [0xd0, 0xcf, 0x11, 0xe0];
// eslint-disable-next-line no-control-regex -- they are what tells text from other data
const CONTROLS = /[\0-\b\x0e-\x1f]+/;
const DOCUMENT = /^(%PDF|\{\\rtf)/;

const refusing = (why: string) => (): never => {
  throw new ListRefusal(why);
};

/** Goes by what a file holds, since its name is often wrong. */
async function read(file: ChosenFile, rankOf?: HeadingRank): Promise<Sheet[]> {
  const bytes = new Uint8Array(
    await file.arrayBuffer().catch(refusing('could not be opened. Choose it again.')),
  );
  const startsWith = (mark: number[]) => mark.every((byte, index) => bytes[index] === byte);
  if (startsWith(OLD_OFFICE))
    throw new ListRefusal('is an old Excel file, or has a password. Save it as .xlsx or CSV.');
  if (startsWith(ZIP)) {
    const { sheetsOf } = await import('./workbook').catch(
      refusing(
        'needs a part of the app that could not be downloaded. Reload the page, or save it as CSV.',
      ),
    );
    return sheetsOf(bytes);
  }
  // Old tools end a file with Ctrl+Z, and some pad it with zeros.
  const [text = '', ...afterControls] = legacyHookDecode(bytes).split(CONTROLS, 3);
  if (afterControls.join('').trim() || DOCUMENT.test(text))
    throw new ListRefusal(
      'is not a CSV, TSV, text or .xlsx file. If it is text, save it as UTF-8.',
    );
  return [sheetOf(text, rankOf)];
}

export class FileTableReader implements TableReader {
  fromText(text: string, rankOf?: HeadingRank): Sheet[] {
    return [sheetOf(text, rankOf)];
  }

  fromFile(file: ChosenFile, rankOf?: HeadingRank): Observable<Sheet[]> {
    return defer(() => read(file, rankOf));
  }
}
