import { catchError, concatMap, defer, from, switchMap, tap, toArray, type Observable } from 'rxjs';
import type { MadePass, PassBody, SeenPass } from '../../contract/autopilot/passes';
import { batchesOf, termsOf, UnfinishedPasses, type Progress } from '../../domain/passes/making';
import { asFailure, mayHaveArrived, type Failure } from '../../domain/shared/failure';
import type { PassesApi } from '../../ports/passes-api';
import type { NewCards } from './new-cards';

/**
 * One form's passes, of which none is made twice however often it is sent. After a lost reply it
 * looks in the list: a pass that was made has a token that nobody holds, so it is replaced to get one.
 */
export class PassMaking {
  /** The ids of the passes that were there before. */
  private before: Set<string> | null = null;
  /** The terms of those whose cards have arrived. */
  private readonly ready = new Set<string>();
  private rest: Progress['rest'] = 'not-made';

  constructor(
    private readonly api: PassesApi,
    private readonly cards: NewCards,
  ) {}

  /** Their cards go to `NewCards` as they arrive. */
  make(wanted: PassBody[]): Observable<unknown> {
    return this.round(wanted).pipe(
      catchError((error) => {
        if (this.rest !== 'unknown') throw error;
        return this.round(wanted, asFailure(error));
      }),
      catchError((error) => {
        const [total, rest] = [wanted.length, this.rest];
        const ready = total - this.lacking(wanted).length;
        throw new UnfinishedPasses(asFailure(error), { total, ready, rest });
      }),
    );
  }

  /** With `lost`, it goes on only if the call that failed that way turns out to have arrived. */
  private round(wanted: PassBody[], lost?: Failure): Observable<unknown> {
    return this.api.passes().pipe(
      switchMap((listed) => {
        const cardless = this.cardlessIn(listed, wanted);
        this.rest = cardless.length ? 'made' : 'not-made';
        if (lost && !cardless.length) throw lost;
        return from(cardless).pipe(
          concatMap(({ id }) => this.api.replace(id)),
          tap((made) => this.take([made])),
          toArray(),
        );
      }),
      switchMap(() => batchesOf(this.lacking(wanted))),
      concatMap((batch) => this.add(batch)),
      toArray(),
    );
  }

  private add(batch: PassBody[]): Observable<unknown> {
    return defer(() => this.api.add(batch)).pipe(
      tap({
        next: (made) => this.take(made),
        error: (error) => (this.rest = mayHaveArrived(asFailure(error)) ? 'unknown' : 'not-made'),
      }),
    );
  }

  private cardlessIn(listed: SeenPass[], wanted: PassBody[]): SeenPass[] {
    const before = (this.before ??= new Set(listed.map(({ id }) => id)));
    const lacking = new Set(this.lacking(wanted).map(termsOf));
    return listed.filter(
      (pass) => pass.madeBy.isCaller && !before.has(pass.id) && lacking.delete(termsOf(pass)),
    );
  }

  private lacking(wanted: PassBody[]): PassBody[] {
    return wanted.filter((pass) => !this.ready.has(termsOf(pass)));
  }

  private take(made: MadePass[]): void {
    made.forEach((pass) => this.ready.add(termsOf(pass)));
    this.cards.add(made);
  }
}
