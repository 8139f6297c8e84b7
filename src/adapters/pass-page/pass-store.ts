import { map } from 'rxjs';
import type { PassAddress } from '../../ports/pass-page-api';
import { Store } from '../../ports/store';

/** Tells the passes on one phone apart, and is far too short to give one away. */
const checksumOf = (text: string) =>
  [...text].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 999_983, 0);

/** One pass's own part of the store, so that it never reads or changes a signed-in user's. */
export class PassStore extends Store {
  private readonly prefix: string;

  constructor(
    private readonly store: Store,
    { fragment }: PassAddress,
  ) {
    super();
    this.prefix = `pass.${checksumOf(fragment)}.`;
  }

  read(name: string): unknown {
    return this.store.read(this.prefix + name);
  }

  write(name: string, value: unknown): boolean {
    return this.store.write(this.prefix + name, value);
  }

  remove(name: string): void {
    this.store.remove(this.prefix + name);
  }

  namesUnder(prefix: string): string[] {
    return this.store.namesUnder(this.prefix + prefix).map(this.ownName);
  }

  changedElsewhere(prefix: string) {
    return this.store.changedElsewhere(this.prefix + prefix).pipe(map(this.ownName));
  }

  private readonly ownName = (name: string) => name.slice(this.prefix.length);
}
