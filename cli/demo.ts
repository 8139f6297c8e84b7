import { serverFor } from '../autopilot/http/server';
import { hostedDemo } from '../demo/hosted/server';
import { demoServer } from '../demo/laptop-server';
import { onLocalNetwork } from '../demo/phone-address';
import { demoSettings, type DEMO_FLAGS } from './demo-flags';
import type { Given } from './flags';
import { sweepHeapEarly } from './heap';
import { hostedSettings, type HOSTED_FLAGS } from './hosted-flags';
import { listen } from './listen';
import { demoWelcome, sharingNotice } from './welcome';

export async function demo(
  given: Given<typeof DEMO_FLAGS & typeof HOSTED_FLAGS>,
  siteDir: string,
): Promise<void> {
  const settings = demoSettings(given, process.env.PORT);
  const hosted = hostedSettings(given, settings.dressing, process.env);
  if (hosted) sweepHeapEarly();
  const site = hosted
    ? hostedDemo({ siteDir, ...hosted }).app
    : demoServer(
        siteDir,
        { ...settings.dressing, autopilot: 'demo', selling: true },
        settings.isShared ? onLocalNetwork() : undefined,
      );
  const port = await listen(serverFor(site), settings, 'roomtone demo');
  if (hosted)
    return console.log(
      `Roomtone is at http://localhost:${port}\nPut it behind HTTPS. The sales team makes links at /new.`,
    );
  console.log(demoWelcome(port));
  if (settings.isShared) console.log(sharingNotice(port));
}
