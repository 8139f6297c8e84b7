import type { SortKey } from '../../domain/board/board-view';

export const COLUMNS: { key: SortKey; label: string }[] = [
  { key: 'player', label: 'Player' },
  { key: 'store', label: 'Store' },
  { key: 'state', label: 'State' },
  { key: 'checkin', label: 'Check-in' },
  { key: 'type', label: 'Type' },
  { key: 'version', label: 'Version' },
  { key: 'mix', label: 'Mix' },
  { key: 'volume', label: 'Volume' },
  { key: 'track', label: 'Track' },
];
