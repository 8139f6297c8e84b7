import type { Config } from '../shared/config';
import { compareNaturally } from '../shared/text';
import { referenceId, type ReferenceId } from './reference-id';

export interface Country {
  /** ISO 3166-1, such as `GB`. */
  code: string;
  name: string;
  subdivisionType: 'State' | 'Province';
}

export const DEFAULT_COUNTRY = 'US';

const KNOWN_IDS = { US: 1, CA: 42 };
const LEADING_CODES = ['US', 'CA', 'GB'];
const OTHER_CODES = `
  AD AE AF AG AI AL AM AO AQ AR AS AT AU AW AX AZ BA BB BD BE BF BG BH BI BJ BL BM BN BO BQ BR
  BS BT BV BW BY BZ CC CD CF CG CH CI CK CL CM CN CO CR CU CV CW CX CY CZ DE DJ DK DM DO DZ EC
  EE EG EH ER ES ET FI FJ FK FM FO FR GA GD GE GF GG GH GI GL GM GN GP GQ GR GS GT GU GW GY HK
  HM HN HR HT HU ID IE IL IM IN IO IQ IR IS IT JE JM JO JP KE KG KH KI KM KN KP KR KW KY KZ LA
  LB LC LI LK LR LS LT LU LV LY MA MC MD ME MF MG MH MK ML MM MN MO MP MQ MR MS MT MU MV MW MX
  MY MZ NA NC NE NF NG NI NL NO NP NR NU NZ OM PA PE PF PG PH PK PL PM PN PR PS PT PW PY QA RE
  RO RS RU RW SA SB SC SD SE SG SH SI SJ SK SL SM SN SO SR SS ST SV SX SY SZ TC TD TF TG TH TJ
  TK TL TM TN TO TR TT TV TW TZ UA UG UM UY UZ VA VC VE VG VI VN VU WF WS YE YT ZA ZM ZW`
  .trim()
  .split(/\s+/);

const regionNames = new Intl.DisplayNames('en', { type: 'region' });

const countryAt = (code: string): Country => ({
  code,
  name: code === 'US' ? 'United States of America' : (regionNames.of(code) ?? code),
  subdivisionType: code === 'US' ? 'State' : 'Province',
});

export const COUNTRIES: Country[] = [
  ...LEADING_CODES.map(countryAt),
  ...OTHER_CODES.map(countryAt).sort((a, b) => compareNaturally(a.name, b.name)),
];

export const countryIdOf = (
  code: string,
  { countryIds }: Pick<Config, 'countryIds'>,
): ReferenceId =>
  referenceId(code, { ...KNOWN_IDS, ...countryIds }, [...LEADING_CODES, ...OTHER_CODES]);
