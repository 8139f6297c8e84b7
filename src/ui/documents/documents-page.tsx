import { FileImage, FileText, FolderOpen } from 'lucide-react';
import { useCallback } from 'react';
import { dayLabel } from '../../domain/assumed/dates';
import {
  formatLabel,
  previewKind,
  sizeLabel,
  type AccountDocument,
} from '../../domain/documents/document';
import { Documents } from '../../services/documents/documents';
import { Loaded, Unavailable } from '../assumed/loaded';
import { SupportLink } from '../assumed/support-link';
import { SearchableList } from '../browse/searchable-list';
import { dotted, Tile, Tiles } from '../browse/tiles';
import { Card, Muted, Stack } from '../kit/layout';
import { useService } from '../kit/services';
import { EmptyState } from '../kit/states';
import { useLoad } from '../kit/use-load';
import { ListingNotice } from '../kit/listing-notice';

const textsOf = ({ name, description, category, fileName }: AccountDocument) => [
  name,
  description,
  category,
  fileName,
];

const DocumentTile = ({ document }: { document: AccountDocument }) => (
  <Tile
    to={`/documents/${encodeURIComponent(document.id)}`}
    icon={previewKind(document) === 'picture' ? FileImage : FileText}
    title={document.name}
    note={dotted(formatLabel(document), sizeLabel(document.bytes), dayLabel(document.datedS))}
  >
    <Muted dir="auto">{dotted(document.category, document.description)}</Muted>
  </Tile>
);

export function DocumentsPage() {
  const documents = useService(Documents);
  return (
    <Loaded
      load={useLoad(useCallback(() => documents.all(), [documents]))}
      what="Your documents"
      absent={
        <Unavailable title="Documents are not available">
          <p>Your service does not offer them here. Ask support for the one that you need.</p>
          <SupportLink />
        </Unavailable>
      }
    >
      {(all) =>
        all.rows.length ? (
          <Stack>
            <ListingNotice of={all} noun="document" />
            <SearchableList items={all.rows} noun="document" textsOf={textsOf}>
              {(shown) => (
                <Tiles label="Documents">
                  {shown.map((document) => (
                    <DocumentTile key={document.id} document={document} />
                  ))}
                </Tiles>
              )}
            </SearchableList>
          </Stack>
        ) : (
          <Card>
            <EmptyState icon={FolderOpen} title="No documents yet">
              <p>Invoices, licenses and guides show here when they are added to your account.</p>
            </EmptyState>
          </Card>
        )
      }
    </Loaded>
  );
}
