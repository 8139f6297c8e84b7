import { createServer } from 'node:http';
import { renderUnicodeCompact } from 'uqr';
import { describe, expect, it, onTestFinished } from 'vitest';
import { DEMO_FLAGS, demoSettings } from './demo-flags';
import { readFlags, webUrl } from './flags';
import { listen } from './listen';
import { sharingNotice } from './welcome';

const settingsOf = (args: string[], port?: string) =>
  demoSettings(readFlags(args, DEMO_FLAGS), port);

describe("the demo's options", () => {
  it('stay on loopback, undressed, by default', () => {
    expect(settingsOf([])).toEqual({ port: 5173, isShared: false, dressing: {} });
  });

  it('dress the demo for a prospect', () => {
    expect(
      settingsOf([
        '--company',
        ' Harbor Coffee ',
        '--locations=40',
        '--seed',
        '0',
        '--kind=Café',
        '--color=0b6bcb',
        '--host',
      ]),
    ).toMatchObject({
      isShared: true,
      dressing: {
        company: 'Harbor Coffee',
        locations: 40,
        seed: 0,
        kind: 'cafe',
        color: '#0b6bcb',
      },
    });
  });

  it('take the port from the flag before the environment', () => {
    expect(settingsOf([], '4000').port).toBe(4000);
    expect(settingsOf(['--port', '4001'], '4000').port).toBe(4001);
    expect(() => settingsOf([], 'web')).toThrow('PORT must be a whole number');
  });

  it.each([
    ['--port 65536', '--port must be a whole number from 0 to 65535, not "65536".'],
    ['--port -1', 'not "-1"'],
    ['--port 80.5', 'not "80.5"'],
    ['--port=', 'not ""'],
    ['--port', '--port needs a value'],
    ['--company --host', '--company needs a value'],
    ['--company=', '--company must have from 1 to 80 characters.'],
    [`--company ${'x'.repeat(81)}`, 'from 1 to 80 characters'],
    ['--company Harbor Coffee', 'Unexpected "Coffee". Put a value with spaces in quotes.'],
    ['--locations 0', '--locations must be a whole number from 1 to 4993'],
    ['--seed 1e3', '--seed must be a whole number'],
    ['--kind zoo', '--kind must be one of: restaurant, hotel, gym, cafe, shop.'],
    ['--color red', '--color must be six hexadecimal digits'],
    ['--host=yes', '--host takes no value.'],
    ['--constructor', 'Unknown option --constructor. The options are --port,'],
  ])('refuse %s', (line, message) => {
    expect(() => settingsOf(line.split(' '))).toThrow(message);
  });
});

it.each(['api.example.com', 'ftp://example.com', 'https://me:secret@example.com', ''])(
  'refuses "%s" as an address, without repeating it',
  (text) => expect(() => webUrl('--api', text)).toThrow(/^--api must (?!.*example)/),
);

it('listens on loopback alone, and says so when the port is taken', async () => {
  const first = createServer();
  onTestFinished(() => void first.close());
  const port = await listen(first, { port: 0, isShared: false }, 'demo');
  expect(first.address()).toMatchObject({ address: '127.0.0.1' });
  await expect(listen(createServer(), { port, isShared: false }, 'demo')).rejects.toThrow(
    `Port ${port} is in use. Choose another: demo --port ${port + 1}`,
  );
});

describe('sharing', () => {
  const at = (address: string, internal = false) => [{ address, family: 'IPv4', internal }];

  it("puts the room's network in the QR code, not a container's", () => {
    const notice = sharingNotice(80, { docker0: at('172.17.0.1'), en0: at('192.0.2.7') });
    expect(notice).toContain(renderUnicodeCompact('http://192.0.2.7:80', { border: 2 }));
    expect(notice).toContain('or http://172.17.0.1:80');
  });

  it('says so when there is no network', () => {
    expect(sharingNotice(80, { lo: at('127.0.0.1', true) })).toContain('on no network');
  });
});
