import { from, map } from 'rxjs';
import type { Config } from '../../domain/shared/config';
import type { Notifier } from '../../ports/notifier';

export class BrowserNotifier implements Notifier {
  constructor(private readonly config: Config) {}

  // Phones have the class, and notify only from a service worker.
  isSupported = () =>
    'Notification' in globalThis &&
    ((this.config.serviceWorker && 'serviceWorker' in navigator) ||
      !/Android|iPhone|iPad/.test(navigator.userAgent));
  isAllowed = () => this.isSupported() && Notification.permission === 'granted';
  ask = () => from(Notification.requestPermission()).pipe(map((answer) => answer === 'granted'));

  notify(title: string, body: string): void {
    // The tag makes one notification of those that several tabs raise.
    const options = { body, tag: `${title} ${body}` };
    const show = async () => {
      const worker = await navigator.serviceWorker?.getRegistration();
      if (worker?.active) await worker.showNotification(title, options);
      else new Notification(title, options).onclick = () => focus();
    };
    // The board shows the same news.
    show().catch(() => {});
  }
}
