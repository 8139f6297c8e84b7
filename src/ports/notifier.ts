import type { Observable } from 'rxjs';

/** The browser's notifications. */
export abstract class Notifier {
  abstract isSupported(): boolean;
  abstract isAllowed(): boolean;
  /** Shows the browser's prompt, so it must follow a click. */
  abstract ask(): Observable<boolean>;
  abstract notify(title: string, body: string): void;
}
