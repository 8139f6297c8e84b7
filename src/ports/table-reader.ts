import type { Observable } from 'rxjs';
import type { HeadingRank, Sheet } from '../domain/lists/sheet';
import type { ChosenFile } from './chosen-file';

/**
 * Makes rows of a list. What cannot be made into any fails with a `ListRefusal`.
 * The header, which shows the separator, is found by `rankOf`, or else by a heading of stores.
 */
export abstract class TableReader {
  abstract fromText(text: string, rankOf?: HeadingRank): Sheet[];
  abstract fromFile(file: ChosenFile, rankOf?: HeadingRank): Observable<Sheet[]>;
}
