import {
  createCipheriv,
  createDecipheriv,
  createHash,
  createHmac,
  randomBytes,
  scryptSync,
  timingSafeEqual,
} from 'node:crypto';
import type { Link } from './storage/links';

const CIPHER = 'aes-256-gcm';
const [NONCE_BYTES, TAG_BYTES] = [12, 16];

/** Encrypts passwords. Each is bound to its user, so a row cannot be moved to another. */
export class Vault {
  readonly #key: Buffer;

  constructor(secret: string) {
    this.#key = scryptSync(secret, 'roomtone-autopilot', 32);
  }

  seal(password: string, userId: string): string {
    const nonce = randomBytes(NONCE_BYTES);
    const cipher = createCipheriv(CIPHER, this.#key, nonce).setAAD(Buffer.from(userId));
    const sealed = Buffer.concat([cipher.update(password, 'utf8'), cipher.final()]);
    return Buffer.concat([nonce, cipher.getAuthTag(), sealed]).toString('base64');
  }

  /** For a link that must work without a sign-in. */
  sign(text: string): string {
    const key = createHmac('sha256', this.#key).update('signing').digest();
    return createHmac('sha256', key).update(text).digest('base64url');
  }

  /** Null if another secret sealed it, or it has been changed. */
  open({ sealedPassword, userId }: Pick<Link, 'sealedPassword' | 'userId'>): string | null {
    const bytes = Buffer.from(sealedPassword, 'base64');
    try {
      const decipher = createDecipheriv(CIPHER, this.#key, bytes.subarray(0, NONCE_BYTES), {
        authTagLength: TAG_BYTES,
      });
      decipher
        .setAAD(Buffer.from(userId))
        .setAuthTag(bytes.subarray(NONCE_BYTES, NONCE_BYTES + TAG_BYTES));
      return Buffer.concat([
        decipher.update(bytes.subarray(NONCE_BYTES + TAG_BYTES)),
        decipher.final(),
      ]).toString();
    } catch {
      return null;
    }
  }
}

/** Takes as long for a near miss as for a far one. */
export function isSameSecret(given: string, right: string): boolean {
  const digestOf = (text: string) => createHash('sha256').update(text).digest();
  return timingSafeEqual(digestOf(given), digestOf(right));
}
