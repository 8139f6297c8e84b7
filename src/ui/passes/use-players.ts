import type { Player } from '../../domain/players/player';
import { Fleet } from '../../services/players/fleet';
import { useService } from '../kit/hooks/services';
import { useStream } from '../kit/hooks/use-stream';

const NONE: Player[] = [];

/** None until they are read: a pass can be revoked, and its card printed, while the API is down. */
export const usePlayers = (): Player[] =>
  useStream(useService(Fleet).state$, ({ players }) => players ?? NONE);
