import { afterEach, beforeEach, expect, it } from 'vitest';
import { applyBrand } from './apply-brand';
import { parseConfig } from './config-file';

const third = {
  id: 'third',
  name: 'Third',
  hosts: ['*.third.test'],
  logoUrl: '/third.svg',
  colors: { accent: '#112233', accentDark: '#aabbcc' },
  whatsOn: false,
  paymentLoginId: 'third',
};
const configAt = (host, brand = third) =>
  parseConfig({ apiBaseUrl: '/api', brands: [brand] }, host);

function dress(config) {
  applyBrand(config.brand);
  const { style } = document.documentElement;
  const colors = ['--brand', '--brand-on-dark'].map((name) => style.getPropertyValue(name));
  return [document.title, document.querySelector('link').getAttribute('href'), ...colors];
}

beforeEach(() => void (document.head.innerHTML = '<link rel="icon" href="data:,">'));
afterEach(() => {
  document.head.replaceChildren();
  document.documentElement.removeAttribute('style');
});

it('adds a brand by configuration alone', () => {
  const config = configAt('music.third.test');
  expect(dress(config)).toEqual(['Third', '/third.svg', '#112233', '#aabbcc']);
  expect([config.hiddenSections, config.brand.paymentLoginId]).toEqual([
    ['whats-on', 'schedules', 'history', 'alerts', 'passes'],
    'third',
  ]);
});

it('leaves every other host to Roomtone', () => {
  const config = configAt('third.test.example.com');
  expect(dress(config)).toEqual(['Roomtone', '/icon.svg', '', '']);
  expect([config.hiddenSections, config.brand.paymentLoginId]).toEqual([
    ['schedules', 'history', 'alerts', 'passes'],
    'default',
  ]);
});

it('prefers a brand’s icon to its logo', () =>
  expect(dress(configAt('a.third.test', { ...third, iconUrl: '/tab.png' }))[1]).toBe('/tab.png'));

it.each([
  [{ colors: { accent: 'red', accentDark: '#aabbcc' } }, 'brands.0.colors.accent'],
  [{ footerLinks: [{ label: 'Terms', url: 'javascript:void 0' }] }, 'brands.0.footerLinks.0.url'],
])('names the faulty key in %j', (fault, key) =>
  expect(() => configAt('localhost', { ...third, ...fault })).toThrow(key),
);
