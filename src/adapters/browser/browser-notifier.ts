import { from, map } from 'rxjs';
import type { Notifier } from '../../ports/notifier';

export class BrowserNotifier implements Notifier {
  // Android has the class, and throws when it is used outside a service worker.
  isSupported = () => 'Notification' in globalThis && !/Android/.test(navigator.userAgent);
  isAllowed = () => this.isSupported() && Notification.permission === 'granted';
  ask = () => from(Notification.requestPermission()).pipe(map((answer) => answer === 'granted'));

  notify(title: string, body: string): void {
    // The tag makes one notification of those that several tabs raise.
    new Notification(title, { body, tag: `${title} ${body}` }).onclick = () => focus();
  }
}
