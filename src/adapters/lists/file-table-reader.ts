import { defer, type Observable } from 'rxjs';
import { ListRefusal, type Sheet } from '../../domain/lists/sheet';
import type { ChosenFile } from '../../ports/chosen-file';
import type { TableReader } from '../../ports/table-reader';
import { decodeText } from './decode-text';
import { sheetOf } from './delimited-text';

const ZIP = [0x50, 0x4b, 0x03, 0x04];
/** Also the wrapper of a workbook that has a password. */
const OLD_OFFICE = [0xd0, 0xcf, 0x11, 0xe0];

const refusing = (why: string) => (): never => {
  throw new ListRefusal(why);
};

/** Goes by what a file holds, since its name is often wrong. */
async function read(file: ChosenFile): Promise<Sheet[]> {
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
  const text = decodeText(bytes);
  if (text === null) throw new ListRefusal('is not a CSV, TSV, text or .xlsx file.');
  return [sheetOf(text)];
}

export class FileTableReader implements TableReader {
  fromText(text: string): Sheet[] {
    return [sheetOf(text)];
  }

  fromFile(file: ChosenFile): Observable<Sheet[]> {
    return defer(() => read(file));
  }
}
