import { accentsOf } from './media/prospect-brand';
import type { Settings } from './options';
import { testNumbers } from './payments/test-numbers';
import { DEMO_PASSWORD, personas, storeOwners } from './personas';

const offered = (numbers: typeof testNumbers) =>
  numbers.map(({ number, outcome }) => ({ number, outcome }));
const evenSteps = (size: number) => Array.from({ length: 100 / size + 1 }, (_, i) => i * size);

export const demoConfig = {
  apiBaseUrl: '/api',
  assumedWrites: true,
  // Made up: the real players' tables are not known.
  volumeTables: {
    '05/08': evenSteps(5),
    '06/00': evenSteps(10),
    Vortex86DX3: [0, 10, 20, 30, 40, 50, 58, 64, 70, 76, 82, 88, 94, 100],
    N2800: [0, 6, 12, 18, 24, 30, 36, 42, 48, 54, 60, 68, 76, 84, 92, 100],
    D425: [0, 15, 30, 45, 60, 70, 80, 90, 100],
    D410: [0, 8, 16, 24, 32, 40, 48, 56, 64, 72, 80, 90, 100],
  },
  payment: {
    scriptUrl: '/__mock/tokenizer.js',
    sandbox: true,
    loginIds: { sandbox: 'demo-sandbox', default: 'demo-default', partner: 'demo-partner' },
    notice: 'This is a demo and nothing is charged. Use a test number, never a real one.',
    testNumbers: offered(testNumbers),
  },
  franchise: {
    termsUrl: '/__mock/files/service-terms.pdf',
    activationFormUrl: '/__mock/files/activation-form.pdf',
    helpEmail: 'franchise-help@example.com',
  },
  brands: [
    { id: 'default', name: 'Roomtone', supportEmail: 'support@example.com' },
    {
      id: 'partner',
      name: 'Larkwave',
      hosts: ['partner.localhost'],
      logoUrl: '/__mock/brands/partner.svg',
      iconUrl: '/__mock/brands/partner.svg',
      colors: { accent: '#0b6b63', accentDark: '#5fd4c4' },
      whatsOn: false,
      paymentLoginId: 'partner',
      supportEmail: 'larkwave-support@example.com',
      footerLinks: [
        { label: 'Service terms', url: '/__mock/files/service-terms.pdf' },
        { label: 'Contact Larkwave', url: 'mailto:larkwave-support@example.com' },
      ],
    },
  ],
  signInShortcuts: [
    ...Object.values(personas).map((persona) => ({
      portal: 'workspace',
      ...persona,
      secret: DEMO_PASSWORD,
    })),
    ...Object.values(storeOwners).map(({ storeNumber, ...owner }) => ({
      portal: 'franchise',
      ...owner,
      secret: storeNumber,
    })),
  ],
};

const FOR_TESTS_ALONE: string[] = [
  personas.noPlayers,
  personas.forcedReset,
  personas.chain,
  storeOwners.noStores,
].map(({ label }) => label);
export const sells = ({ label }: { label: string }): boolean => !FOR_TESTS_ALONE.includes(label);
const SHOWN_FATES = ['approve', 'decline'];

/** The configuration as these options dress it. */
export function dressedConfig({ company, color, selling, sandbox }: Settings) {
  const mark = '/__mock/brands/prospect.svg';
  return {
    ...demoConfig,
    ...(color && {
      brands: demoConfig.brands.map((brand) =>
        brand.hosts
          ? brand
          : { ...brand, name: company, logoUrl: mark, iconUrl: mark, colors: accentsOf(color) },
      ),
    }),
    ...(selling && {
      signInShortcuts: demoConfig.signInShortcuts.filter(sells),
      payment: {
        ...demoConfig.payment,
        testNumbers: offered(testNumbers.filter(({ fate }) => SHOWN_FATES.includes(fate))),
      },
    }),
    // It would keep one prospect's pages for the next in the same browser.
    ...(sandbox && { serviceWorker: false }),
  };
}
