import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import {
  CACHE_FOR_GOOD,
  CACHE_NEVER,
  DEFAULT_HOSTS,
  policyParts,
  securityHeaders,
} from './headers';

const HOSTS = { payment: '$payment_hosts', data: '$data_hosts', media: '$media_hosts' };
const HEADERS = [
  ...policyParts(HOSTS).map((part, index) => `set $policy "${index ? '$policy; ' : ''}${part}";`),
  ...Object.entries({
    ...securityHeaders('$policy'),
    'Cache-Control': '$roomtone_cache_control',
  }).map(([name, value]) => `add_header ${name} "${value}" always;`),
];

// After a change to headers.ts: npx vitest run cli/serve/headers --update
it("keeps nginx's headers as they are here", () => {
  const places = [
    ...Object.entries(DEFAULT_HOSTS).map(([name, hosts]) => [
      new RegExp(`(?<=set \\$${name}_hosts ").*(?=")`),
      hosts,
    ]),
    [/(?<=\/assets\/" ").*(?=")/, CACHE_FOR_GOOD],
    [/(?<=default +").*(?=")/, CACHE_NEVER],
    [/set \$policy [^]+ always;/, HEADERS.join('\n  ')],
  ];
  let written = readFileSync('deploy/nginx.conf', 'utf8');
  for (const [place, value] of places) {
    expect(written).toMatch(place);
    written = written.replace(place, () => value);
  }
  return expect(written).toMatchFileSnapshot('../../deploy/nginx.conf');
});
