/** By then, the first screen has had the network to itself. */
const AFTER_MS = 3000;

/** Installs `public/sw.js`, or takes it away again. The portal works without it. */
export function keepServiceWorker(isWanted: boolean): void {
  const workers = navigator.serviceWorker;
  const change = () =>
    isWanted
      ? workers.register('/sw.js')
      : workers.getRegistration().then((old) => old?.unregister());
  if (workers) setTimeout(() => change().catch(() => {}), AFTER_MS);
}
