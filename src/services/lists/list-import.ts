import {
  BehaviorSubject,
  catchError,
  distinctUntilChanged,
  EMPTY,
  map,
  Subject,
  takeUntil,
  tap,
  throwError,
} from 'rxjs';
import { storesOf } from '../../domain/lists/account-stores';
import { isSameList, type Answers } from '../../domain/lists/ask';
import type { Column } from '../../domain/lists/columns';
import { columnsIn } from '../../domain/lists/layout';
import { matchList, type ListMatch } from '../../domain/lists/match';
import { ListRefusal, MOST_BYTES, tooLarge, type Sheet } from '../../domain/lists/sheet';
import type { ChosenFile } from '../../ports/chosen-file';
import type { TableReader } from '../../ports/table-reader';
import type { Fleet } from '../players/fleet';
import type { Scope } from '../shared/scope';
import type { Stream } from '../shared/stream';

export interface ImportState {
  text: string;
  /** Takes the place of the text. */
  fileName: string | null;
  isReading: boolean;
  refusal: string | null;
  columns: Column[];
  /** Null until the user has said which, where that is not clear. */
  column: Column | null;
  answers: Answers;
  match: ListMatch | null;
}

const BLANK: ImportState = {
  text: '',
  fileName: null,
  isReading: false,
  refusal: null,
  columns: [],
  column: null,
  answers: {},
  match: null,
};

/** The list in the Import list dialog. It is still there if the dialog is closed by mistake. */
export class ListImport {
  private readonly state = new BehaviorSubject(BLANK);
  readonly state$: Stream<ImportState> = this.state;
  private readonly replaced = new Subject<void>();
  private stores = storesOf([]);

  constructor(
    private readonly reader: TableReader,
    fleet: Fleet,
    private readonly scope: Scope,
  ) {
    const players$ = fleet.state$.pipe(
      map(({ players }) => players),
      distinctUntilChanged(),
    );
    scope.run(players$, (players) => {
      this.stores = storesOf(players ?? []);
      if (this.state.value.column) this.change(() => ({}));
    });
  }

  type(text: string): void {
    const { answers, fileName } = this.state.value;
    const isSame = !fileName && isSameList(this.state.value.text, text);
    this.startOver({ text, answers: isSame ? answers : {} });
    this.change(() => {
      if (text.length > MOST_BYTES) throw tooLarge();
      return this.layoutOf(this.reader.fromText(text));
    });
  }

  open(file: ChosenFile): void {
    this.startOver({ text: this.state.value.text, fileName: file.name, isReading: true });
    const sheets$ = file.size > MOST_BYTES ? throwError(tooLarge) : this.reader.fromFile(file);
    const outcome$ = sheets$.pipe(
      tap({
        next: (sheets) => this.change(() => this.layoutOf(sheets)),
        error: (error) => this.refuse(error),
      }),
      catchError(() => EMPTY),
    );
    this.scope.run(outcome$.pipe(takeUntil(this.replaced)));
  }

  /** Goes back to what was typed. */
  removeFile(): void {
    this.type(this.state.value.text);
  }

  chooseColumn(id: string): void {
    this.change(({ columns }) => ({
      column: columns.find((column) => column.id === id) ?? null,
      answers: {},
    }));
  }

  answer(id: string, choice: string): void {
    this.change(({ answers }) => ({ answers: { ...answers, [id]: choice } }));
  }

  clear(): void {
    this.startOver({});
  }

  private startOver(start: Partial<ImportState>): void {
    this.replaced.next();
    this.state.next({ ...BLANK, ...start });
  }

  private layoutOf(sheets: Sheet[]): Partial<ImportState> {
    const { columns, likely } = columnsIn(sheets, this.stores);
    if (!columns.length && this.state.value.fileName) throw new ListRefusal('is empty.');
    return { columns, column: likely, isReading: false };
  }

  private change(changesTo: (state: ImportState) => Partial<ImportState>): void {
    let next = this.state.value;
    try {
      next = { ...next, ...changesTo(next), refusal: null };
      this.state.next({
        ...next,
        match: next.column && matchList(next.column, this.stores, next.answers),
      });
    } catch (error) {
      this.refuse(error, next);
    }
  }

  private refuse(error: unknown, state = this.state.value): void {
    const why = error instanceof ListRefusal ? error.message : 'could not be read.';
    if (!(error instanceof ListRefusal)) console.error(error);
    const refusal = `${state.fileName ? `“${state.fileName}”` : 'This list'} ${why}`;
    this.state.next({ ...state, isReading: false, match: null, refusal });
  }
}
