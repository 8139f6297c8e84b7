import { useEffect, useLayoutEffect, useRef, useState } from 'react';
import { tap } from 'rxjs';
import type { HoursPreview } from '../../domain/schedules/hours-file/preview';
import { causeOf } from '../../domain/shared/failure';
import { compareNaturally, counted, namesText } from '../../domain/shared/text';
import { HoursImport } from '../../services/schedules/hours-import';
import type { Saved } from '../../services/schedules/hours-saving';
import { Toasts } from '../../services/shared/toasts';
import { Button } from '../kit/controls/button';
import { TextArea } from '../kit/controls/field';
import { Row } from '../kit/controls/layout';
import { Dialog } from '../kit/dialog/dialog';
import { useService } from '../kit/hooks/services';
import { useAction } from '../kit/hooks/use-action';
import { useStream } from '../kit/hooks/use-stream';
import { FileField } from '../kit/media/file-field';
import { Notice } from '../kit/states/notice';
import { Names } from '../lists/names';
import { HoursImportPreview } from './hours-import-preview';
import type { HoursImportProps } from './hours-import-slot';
import styles from './hours-import.module.css';
import { LinkGate } from './link-gate';

const FILE_TYPES = '.csv,.tsv,.tab,.txt,.xlsx,text/*';
const EXAMPLE = 'Store, Mon-Fri, Sat, Sun\n12, 9-5, 10am-4pm, Closed';
const OUTDATED = 'Nothing was saved, because somebody has just changed some of these hours';

function headlineOf({ saved, uncertain, unsaved }: Saved): string {
  const all = counted(saved.length + uncertain.length + unsaved.length, 'store');
  if (saved.length) return `The hours were saved for only ${saved.length} of ${all}`;
  return uncertain.length ? 'We cannot tell whether the hours were saved' : 'Nothing was saved';
}

/** For the page, which outlasts the dialog. */
function leftOutWarning(preview: HoursPreview | null): string[] {
  const rows = preview ? [...preview.problems, ...preview.unknown, ...preview.undecided] : [];
  const names = rows
    .map((text) => /^Rows? [\d, ]*\d/.exec(text)?.[0] ?? text)
    .sort(compareNaturally);
  return rows.length
    ? [`Left out of the import: ${namesText([...new Set(names)])}. Press Import to see why.`]
    : [];
}

export function HoursImportDialog(props: HoursImportProps) {
  return (
    <Dialog title="Import hours" isWide onClose={props.onClose}>
      <LinkGate>
        <ImportForm {...props} />
      </LinkGate>
    </Dialog>
  );
}

function ImportForm({ players, table, onImported, onClose }: HoursImportProps) {
  const [hours, toasts] = [useService(HoursImport), useService(Toasts)];
  const state = useStream(hours.state$);
  const { text, fileName, isReading, refusal, answers, preview, isSaving, failed } = state;
  const { run } = useAction();
  useLayoutEffect(() => hours.compareWith(players, table), [hours, players, table]);
  const isShown = useRef(false);
  useEffect(() => {
    isShown.current = true;
    return () => void (isShown.current = false);
  }, []);

  // A new field, since the old one would go on showing the file's name.
  const [removals, setRemovals] = useState(0);
  function removeFile() {
    setRemovals(removals + 1);
    hours.removeFile();
  }

  function afterSave(outcome: Saved | null) {
    if (outcome && !outcome.failure) {
      onImported([...leftOutWarning(preview), ...outcome.warnings]);
      return onClose();
    }
    if (outcome?.saved.length) onImported([`${headlineOf(outcome)}.`, ...outcome.warnings]);
    const message = outcome ? headlineOf(outcome) : OUTDATED;
    if (!isShown.current)
      toasts.keep({
        message,
        tone: 'error',
        details: ['Press Import, under Store hours, to go on.'],
      });
  }

  const count = preview?.changes.length ?? 0;
  return (
    <>
      <fieldset disabled={isSaving} className={styles.fields}>
        <FileField
          key={removals}
          label="Choose a file"
          hint="CSV, text or .xlsx, up to 5 MB and 20,000 rows. Export first to get a file that you can fill in."
          accept={FILE_TYPES}
          onChoose={(file) => hours.open(file)}
        />
        {fileName ? (
          <Row>
            <p role="status">{`${isReading ? 'Reading' : 'Using'} “${fileName}”`}</p>
            <Button variant="link" onClick={removeFile}>
              Remove file
            </Button>
          </Row>
        ) : (
          <TextArea
            label="Or paste a table"
            hint="Include the headings. Use a row for each store, or for each store and day."
            placeholder={EXAMPLE}
            spellCheck={false}
            wrap="off"
            value={text}
            onChange={({ target }) => hours.type(target.value)}
          />
        )}
        {refusal && <Notice tone="error" title={refusal} />}
        <HoursImportPreview
          preview={preview}
          answers={answers}
          onAnswer={(id, choice) => hours.answer(id, choice)}
        />
      </fieldset>
      {state.wasOutdated && (
        <Notice tone="warning" title={OUTDATED}>
          <p>The changes above are up to date now. Check them, and save again.</p>
        </Notice>
      )}
      {failed && <SaveFailure {...failed} />}
      <Row>
        <Button
          variant="primary"
          disabled={!count}
          isBusy={isSaving}
          onClick={() => run(() => hours.save().pipe(tap(afterSave)))}
        >
          {count ? `Save hours for ${counted(count, 'store')}` : 'Save hours'}
        </Button>
        <Button onClick={onClose}>{isSaving ? 'Close' : 'Cancel'}</Button>
      </Row>
    </>
  );
}

function SaveFailure(outcome: Saved) {
  const { saved, uncertain, unsaved, failure } = outcome;
  const isMixed = [saved, uncertain, unsaved].filter(({ length }) => length).length > 1;
  return (
    <>
      <Notice tone="error" title={headlineOf(outcome)}>
        <p>{`${failure ? causeOf(failure) : ''} Your table is still here, and it is safe to save again.`}</p>
      </Notice>
      {isMixed && (
        <div>
          <Names title="Saved" names={saved} />
          <Names title="Perhaps saved" names={uncertain} />
          <Names title="Not saved" names={unsaved} />
        </div>
      )}
    </>
  );
}
