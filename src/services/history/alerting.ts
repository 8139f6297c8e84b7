import { BehaviorSubject, finalize, map, switchMap, tap, type Observable } from 'rxjs';
import type { SeenAlerts } from '../../contract/autopilot/alerts';
import { isSameAlert } from '../../domain/history/alert-form';
import type { Alert, AlertSettings } from '../../domain/history/alerts';
import { Failure } from '../../domain/shared/failure';
import { LOADING, type Remote } from '../../domain/shared/remote';
import { nameKey } from '../../domain/shared/text';
import type { AlertsApi } from '../../ports/alerts-api';
import type { AutopilotLink } from '../schedules/autopilot-link';
import { settled, type Stream } from '../shared/stream';
import type { Toasts } from '../shared/toasts';

const CHANGED = 'This alert has just been changed elsewhere. Please save again.';

/** The user's alerts. Each change is made to the settings as they are now, so it undoes no other tab's. */
export class Alerting {
  private readonly state = new BehaviorSubject<Remote<SeenAlerts>>(LOADING);
  readonly state$: Stream<Remote<SeenAlerts>> = this.state;
  private readonly testCount = new BehaviorSubject(0);
  /** Each test, however it ends, may have added a delivery. */
  readonly testCount$: Stream<number> = this.testCount;
  private readonly take = tap((value: SeenAlerts) => this.state.next({ status: 'ready', value }));

  constructor(
    private readonly api: AlertsApi,
    private readonly link: AutopilotLink,
    private readonly toasts: Toasts,
  ) {}

  read(): Observable<unknown> {
    return this.api.settings().pipe(
      settled(),
      tap((result) => this.state.next(result)),
    );
  }

  /** The alert as it is now, unless it has gone. */
  fresh(name: string): Observable<Alert | undefined> {
    return this.api.settings().pipe(
      this.take,
      map(({ alerts }) => alerts.find((alert) => alert.name === name)),
      this.link.afterRefusal,
    );
  }

  /** In the place of `old`, as the user last saw it. */
  save(alert: Alert, old: Alert | undefined): Observable<unknown> {
    return this.change(`“${alert.name}” has been saved`, ({ alerts }) => {
      const current = alerts.find(({ name }) => nameKey(name) === nameKey((old ?? alert).name));
      const isExpected = [old, alert].some((one) => isSameAlert(one, current));
      if (current && !isExpected) throw new Failure('refused', { serverMessage: CHANGED });
      return {
        alerts: current ? alerts.map((one) => (one === current ? alert : one)) : [...alerts, alert],
      };
    });
  }

  remove({ name }: Alert): Observable<unknown> {
    return this.change(`“${name}” has been deleted`, ({ alerts }) => ({
      alerts: alerts.filter((one) => one.name !== name),
    }));
  }

  setReport(report: AlertSettings['report']): Observable<unknown> {
    return this.change(`The weekly report is ${report ? 'on' : 'off'}`, () => ({ report }));
  }

  /** Its hours or its group. The other stays as it is now, whichever tab has set it. */
  changeReport(changes: Partial<NonNullable<AlertSettings['report']>>): Observable<unknown> {
    return this.change('The weekly report has been saved', ({ report }) => ({
      report: { hours: null, ...report, ...changes },
    }));
  }

  setLinkMail(linkMail: boolean): Observable<unknown> {
    return this.change(`E-mails about Autopilot are ${linkMail ? 'on' : 'off'}`, () => ({
      linkMail,
    }));
  }

  replaceSigningKey(): Observable<unknown> {
    return this.api.replaceSigningKey().pipe(
      this.take,
      this.link.afterRefusal,
      tap(() => this.toasts.show('Your signing key has been replaced', 'success')),
    );
  }

  test(to: string) {
    return this.api.test(to).pipe(
      this.link.afterRefusal,
      finalize(() => this.testCount.next(this.testCount.value + 1)),
    );
  }

  deliveries(page: number) {
    return this.api.deliveries(page);
  }

  private change(done: string, changesTo: (settings: SeenAlerts) => Partial<AlertSettings>) {
    return this.api.settings().pipe(
      this.take,
      switchMap((settings) =>
        this.api.save({ ...settings, ...changesTo(settings), revision: settings.revision ?? -1 }),
      ),
      this.take,
      this.link.afterRefusal,
      tap(() => this.toasts.show(done, 'success')),
    );
  }
}
