import { BehaviorSubject } from 'rxjs';
import { unreadTransfer, type ReadTransfer } from '../../domain/franchise/transfer';
import type { Stream } from '../shared/stream';

/** Reads a transfer's stores. Until the list reader's code has arrived, it accepts no list. */
export class TransferReader {
  private readonly read = new BehaviorSubject<ReadTransfer>(({ storeNumbers }) =>
    unreadTransfer(storeNumbers.trim() ? 'The store numbers have not been read yet' : null),
  );
  readonly read$: Stream<ReadTransfer> = this.read;

  readWith(read: ReadTransfer): void {
    this.read.next(read);
  }
}
