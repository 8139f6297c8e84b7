import { useMemo } from 'react';
import type { Player } from '../../domain/players/player';
import { counted } from '../../domain/shared/text';
import { ListImport } from '../../services/lists/list-import';
import { Button } from '../kit/controls/button';
import { SelectField, TextArea } from '../kit/controls/field';
import { Row } from '../kit/controls/layout';
import { Dialog } from '../kit/dialog/dialog';
import { useService } from '../kit/hooks/services';
import { useStream } from '../kit/hooks/use-stream';
import { FileField } from '../kit/media/file-field';
import { Notice } from '../kit/states/notice';
import styles from './lists.module.css';
import { MatchSummary } from './match-summary';

const FILE_TYPES = '.csv,.tsv,.tab,.txt,.xlsx,text/*';

export interface ImportProps {
  onSelect: (players: Player[]) => void;
  onClose: () => void;
}

export function ImportDialog({ onSelect, onClose }: ImportProps) {
  const list = useService(ListImport);
  const { text, fileName, isReading, refusal, columns, column, answers, match } = useStream(
    list.state$,
  );
  const players = useMemo(() => match?.matched.flatMap(({ players }) => players) ?? [], [match]);

  function select() {
    onSelect(players);
    list.clear();
    onClose();
  }

  return (
    <Dialog title="Import list" isWide onClose={onClose}>
      <TextArea
        label="Store numbers"
        hint="Paste them as you got them: a line, a column or a whole table."
        placeholder="12, #40, Store 77, 101-110"
        spellCheck={false}
        value={text}
        onChange={({ target }) => list.type(target.value)}
      />
      <FileField
        label="Or choose a file"
        hint="CSV, TSV, text or .xlsx, up to 5 MB and 20,000 rows. It stays in this browser."
        accept={FILE_TYPES}
        onChoose={(file) => list.open(file)}
      />
      {fileName && (
        <Row>
          <p role="status" className={styles.file}>
            {`${isReading ? 'Reading' : 'Using'} “${fileName}”${text ? ', in place of the text' : ''}`}
          </p>
          <Button variant="link" onClick={() => list.removeFile()}>
            Remove file
          </Button>
        </Row>
      )}
      {refusal && <Notice tone="error" title={refusal} className={styles.file} />}
      {columns.length > 1 && (
        <SelectField
          label="Store column"
          hint={!column && <span role="status">Which column holds the store numbers?</span>}
          value={column?.id ?? ''}
          onChange={({ target }) => list.chooseColumn(target.value)}
        >
          {!column && <option value="">Choose…</option>}
          {columns.map(({ id, label }) => (
            <option key={id} value={id}>
              {label}
            </option>
          ))}
        </SelectField>
      )}
      <MatchSummary
        match={match}
        answers={answers}
        onAnswer={(id, choice) => list.answer(id, choice)}
      />
      <Row>
        <Button variant="primary" disabled={!players.length} onClick={select}>
          {`Select ${counted(players.length, 'player')}`}
        </Button>
        <Button onClick={onClose}>Cancel</Button>
      </Row>
    </Dialog>
  );
}
