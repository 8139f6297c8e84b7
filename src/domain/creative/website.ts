import { LONG_TEXT_LIMIT, type FormRules } from '../assumed/form-rules';
import { lengthProblem } from '../text';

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

function addressProblem(text: string): string | null {
  const address = siteAddress(text);
  if (!address) return 'Enter a web address such as www.example.com';
  return lengthProblem('With its https://, the address', address);
}

export const websiteRules = ({ source }: Website): FormRules<Website> => ({
  url: { label: 'Website address', isRequired: true, check: addressProblem },
  source: {
    label: 'Music',
    isRequired: true,
    choices: [
      ['zone', 'The same as in this zone'],
      ['custom', 'Something different'],
    ],
  },
  notes: { label: 'Music notes', isRequired: source === 'custom', limit: LONG_TEXT_LIMIT },
  position: {
    label: 'Player position',
    isRequired: true,
    choices: [
      ['bottom_left', 'Bottom left'],
      ['bottom_right', 'Bottom right'],
      ['bottom_bar', 'Full-width bar'],
    ],
  },
  enabled: {
    label: 'Music on the website',
    isRequired: true,
    choices: [
      ['1', 'On'],
      ['0', 'Off'],
    ],
  },
});
