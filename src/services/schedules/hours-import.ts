import {
  BehaviorSubject,
  catchError,
  EMPTY,
  finalize,
  of,
  Subject,
  switchMap,
  takeUntil,
  tap,
  throwError,
  type Observable,
} from 'rxjs';
import type { HoursTable } from '../../contract/autopilot/hours';
import { isSameList, type Answers } from '../../domain/lists/ask';
import { ListRefusal, MOST_BYTES, tooLarge, type Sheet } from '../../domain/lists/sheet';
import { playerKey, type Player } from '../../domain/players/player';
import { hoursHeadingRank } from '../../domain/schedules/hours-file/headings';
import { hoursLayoutOf, type HoursLayout } from '../../domain/schedules/hours-file/layout';
import { previewOf, type HoursPreview } from '../../domain/schedules/hours-file/preview';
import { localDay } from '../../domain/shared/dates';
import { asFailure } from '../../domain/shared/failure';
import type { ChosenFile } from '../../ports/chosen-file';
import type { TableReader } from '../../ports/table-reader';
import type { Scope } from '../shared/scope';
import type { Stream } from '../shared/stream';
import type { AutopilotLink } from './autopilot-link';
import type { HoursSaving, Saved } from './hours-saving';
import type { OpeningHours } from './opening-hours';

interface State {
  text: string;
  /** Takes the place of the text. */
  fileName: string | null;
  isReading: boolean;
  refusal: string | null;
  layout: HoursLayout | null;
  answers: Answers;
  preview: HoursPreview | null;
  isSaving: boolean;
  /** Save found other hours than the preview had gone by, and so saved nothing. */
  wasOutdated: boolean;
  /** The last save, if it failed. */
  failed: Saved | null;
}

const BLANK: State = {
  text: '',
  fileName: null,
  isReading: false,
  refusal: null,
  layout: null,
  answers: {},
  preview: null,
  isSaving: false,
  wasOutdated: false,
  failed: null,
};

const storesKeyOf = (players: Player[]) =>
  players.map((one) => [playerKey(one), one.locationId, one.storeNumber, one.locationName]).join();

/** The table in the Import hours dialog. It is still there if the dialog is closed by mistake. */
export class HoursImport {
  private readonly state = new BehaviorSubject(BLANK);
  readonly state$: Stream<State> = this.state;
  private readonly replaced = new Subject<void>();
  private players: Player[] = [];
  private given?: { stores: string; table: HoursTable };
  private table: HoursTable = { everyone: {}, groups: {}, stores: [] };

  constructor(
    private readonly reader: TableReader,
    private readonly hours: OpeningHours,
    private readonly saving: HoursSaving,
    private readonly link: AutopilotLink,
    private readonly scope: Scope,
  ) {}

  /** The stores, and the hours that they have now. */
  compareWith(players: Player[], table: HoursTable): void {
    // Each poll brings new players, and the page's table again, which may be older than ours.
    const stores = storesKeyOf(players);
    if (stores === this.given?.stores && table === this.given.table) return;
    if (table !== this.given?.table) this.table = table;
    [this.players, this.given] = [players, { stores, table }];
    if (this.state.value.layout) this.change(() => ({}));
  }

  type(text: string): void {
    const { answers, fileName, text: before } = this.state.value;
    this.startOver({ text, answers: !fileName && isSameList(before, text) ? answers : {} });
    if (text.trim())
      this.take(() => {
        if (text.length > MOST_BYTES) throw tooLarge();
        return this.reader.fromText(text, hoursHeadingRank);
      });
  }

  open(file: ChosenFile): void {
    this.startOver({ text: this.state.value.text, fileName: file.name, isReading: true });
    const sheets$ =
      file.size > MOST_BYTES ? throwError(tooLarge) : this.reader.fromFile(file, hoursHeadingRank);
    const outcome$ = sheets$.pipe(
      tap({ next: (sheets) => this.take(() => sheets), error: (error) => this.refuse(error) }),
      catchError(() => EMPTY),
    );
    this.scope.run(outcome$.pipe(takeUntil(this.replaced)));
  }

  /** Goes back to what was typed. */
  removeFile(): void {
    this.type(this.state.value.text);
  }

  answer(id: string, choice: string): void {
    this.change(({ answers }) => ({ answers: { ...answers, [id]: choice } }));
  }

  /** Saves what the preview shows. Gives null, and a new preview, if a colleague has made it untrue. */
  save(): Observable<Saved | null> {
    const shown = this.state.value.preview?.changes ?? [];
    if (this.state.value.isSaving || !shown.length) return EMPTY;
    this.set({ isSaving: true, wasOutdated: false, failed: null });
    const unsent = (error: unknown): Saved => ({
      saved: [],
      uncertain: [],
      unsaved: shown.map(({ store }) => store),
      warnings: [],
      failure: asFailure(error),
    });
    const outcome$ = this.hours.table().pipe(
      switchMap((table) => {
        this.table = table;
        this.change(() => ({}));
        // What has been saved since, as by a try that failed halfway, is no surprise.
        const agreed = new Set(shown.map((change) => JSON.stringify(change)));
        const { changes = [] } = this.state.value.preview ?? {};
        const isAgreed = changes.every((change) => agreed.has(JSON.stringify(change)));
        return isAgreed ? this.saving.save(changes) : of(null);
      }),
      catchError((error) => of(unsent(error))),
      tap((outcome) => this.afterSave(outcome)),
      finalize(() => this.set({ isSaving: false })),
    );
    return this.scope.limit(outcome$);
  }

  private afterSave(outcome: Saved | null): void {
    const { problems = [], unknown = [], undecided = [] } = this.state.value.preview ?? {};
    if (!outcome) this.set({ wasOutdated: true });
    else if (outcome.failure) this.set({ failed: outcome });
    // With rows left out it stays, to be put right.
    else if (!(problems.length + unknown.length + undecided.length)) this.startOver({});
  }

  private set(changes: Partial<State>): void {
    this.state.next({ ...this.state.value, ...changes });
  }

  private startOver(start: Partial<State>): void {
    this.replaced.next();
    this.state.next({ ...BLANK, isSaving: this.state.value.isSaving, ...start });
  }

  private take(read: () => Sheet[]): void {
    this.change(() => ({ layout: hoursLayoutOf(read()), isReading: false }));
  }

  private change(changesTo: (state: State) => Partial<State>): void {
    try {
      const next = { ...this.state.value, ...changesTo(this.state.value), refusal: null };
      const chain = { players: this.players, table: this.table, today: localDay(this.link.now()) };
      this.set({ ...next, preview: next.layout && previewOf(next.layout, chain, next.answers) });
    } catch (error) {
      this.refuse(error);
    }
  }

  private refuse(error: unknown): void {
    const why = error instanceof ListRefusal ? error.message : 'could not be read.';
    if (!(error instanceof ListRefusal)) console.error(error);
    const { fileName } = this.state.value;
    const refusal = `${fileName ? `“${fileName}”` : 'This table'} ${why}`;
    this.set({ isReading: false, preview: null, refusal });
  }
}
