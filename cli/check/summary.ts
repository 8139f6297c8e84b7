import { COUNTRIES, countryIdOf } from '../../src/domain/places/countries';
import { provisionalStateCodes, STATES } from '../../src/domain/places/states';
import type { Config } from '../../src/domain/shared/config';
import { hiddenHeaders } from './cors';
import type { Finding, Inspection } from './inspection';

export interface Remark {
  text: string;
  /** Whether it fails the check. */
  isFatal: boolean;
}

const CALL_WIDTH = 49;
const MOST_CODES_NAMED = 5;

/** One write for each method that the app uses. The ids need not exist, since none is sent. */
const WRITES = [
  ['POST', '/station/vote'],
  ['PUT', '/user/0'],
  ['PATCH', '/location_zone_player/0'],
  ['DELETE', '/station/vote/0/0'],
] as const;

const row = (call: string, tag: string, verdict: string, cors: string) =>
  `${call.padEnd(CALL_WIDTH)}${tag.padEnd(9)}${verdict.padEnd(11)}${cors}`.trimEnd();

export const HEADING = row('Call', 'Kind', 'Reply', 'CORS');

export function findingLines({ call, tag, verdict, details, corsBlock, pagedBy }: Finding): string {
  const cors = corsBlock === undefined ? '' : corsBlock ? 'blocked' : 'allowed';
  const lines = pagedBy ? [...details, `paged, by ${pagedBy}`] : details;
  return [row(call, tag, verdict, cors), ...lines.map((detail) => `    ${detail}`)].join('\n');
}

export const fatal = (text: string): Remark => ({ text, isFatal: true });
export const note = (text: string): Remark => ({ text, isFatal: false });

export function callRemarks(findings: Finding[]): Remark[] {
  const count = (fits: (finding: Finding) => boolean) => findings.filter(fits).length;
  const isAmiss = ({ verdict }: Finding) => verdict !== 'matches' && verdict !== 'not tried';
  const spec = count((finding) => finding.tag === 'spec' && isAmiss(finding));
  const assumed = count((finding) => finding.tag === 'assumed' && isAmiss(finding));
  const untried = count(({ verdict }) => verdict === 'not tried');
  return [
    spec && fatal(`Specified calls that do not match: ${spec}.`),
    assumed &&
      note(
        `Assumed calls that do not match: ${assumed}. Repoint them, or list their sections in hiddenSections.`,
      ),
    untried && note(`Calls not tried, and so not proven: ${untried}.`),
  ].filter((remark) => remark !== 0);
}

export function limitRemarks({ findings, rateLimit }: Inspection): Remark[] {
  const paged = findings.filter(({ pagedBy }) => pagedBy).length;
  const headers = Object.entries(rateLimit).map((header) => header.join(': '));
  return [
    paged &&
      note(
        `Paged lists: ${paged}. The portal reads each to its end; this check read the first page.`,
      ),
    headers.length &&
      note(
        `The API limits its rate (${headers.join(', ')}). A bulk change and a paged list wait for it.`,
      ),
  ].filter((remark) => remark !== 0);
}

/** A block fails the check only for a named origin: behind a proxy, CORS plays no part. */
export async function corsRemarks(
  inspection: Inspection,
  isOriginNamed: boolean,
): Promise<Remark[]> {
  const { caller, findings, lastReply } = inspection;
  if (!lastReply) return [];
  const blocks = findings.filter(({ tag }) => tag === 'spec').map(({ corsBlock }) => corsBlock);
  for (const [method, path] of WRITES) {
    const headers = ['Authorization', caller.target.csrfHeader];
    blocks.push(await caller.preflight(caller.url(path), method, headers));
  }
  const reasons = [...new Set(blocks)].filter(Boolean);
  if (reasons.length) {
    const text = `CORS keeps a browser out: ${reasons.join('; ')}.`;
    return [isOriginNamed ? fatal(text) : note(`${text} Give --origin to test your own address.`)];
  }
  const hidden = caller.isSameOrigin(caller.url('/'))
    ? []
    : hiddenHeaders(lastReply, ['Date', 'Retry-After']);
  return hidden.length
    ? [
        note(
          `Access-Control-Expose-Headers lacks ${hidden.join(' and ')}. The portal manages without.`,
        ),
      ]
    : [];
}

export function configRemarks(config: Config): Remark[] {
  const states = provisionalStateCodes(config);
  const some = states.slice(0, MOST_CODES_NAMED).join(', ');
  const more = states.length > MOST_CODES_NAMED ? ', …' : '';
  const countries = COUNTRIES.filter(({ code }) => countryIdOf(code, config).isProvisional);
  const { scriptUrl, sandbox } = config.payment;
  return [
    states.length > 0 &&
      fatal(
        `The state ids are provisional for ${states.length} of ${STATES.length} states (${some}${more}). Export the API's table of states, run roomtone state-ids states.csv --config config.json, and give that file to --config.`,
      ),
    countries.length > 0 &&
      note(
        `The ids of ${countries.length} countries are provisional. Add any that you bill in to countryIds.`,
      ),
    !scriptUrl && note('payment.scriptUrl is not set, so nobody can pay.'),
    sandbox && note('payment.sandbox is on, which lets provisional ids through.'),
    config.signInShortcuts.length > 0 &&
      note('signInShortcuts shows its passwords to every visitor.'),
  ].filter((remark) => remark !== false);
}
