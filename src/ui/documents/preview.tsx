import { EyeOff } from 'lucide-react';
import { useCallback, useState } from 'react';
import { Observable, switchMap } from 'rxjs';
import {
  PREVIEW_LIMIT_BYTES,
  previewKind,
  sizeLabel,
  type AccountDocument,
} from '../../domain/documents/document';
import { Documents } from '../../services/documents/documents';
import { Card } from '../kit/controls/layout';
import { useService } from '../kit/hooks/services';
import { useLoad } from '../kit/hooks/use-load';
import { Loaded } from '../kit/states/loaded';
import { EmptyState, Loading } from '../kit/states/states';
import styles from './documents.module.css';

/** An address for the file, for as long as somebody is subscribed. */
const addressOf = (file: Blob) =>
  new Observable<string>((subscriber) => {
    const address = URL.createObjectURL(file);
    subscriber.next(address);
    return () => URL.revokeObjectURL(address);
  });

function obstacleFor(document: AccountDocument): string | null {
  const kind = previewKind(document);
  if (!kind) return 'This kind of file cannot be shown here.';
  if ((document.bytes ?? 0) > PREVIEW_LIMIT_BYTES) {
    return `Files over ${sizeLabel(PREVIEW_LIMIT_BYTES)} are not shown here.`;
  }
  // Such a browser would download the frame's file unasked.
  if (kind === 'pdf' && !navigator.pdfViewerEnabled) return 'This browser cannot show PDFs here.';
  return null;
}

const VIEWER_LOOK_MS = 200;

/**
 * WebKit sizes its viewer by style attributes, which our policy drops unless a script sets them.
 * Its frame raises no load event to wait for.
 */
function restoreViewerStyles(frame: HTMLIFrameElement) {
  const timer = setInterval(() => {
    const styled = frame.contentDocument?.querySelectorAll<HTMLElement>('[style]');
    styled?.forEach((element) => (element.style.cssText = element.getAttribute('style') ?? ''));
    if (styled?.length !== 0) clearInterval(timer);
  }, VIEWER_LOOK_MS);
  return () => clearInterval(timer);
}

const NoPreview = ({ reason }: { reason: string }) => (
  <EmptyState icon={EyeOff} title="No preview">
    <p>{`${reason} Download the file to open it.`}</p>
  </EmptyState>
);

export function Preview({ document }: { document: AccountDocument }) {
  const obstacle = obstacleFor(document);
  return (
    <Card
      aria-label="Preview"
      data-kind={previewKind(document)}
      className={obstacle ? undefined : styles.preview}
    >
      {obstacle ? <NoPreview reason={obstacle} /> : <FileView document={document} />}
    </Card>
  );
}

function FileView({ document }: { document: AccountDocument }) {
  const documents = useService(Documents);
  const load = useLoad(
    useCallback(() => documents.file(document).pipe(switchMap(addressOf)), [documents, document]),
  );
  const [isBroken, setIsBroken] = useState(false);

  if (isBroken) return <NoPreview reason="The picture could not be read." />;
  return (
    <Loaded {...load} what="The preview" isBare loading={<Loading>Loading the preview…</Loading>}>
      {(address) =>
        previewKind(document) === 'pdf' ? (
          <iframe
            title={document.name}
            src={`${address}#navpanes=0&view=FitH`}
            ref={restoreViewerStyles}
          />
        ) : (
          <img alt={document.name} src={address} onError={() => setIsBroken(true)} />
        )
      }
    </Loaded>
  );
}
