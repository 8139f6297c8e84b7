import { createServer } from 'node:http';
import { join } from 'node:path';
import { demoSettings, type DEMO_FLAGS } from './demo-flags';
import { demoServer } from './demo-server';
import type { Given } from './flags';
import { listen } from './listen';
import { demoWelcome, sharingNotice } from './welcome';

export async function demo(given: Given<typeof DEMO_FLAGS>): Promise<void> {
  const settings = demoSettings(given, process.env.PORT);
  const site = demoServer(join(import.meta.dirname, '../dist'), {
    ...settings.dressing,
    autopilot: 'demo',
  });
  const port = await listen(createServer(site), settings, 'roomtone demo');
  console.log(demoWelcome(port));
  if (settings.isShared) console.log(sharingNotice(port));
}
