import type { SectionId } from './sections';

/** By player model: ascending percentages, one for each position of the slider. */
export type VolumeTables = Record<string, readonly number[]>;

export const DEFAULT_LOGO = '/icon.svg';

export interface Brand {
  id: string;
  name: string;
  /** Exact names, or `*.example.com`. */
  hosts: string[];
  logoUrl?: string;
  iconUrl?: string;
  colors?: { accent: string; accentDark: string };
  whatsOn: boolean;
  /** Which of `payment.loginIds` this brand pays with. */
  paymentLoginId: string;
  supportEmail?: string;
  footerLinks: { label: string; url: string }[];
}

export interface SignInShortcut {
  portal: 'workspace' | 'franchise';
  label: string;
  description: string;
  email: string;
  /** The password, or the store number. */
  secret: string;
}

/** The deployment's `config.json`, with defaults filled in and the brand chosen. */
export abstract class Config {
  abstract apiBaseUrl: string;
  abstract csrfHeader: string;
  abstract requestTimeoutSeconds: number;
  abstract nowPlayingVotePath: string;
  abstract volumeTables: VolumeTables;
  abstract brand: Brand;
  abstract hiddenSections: SectionId[];
  abstract assumedWrites: boolean;
  abstract serviceWorker: boolean;
  abstract sampleAnalyticsUrl?: string;
  /** Without it, the portal has no schedules and fetches none of their code. */
  abstract autopilotUrl?: string;
  /** Where a pass's link leads, if a phone cannot use the address that its maker does. */
  abstract passPageUrl?: string;
  /** By ISO 3166-2 code, such as `US-NY`. */
  abstract stateIds: Record<string, number>;
  /** By ISO 3166-1 code, such as `GB`. */
  abstract countryIds: Record<string, number>;
  abstract payment: {
    scriptUrl?: string;
    sandbox: boolean;
    loginIds: Record<string, string>;
    notice?: string;
    testNumbers: { number: string; outcome: string }[];
  };
  abstract franchise: {
    termsUrl?: string;
    activationFormUrl?: string;
    helpEmail?: string;
    /** Takes the place of the brand's in the franchise portal. */
    paymentLoginId?: string;
  };
  abstract signInShortcuts: SignInShortcut[];
}

const isHost = (hostname: string, pattern: string): boolean =>
  pattern.startsWith('*.') ? hostname.endsWith(pattern.slice(1)) : hostname === pattern;

/** The first brand serves every host that no brand claims. */
export const brandFor = (hostname: string, brands: [Brand, ...Brand[]]): Brand =>
  brands.find(({ hosts }) => hosts.some((host) => isHost(hostname, host.toLowerCase()))) ??
  brands[0];
