import { networkInterfaces } from 'node:os';
import { renderUnicodeCompact } from 'uqr';
import { localOrigins } from '../demo/phone-address';
import { DEMO_PASSWORD, personas, storeOwners } from '../mock-api/personas';

/** The code is drawn light on dark, so a light terminal has to be told. */
const onBlack = (line: string) => (process.stdout.isTTY ? `\x1b[97;40m${line}\x1b[0m` : line);

export function sharingNotice(port: number, interfaces = networkInterfaces()): string {
  const [first, ...others] = localOrigins(port, interfaces);
  if (!first) return 'This computer is on no network. Join one, or a hotspot, and start again.';

  return [
    `On a phone, scan this or open ${first}`,
    ...others.map((url) => `  or ${url}`),
    ...renderUnicodeCompact(first, { border: 2 }).split('\n').map(onBlack),
    'Anyone on this network can use it for as long as it runs.',
  ].join('\n');
}

export function demoWelcome(port: number): string {
  const origin = `http://localhost:${port}`;
  const { email, storeNumber } = storeOwners.manyStores;
  return `
Roomtone is at     ${origin}
Franchise portal   ${origin}/jimmyjohns
Presenter's panel  ${origin}/__mock/

Pick a persona on the sign-in screen, or type:
  Workspace         ${personas.manager.email}, password ${DEMO_PASSWORD}
  Franchise portal  ${email}, store number ${storeNumber}

Press Ctrl+C to stop.
`;
}
