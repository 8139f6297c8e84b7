import type { ComponentType } from 'react';
import { BehaviorSubject } from 'rxjs';
import {
  unreadTransfer,
  type ReadTransfer,
  type TransferFields,
} from '../../domain/franchise/transfer';
import { useService } from '../kit/hooks/services';
import { useStream } from '../kit/hooks/use-stream';

export interface SummaryProps {
  fields: TransferFields;
  onAnswers: (storeAnswers: string) => void;
}

/** The list reader, whose code is fetched when its summary is first shown. */
export class TransferSlot {
  readonly reader$ = new BehaviorSubject<{ read: ReadTransfer }>({
    read: ({ storeNumbers }) =>
      unreadTransfer(storeNumbers.trim() ? 'The store numbers have not been read yet' : null),
  });

  constructor(readonly Summary: ComponentType<SummaryProps>) {}
}

export const useTransferReader = (): ReadTransfer =>
  useStream(useService(TransferSlot).reader$).read;
