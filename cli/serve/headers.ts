// The one source of the portal's headers. deploy/nginx.conf is written from it: see headers.test.ts.

/** The other origins that the page may use, each as a list with spaces between. */
export interface Hosts {
  payment: string;
  /** Playlists, sample analytics, and whatever else the page calls. */
  data: string;
  /** Covers, logos and audio. */
  media: string;
}

export const DEFAULT_HOSTS: Hosts = {
  payment: 'https://api.forte.net https://sandbox.forte.net',
  data: '',
  media: 'https:',
};

export const CACHE_FOR_GOOD = 'public, max-age=31536000, immutable';
export const CACHE_NEVER = 'no-cache';

export const policyParts = ({ payment, data, media }: Hosts): string[] => [
  "default-src 'none'",
  "base-uri 'none'",
  "form-action 'self'",
  // WebKit holds a PDF preview to the page's own frame-ancestors, so 'none' would blank it.
  "frame-ancestors 'self'",
  `script-src 'self' ${payment}`,
  "style-src 'self'",
  "manifest-src 'self' data:",
  `connect-src 'self' ${payment} ${data}`,
  `img-src 'self' data: blob: ${media}`,
  `media-src 'self' ${media}`,
  // A document is fetched with the user's token, and previewed from memory.
  'frame-src blob:',
];

export const securityHeaders = (policy: string): Record<string, string> => ({
  'Content-Security-Policy': policy,
  // A reset link's token is in its path, and this sends no path to anyone.
  'Referrer-Policy': 'strict-origin',
  'X-Content-Type-Options': 'nosniff',
  'Strict-Transport-Security': 'max-age=31536000',
});
