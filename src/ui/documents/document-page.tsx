import { Download } from 'lucide-react';
import { useCallback } from 'react';
import { Link, useParams } from 'react-router-dom';
import { tap } from 'rxjs';
import { formatLabel, sizeLabel, type AccountDocument } from '../../domain/documents/document';
import { dayLabel } from '../../domain/shared/dates';
import { pathTo } from '../../domain/shared/paths';
import { valueOf } from '../../domain/shared/remote';
import { Documents } from '../../services/documents/documents';
import { Scope } from '../../services/shared/scope';
import { Button, buttonClass } from '../kit/controls/button';
import { onFirstClick } from '../kit/controls/first-click';
import { Card } from '../kit/controls/layout';
import { useService } from '../kit/hooks/services';
import { useAction } from '../kit/hooks/use-action';
import { useLoad } from '../kit/hooks/use-load';
import { useSubtitle } from '../kit/hooks/use-title';
import { Facts } from '../kit/list/page-parts';
import { saveFile } from '../kit/media/save-file';
import { Loaded, Unavailable } from '../kit/states/loaded';
import { FailureNotice } from '../kit/states/notice';
import styles from './documents.module.css';
import { Preview } from './preview';

export function DocumentPage() {
  const { id = '' } = useParams();
  const documents = useService(Documents);
  const load = useLoad(useCallback(() => documents.one(id), [documents, id]));
  useSubtitle(valueOf(load.remote)?.name ?? 'Document');
  return (
    <Loaded
      {...load}
      what="This document"
      absent={
        <Unavailable title="This document is not available">
          <p>It may have been removed, or your service may not offer documents here.</p>
          <Link to={pathTo('documents')} className={buttonClass()}>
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
  const { run, isBusy, failure } = useAction(`“${document.name}” could not be downloaded`);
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
      <Button
        variant="primary"
        icon={Download}
        isBusy={isBusy}
        onClick={onFirstClick(() => run(download))}
      >
        Download
      </Button>
      <FailureNotice title="The file could not be downloaded" failure={failure} />
    </Card>
  );
}
