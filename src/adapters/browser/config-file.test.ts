import { expect, it } from 'vitest';
import { parseConfig } from './config-file';

const parse = (keys, host = 'localhost') => parseConfig({ apiBaseUrl: '/api', ...keys }, host);

it('needs only the base address, and is cautious by default', () => {
  expect(parse({})).toMatchObject({
    csrfHeader: 'X-CSRF-TOKEN',
    assumedWrites: false,
    brand: { name: 'Roomtone' },
    payment: { sandbox: false, loginIds: {} },
    signInShortcuts: [],
  });
});

it.each([
  [{ apiBaseUrl: undefined }, 'apiBaseUrl'],
  [{ apiBaseUrl: 'api' }, 'apiBaseUrl'],
  [{ apiBaseUrl: 'api.example.com/v1' }, 'apiBaseUrl'],
  [{ apiBaseURL: '/api' }, 'apiBaseURL'],
  [{ passPageUrl: 'pass' }, 'passPageUrl'],
  [{ payment: { sandbox: 'yes' } }, 'payment.sandbox'],
  [{ volumeTables: { D425: [0, 50, 40] } }, 'volumeTables.D425'],
  [{ hiddenSections: ['news'] }, 'hiddenSections.0'],
  [{ hiddenSections: ['players'] }, 'hiddenSections.0'],
  [
    { brands: [{ id: 'a', name: 'A', footerLinks: [{ label: 'x', url: 'javascript:x' }] }] },
    'brands.0.footerLinks.0.url',
  ],
])('names the faulty key in %j', (keys, key) => expect(() => parse(keys)).toThrow(`"${key}"`));

it('shows Schedules only with an Autopilot', () =>
  expect(parse({ autopilotUrl: '/autopilot' }).hiddenSections).toEqual([]));

it('keeps the query in the address of a pass’s page', () =>
  expect(parse({ passPageUrl: '/pass?at=1' }).passPageUrl).toBe('/pass?at=1'));

it('gives a host its brand, and every other host the default', () => {
  const brands = [{ id: 'b', name: 'Other', hosts: ['b.test'], whatsOn: false }];
  expect(parse({ brands }, 'b.test')).toMatchObject({
    brand: { name: 'Other' },
    hiddenSections: ['whats-on', 'schedules', 'history', 'alerts', 'passes'],
  });
  expect(parse({ brands })).toMatchObject({
    brand: { name: 'Roomtone' },
    hiddenSections: ['schedules', 'history', 'alerts', 'passes'],
  });
});
