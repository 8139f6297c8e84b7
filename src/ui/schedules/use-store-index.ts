import type { Player } from '../../domain/players/player';
import { storeIndexOf, type StoreIndex } from '../../domain/schedules/group-stores';
import { Fleet } from '../../services/players/fleet';
import { useService } from '../kit/hooks/services';
import { useStream } from '../kit/hooks/use-stream';

const NOBODY: Player[] = [];

/** Of the whole account, whatever the page is narrowed to. */
export const useStoreIndex = (): StoreIndex =>
  storeIndexOf(useStream(useService(Fleet).state$, ({ players }) => players ?? NOBODY));
