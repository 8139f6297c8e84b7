import { concatMap, filter, retry, switchMap, tap, throwError } from 'rxjs';
import type { SettingChange } from '../../contract/autopilot/changes';
import { settingChangeOf } from '../../domain/history/authorship';
import { asFailure } from '../../domain/shared/failure';
import type { Clock } from '../../ports/clock';
import type { HistoryApi } from '../../ports/history-api';
import type { Commands } from '../playback/commands';
import type { Scope } from '../shared/scope';
import { settled } from '../shared/stream';

/** While one call is out, and for this long after, commands gather for the next. */
const GATHER_MS = 1000;
const RETRIES = 2;
const RETRY_MS = 5000;

/** Tells Autopilot of each command that the service has accepted. No command waits for this, or hears of it. */
export class ChangeReports {
  constructor(commands: Commands, api: HistoryApi, clock: Clock, scope: Scope) {
    const waiting: SettingChange[] = [];
    // Sent again only where it is known not to have arrived, or it would be logged twice.
    const pause = (error: unknown) => {
      const failure = asFailure(error);
      return failure.details.status === 503 || failure.details.isUnapplied
        ? clock.after(RETRY_MS)
        : throwError(() => failure);
    };
    const sent$ = commands.accepted$.pipe(
      tap(({ player, command }) => waiting.push(settingChangeOf(player, command))),
      // Only the first to wait takes a turn, and that turn sends them all.
      filter(() => waiting.length === 1),
      concatMap(() =>
        api.noteChanges(waiting.splice(0)).pipe(
          retry({ count: RETRIES, delay: pause }),
          settled(),
          switchMap(() => clock.after(GATHER_MS)),
        ),
      ),
    );
    scope.run(sent$);
  }
}
