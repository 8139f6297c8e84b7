import * as v from 'valibot';
import { isSameSecret, type Vault } from '../../autopilot/vault';
import { KINDS } from '../../mock-api/data/businesses';
import { COLOR, COMPANY_LENGTH_LIMIT, companySchema } from '../../mock-api/options';

const MOST_STORES = 200;
/** 96 bits, which keeps a link's QR code easy to scan. */
const SIGNATURE_LENGTH = 24;

const NAME = `The prospect’s name must be one line of 1 to ${COMPANY_LENGTH_LIMIT} characters.`;
const STORES = `The number of stores must be a whole number from 1 to ${MOST_STORES}.`;
const HEX = 'The color must be written as #0b6bcb is.';

export const dressingSchema = v.object(
  {
    company: v.pipe(companySchema(NAME), v.regex(/^\P{Cc}*$/u, NAME)),
    kind: v.picklist(KINDS, `The kind of business must be one of: ${KINDS.join(', ')}.`),
    color: v.pipe(v.string(HEX), v.regex(COLOR, HEX)),
    locations: v.pipe(
      v.number(STORES),
      v.integer(STORES),
      v.minValue(1, STORES),
      v.maxValue(MOST_STORES, STORES),
    ),
  },
  'A name, a kind of business, a color and a number of stores are required.',
);

export type Dressing = v.InferOutput<typeof dressingSchema>;

/** A link holds all that its demo is made from, so nothing is stored. Links that have been sent must go on working. */
export class Links {
  constructor(private readonly vault: Vault) {}

  codeFor({ company, kind, color, locations }: Dressing): string {
    return this.signed(
      Buffer.from(JSON.stringify([company, kind, color, locations])).toString('base64url'),
    );
  }

  /** Null for a code that is not ours. */
  read(code: string): Dressing | null {
    const [content = ''] = code.split('~');
    if (!isSameSecret(code, this.signed(content))) return null;
    const [company, kind, color, locations] = JSON.parse(
      Buffer.from(content, 'base64url').toString(),
    ) as unknown[];
    return v.parse(dressingSchema, { company, kind, color, locations });
  }

  private signed(content: string): string {
    // In hexadecimal, since a mail reader drops a dash or a dot from the end of an address.
    return `${content}~${Buffer.from(this.vault.sign(`demo ${content}`), 'base64url')
      .toString('hex')
      .slice(0, SIGNATURE_LENGTH)}`;
  }
}
