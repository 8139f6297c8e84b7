import type { PlayerRef } from '../../domain/player';

export const firstPlayerRequest = (preferred: PlayerRef | null) =>
  [
    '/v3/player/first',
    { foreignId: preferred?.foreignId, playerTypeId: preferred?.typeId },
  ] as const;
