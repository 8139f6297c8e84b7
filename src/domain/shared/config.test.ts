import { expect, it } from 'vitest';
import { brandFor } from './config';

const brands = [
  { id: 'default', hosts: [] },
  { id: 'partner', hosts: ['Partner.example.com', '*.partner.test'] },
];

it.each([
  ['partner.example.com', 'partner'],
  ['eu.partner.test', 'partner'],
  ['notpartner.test', 'default'],
  ['my.partner.example.com', 'default'],
  ['localhost', 'default'],
])('serves %s as %s', (host, id) => expect(brandFor(host, brands).id).toBe(id));
