import { describe, expect, it } from 'vitest';
import { categoriesOf } from '../locations/categories';
import { COUNTRIES, countryIdOf } from './countries';
import {
  hasProvisionalStateIds,
  provisionalStateCodes,
  stateIdOf,
  STATES,
  statesOf,
} from './states';

describe('states', () => {
  const newYork = { name: 'New York', abbreviation: 'NY', countryCode: 'US' };

  it('has 51 for the United States, 13 for Canada and none elsewhere', () => {
    expect(['US', 'CA', 'GB'].map((code) => statesOf(code).length)).toEqual([51, 13, 0]);
    expect(statesOf('US')).toContainEqual(newYork);
  });

  it('takes an id from configuration, and marks any other as provisional', () => {
    expect(stateIdOf(newYork, { stateIds: { 'US-NY': 7 } })).toEqual({
      id: 7,
      isProvisional: false,
    });
    expect(stateIdOf(newYork, { stateIds: { 'US-NJ': 7 } }).isProvisional).toBe(true);
    expect(new Set(STATES.map((state) => stateIdOf(state, { stateIds: {} }).id)).size).toBe(64);
  });

  it('counts provisional ids up from 1001, clear of the known ones', () => {
    const ids = STATES.map((state) => stateIdOf(state, { stateIds: {} }).id);
    expect([Math.min(...ids), Math.max(...ids)]).toEqual([1001, 1064]);
  });

  it('tells whether configuration leaves any id provisional', () => {
    const codes = provisionalStateCodes({ stateIds: {} });
    const giving = (given: string[]) => ({
      stateIds: Object.fromEntries(given.map((code, id) => [code, id])),
    });
    expect(provisionalStateCodes(giving(codes.slice(1)))).toEqual(['US-AL']);
    expect(hasProvisionalStateIds(giving(codes.slice(1)))).toBe(true);
    expect(hasProvisionalStateIds(giving(codes))).toBe(false);
  });
});

describe('countries', () => {
  it('lists the United States, Canada and the United Kingdom, then the world by name', () => {
    expect(COUNTRIES.slice(0, 6).map(({ code }) => code)).toEqual([
      'US',
      'CA',
      'GB',
      'AF',
      'AX',
      'AL',
    ]);
    expect(new Set(COUNTRIES.map(({ code }) => code)).size).toBe(249);
    expect(COUNTRIES.filter(({ subdivisionType }) => subdivisionType === 'State')).toEqual([
      { code: 'US', name: 'United States of America', subdivisionType: 'State' },
    ]);
  });

  it('knows ids 1 and 42, and needs configuration for the rest', () => {
    const config = { countryIds: { GB: 9 } };
    expect(['US', 'CA', 'GB'].map((code) => countryIdOf(code, config))).toEqual(
      [1, 42, 9].map((id) => ({ id, isProvisional: false })),
    );
    expect(countryIdOf('FR', config).isProvisional).toBe(true);
    expect(new Set(COUNTRIES.map(({ code }) => countryIdOf(code, config).id)).size).toBe(249);
  });
});

describe('categories', () => {
  it('groups them by type', () => {
    const types = ['Location', 'Address', 'Contact', 'PhoneNumber'] as const;
    expect(types.map((type) => categoriesOf(type)[0]?.typeId)).toEqual([2, 4, 6, 7]);
    expect(categoriesOf('Address').map(({ shortName }) => shortName)).toEqual([
      'billing',
      'physical',
      'shipping',
      'startup_shipping',
    ]);
  });
});
