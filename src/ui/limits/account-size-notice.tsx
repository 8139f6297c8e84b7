import { accountSizeNote } from '../../domain/limits';
import { Notice } from '../kit/notice';

export function AccountSizeNotice({ count, noun }: { count: number; noun: string }) {
  const note = accountSizeNote(count, noun);
  return note && <Notice tone="warning" title={note} />;
}
