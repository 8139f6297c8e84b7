import { required, type AllRules } from '../shared/form';
import { LONG_TEXT_LIMIT } from '../shared/text';

export const NO_WEBSITE = { url: '', source: '', notes: '', position: '', enabled: '' };

export type Website = typeof NO_WEBSITE;

/** People type `example.com`. Null for anything that is not a site on the web. */
export function siteAddress(typed: string): string | null {
  const text = typed.trim();
  const address = /^[a-z][\w+-]*:/i.test(text) ? text : `https://${text}`;
  return /^https?:\/\/[^\s/?#@:.]+(\.[^\s/?#@:.]+)+(:\d+)?([/?#]\S*)?$/i.test(address)
    ? address
    : null;
}

export const websiteRules = ({ source }: Website): AllRules<Website> => ({
  url: {
    ...required('Website address'),
    clean: (typed) => siteAddress(typed) ?? typed.trim(),
    check: (text) => (siteAddress(text) ? null : 'Enter a web address such as www.example.com'),
  },
  source: {
    label: 'Music',
    isRequired: true,
    choices: [
      ['same', 'The same as in this room'],
      ['different', 'Something different'],
    ],
  },
  notes: { label: 'Music notes', isRequired: source === 'different', limit: LONG_TEXT_LIMIT },
  position: {
    label: 'Player position',
    isRequired: true,
    choices: [
      ['left', 'Bottom left'],
      ['right', 'Bottom right'],
      ['bar', 'Full-width bar'],
    ],
  },
  enabled: {
    label: 'Music on the website',
    isRequired: true,
    choices: [
      ['on', 'On'],
      ['off', 'Off'],
    ],
  },
});
