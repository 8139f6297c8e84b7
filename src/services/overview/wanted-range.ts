import { asVolumeRange, USUAL_RANGE } from '../../domain/playback/stored-range';
import type { VolumeRange } from '../../domain/playback/volume-range';
import { ownerKey, type Store } from '../../ports/store';
import type { Account } from '../account/account';

/** The volumes that this user wants the stores to keep to. */
export class WantedRange {
  constructor(
    private readonly store: Store,
    private readonly account: Account,
  ) {}

  read(): VolumeRange {
    return asVolumeRange(this.store.read(this.name)) ?? USUAL_RANGE;
  }

  save(range: VolumeRange): void {
    this.store.write(this.name, range);
  }

  private get name(): string {
    return `volume-range.${ownerKey(this.account.current())}`;
  }
}
