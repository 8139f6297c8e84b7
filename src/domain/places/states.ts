import type { Config } from '../shared/config';
import { referenceId, type ReferenceId } from './reference-id';

export interface State {
  name: string;
  abbreviation: string;
  countryCode: string;
}

const NAMES = {
  US: {
    AL: 'Alabama',
    AK: 'Alaska',
    AZ: 'Arizona',
    AR: 'Arkansas',
    CA: 'California',
    CO: 'Colorado',
    CT: 'Connecticut',
    DE: 'Delaware',
    DC: 'District of Columbia',
    FL: 'Florida',
    GA: 'Georgia',
    HI: 'Hawaii',
    ID: 'Idaho',
    IL: 'Illinois',
    IN: 'Indiana',
    IA: 'Iowa',
    KS: 'Kansas',
    KY: 'Kentucky',
    LA: 'Louisiana',
    ME: 'Maine',
    MD: 'Maryland',
    MA: 'Massachusetts',
    MI: 'Michigan',
    MN: 'Minnesota',
    MS: 'Mississippi',
    MO: 'Missouri',
    MT: 'Montana',
    NE: 'Nebraska',
    NV: 'Nevada',
    NH: 'New Hampshire',
    NJ: 'New Jersey',
    NM: 'New Mexico',
    NY: 'New York',
    NC: 'North Carolina',
    ND: 'North Dakota',
    OH: 'Ohio',
    OK: 'Oklahoma',
    OR: 'Oregon',
    PA: 'Pennsylvania',
    RI: 'Rhode Island',
    SC: 'South Carolina',
    SD: 'South Dakota',
    TN: 'Tennessee',
    TX: 'Texas',
    UT: 'Utah',
    VT: 'Vermont',
    VA: 'Virginia',
    WA: 'Washington',
    WV: 'West Virginia',
    WI: 'Wisconsin',
    WY: 'Wyoming',
  },
  CA: {
    AB: 'Alberta',
    BC: 'British Columbia',
    MB: 'Manitoba',
    NB: 'New Brunswick',
    NL: 'Newfoundland and Labrador',
    NT: 'Northwest Territories',
    NS: 'Nova Scotia',
    NU: 'Nunavut',
    ON: 'Ontario',
    PE: 'Prince Edward Island',
    QC: 'Quebec',
    SK: 'Saskatchewan',
    YT: 'Yukon',
  },
};

export const STATES: State[] = Object.entries(NAMES).flatMap(([countryCode, names]) =>
  Object.entries(names).map(([abbreviation, name]) => ({ name, abbreviation, countryCode })),
);

/** Empty for every country but the United States and Canada. */
export const statesOf = (countryCode: string): State[] =>
  STATES.filter((state) => state.countryCode === countryCode);

/** No state shares its abbreviation with a province. */
export const isProvince = (abbreviation: string): boolean => abbreviation in NAMES.CA;

export const isoCodeOf = ({ countryCode, abbreviation }: State): string =>
  `${countryCode}-${abbreviation}`;

export const stateIdOf = (state: State, { stateIds }: Pick<Config, 'stateIds'>): ReferenceId =>
  referenceId(isoCodeOf(state), stateIds, STATES.map(isoCodeOf));

/** The ISO 3166-2 codes that `stateIds` has yet to give a real id. */
export const provisionalStateCodes = (config: Pick<Config, 'stateIds'>): string[] =>
  STATES.filter((state) => stateIdOf(state, config).isProvisional).map(isoCodeOf);

export const hasProvisionalStateIds = (config: Pick<Config, 'stateIds'>): boolean =>
  provisionalStateCodes(config).length > 0;
