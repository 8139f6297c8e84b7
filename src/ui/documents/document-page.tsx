import { Download } from 'lucide-react';
import { useCallback } from 'react';
import { useParams } from 'react-router-dom';
import { tap } from 'rxjs';
import { dayLabel } from '../../domain/assumed/dates';
import { formatLabel, sizeLabel, type AccountDocument } from '../../domain/documents/document';
import { valueOf } from '../../domain/remote';
import { Documents } from '../../services/documents/documents';
import { Scope } from '../../services/scope';
import { Loaded, Unavailable } from '../assumed/loaded';
import { Facts } from '../browse/page-parts';
import { Button, buttonClass } from '../kit/button';
import { Card } from '../kit/layout';
import { Link } from '../kit/link';
import { FailureNotice } from '../kit/notice';
import { saveFile } from '../kit/save-file';
import { useService } from '../kit/services';
import { useAction } from '../kit/use-action';
import { useLoad } from '../kit/use-load';
import { useSubtitle } from '../kit/use-title';
import styles from './documents.module.css';
import { Preview } from './preview';

export function DocumentPage() {
  const { id = '' } = useParams();
  const documents = useService(Documents);
  const load = useLoad(useCallback(() => documents.one(id), [documents, id]));
  useSubtitle(valueOf(load[0])?.name ?? 'Document');
  return (
    <Loaded
      load={load}
      what="This document"
      absent={
        <Unavailable title="This document is not available">
          <p>It may have been removed, or your service may not offer documents here.</p>
          <Link to="/documents" className={buttonClass()}>
            All documents
          </Link>
        </Unavailable>
      }
    >
      {(document) => (
        <div className={styles.page}>
          <About document={document} />
          <Preview document={document} />
        </div>
      )}
    </Loaded>
  );
}

function About({ document }: { document: AccountDocument }) {
  const documents = useService(Documents);
  const scope = useService(Scope);
  const { run, isBusy, failure } = useAction();
  // A download outlasts this page, though not the sign-in.
  const download = () =>
    scope.limit(documents.file(document)).pipe(tap((file) => saveFile(file, document.fileName)));
  return (
    <Card>
      <h2 dir="auto">{document.name}</h2>
      {document.description && <p dir="auto">{document.description}</p>}
      <Facts
        facts={[
          ['Category', document.category],
          ['Updated', dayLabel(document.datedS)],
          ['Format', formatLabel(document)],
          ['Size', sizeLabel(document.bytes)],
        ]}
      />
      <Button variant="primary" icon={Download} isBusy={isBusy} onClick={() => run(download)}>
        Download
      </Button>
      <FailureNotice title="The file could not be downloaded" failure={failure} />
    </Card>
  );
}
