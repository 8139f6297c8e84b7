import { expect, it } from 'vitest';
import { redirectMessage } from './redirect';

const BASE = 'http://old.example.com/api/';
const PATH = '/v3/player?page=2';

it.each([
  ['https://old.example.com/api/v3/player?page=2', 'https://old.example.com/api'],
  ['https://me:secret@new.example.com/v3/player?token=secret#secret', 'https://new.example.com'],
  ['/v2/v3/player', 'http://old.example.com/v2'],
])('names the base address that %s stands for', (location, moved) => {
  expect(redirectMessage(BASE, PATH, location)).toBe(
    `The API has moved to ${moved}, and redirects are not followed. Start Roomtone with that address.`,
  );
});

it.each([
  ['https://sso.example.com/login;session=secret?next=secret', 'https://sso.example.com/login'],
  ['/api/v3/player?token=secret', 'http://old.example.com/api/v3/player'],
])('does not offer %s as the API’s address', (location, shown) => {
  expect(redirectMessage(BASE, PATH, location)).toBe(
    `The API redirects /v3/player to ${shown}, and redirects are not followed. Check the API’s address.`,
  );
});

it.each([null, undefined, '', 'http://', 'data:text/plain,secret'])(
  'names no address for %s',
  (location) => {
    expect(redirectMessage(BASE, PATH, location)).toBe(
      'The API redirects /v3/player without saying where to. Check the API’s address.',
    );
  },
);
