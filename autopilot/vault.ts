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

type Sealed = Pick<Link, 'sealedPassword' | 'userId'>;

const keyOf = (secret: string) => scryptSync(secret, 'roomtone-autopilot', 32);

function signWith(key: Buffer, text: string): string {
  const signingKey = createHmac('sha256', key).update('signing').digest();
  return createHmac('sha256', signingKey).update(text).digest('base64url');
}

function openWith(key: Buffer, { sealedPassword, userId }: Sealed): string | null {
  const bytes = Buffer.from(sealedPassword, 'base64');
  try {
    const decipher = createDecipheriv(CIPHER, key, bytes.subarray(0, NONCE_BYTES), {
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

/** Encrypts passwords. Each is bound to its user, so a row cannot be moved to another. */
export class Vault {
  readonly #key: Buffer;
  readonly #allKeys: Buffer[];

  /** The old secrets only open and check what they once sealed and signed. */
  constructor(secret: string, oldSecrets: string[] = []) {
    this.#key = keyOf(secret);
    this.#allKeys = [this.#key, ...oldSecrets.map(keyOf)];
  }

  seal(password: string, userId: string): string {
    const nonce = randomBytes(NONCE_BYTES);
    const cipher = createCipheriv(CIPHER, this.#key, nonce).setAAD(Buffer.from(userId));
    const sealed = Buffer.concat([cipher.update(password, 'utf8'), cipher.final()]);
    return Buffer.concat([nonce, cipher.getAuthTag(), sealed]).toString('base64');
  }

  /** Null if another secret sealed it, or it has been changed. */
  open(sealed: Sealed): string | null {
    return this.#allKeys.reduce<string | null>((text, key) => text ?? openWith(key, sealed), null);
  }

  /** The password under the present secret. Null unless an old one sealed it. */
  reseal(sealed: Sealed): string | null {
    const password = openWith(this.#key, sealed) === null ? this.open(sealed) : null;
    return password === null ? null : this.seal(password, sealed.userId);
  }

  /** For a link that must work without a sign-in. */
  sign(text: string): string {
    return signWith(this.#key, text);
  }

  hasSigned(text: string, signature: string): boolean {
    return this.#allKeys.some((key) => isSameSecret(signature, signWith(key, text)));
  }
}

/** Takes as long for a near miss as for a far one. */
export function isSameSecret(given: string, right: string): boolean {
  const digestOf = (text: string) => createHash('sha256').update(text).digest();
  return timingSafeEqual(digestOf(given), digestOf(right));
}
