import { ArrowDownWideNarrow, ArrowUpNarrowWide, Bell, BellRing, Download } from 'lucide-react';
import type { BoardView, SortKey } from '../../domain/board/board-view';
import { playersCsv } from '../../domain/board/csv';
import type { Player } from '../../domain/players/player';
import { Attention } from '../../services/board/attention';
import { Button, IconButton } from '../kit/controls/button';
import { SearchField } from '../kit/controls/field';
import { useService } from '../kit/hooks/services';
import { useStream } from '../kit/hooks/use-stream';
import { saveCsv } from '../kit/media/save-file';
import styles from './board-toolbar.module.css';
import { COLUMNS } from './columns';
import { Freshness } from './freshness';

interface Props {
  view: BoardView;
  shown: Player[];
  onChange: (changes: Partial<BoardView>) => void;
}

export function BoardToolbar({ view, shown, onChange }: Props) {
  const attention = useService(Attention);
  const isNotifying = useStream(attention.isNotifying$);
  const exportCsv = () => saveCsv(playersCsv(shown), 'players.csv');
  return (
    <div className={styles.toolbar}>
      <SearchField
        label="Search players"
        data-shortcut="/"
        className={styles.search}
        value={view.query}
        onChange={({ target }) => onChange({ query: target.value })}
      />
      {/* Cards have no column headings to sort by. */}
      <div className={styles.sorting}>
        <select
          aria-label="Sort by"
          value={view.sort}
          onChange={({ target }) => onChange({ sort: target.value as SortKey })}
        >
          {COLUMNS.map(({ key, label }) => (
            <option key={key} value={key}>{`By ${label.toLowerCase()}`}</option>
          ))}
        </select>
        <IconButton
          icon={view.descending ? ArrowDownWideNarrow : ArrowUpNarrowWide}
          label="Reverse the order"
          aria-pressed={view.descending}
          onClick={() => onChange({ descending: !view.descending })}
        />
      </div>
      <Freshness />
      {attention.canNotify && (
        <IconButton
          icon={isNotifying ? BellRing : Bell}
          label="Notify me of changes"
          aria-pressed={isNotifying}
          onClick={() => attention.setNotifying(!isNotifying)}
        />
      )}
      <Button
        icon={Download}
        className={styles.export}
        disabled={!shown.length}
        onClick={exportCsv}
      >
        Export CSV
      </Button>
    </div>
  );
}
