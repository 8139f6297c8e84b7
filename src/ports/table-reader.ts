import type { Observable } from 'rxjs';
import type { Sheet } from '../domain/lists/sheet';
import type { ChosenFile } from './chosen-file';

/** Makes rows of a list. What cannot be made into any fails with a `ListRefusal`. */
export abstract class TableReader {
  abstract fromText(text: string): Sheet[];
  abstract fromFile(file: ChosenFile): Observable<Sheet[]>;
}
