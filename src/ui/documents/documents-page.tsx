import { FileImage, FileText, FolderOpen } from 'lucide-react';
import { useCallback } from 'react';
import {
  formatLabel,
  previewKind,
  sizeLabel,
  type AccountDocument,
} from '../../domain/documents/document';
import { dayLabel } from '../../domain/shared/dates';
import { pathTo } from '../../domain/shared/paths';
import { Documents } from '../../services/documents/documents';
import { Card, Muted, Stack } from '../kit/controls/layout';
import { useService } from '../kit/hooks/services';
import { useLoad } from '../kit/hooks/use-load';
import { ListingNotice } from '../kit/list/listing-notice';
import { SearchableList } from '../kit/list/searchable-list';
import { dotted, Tile, Tiles } from '../kit/list/tiles';
import { Loaded, Unavailable } from '../kit/states/loaded';
import { EmptyState } from '../kit/states/states';
import { SupportLink } from '../support/support-link';

const textsOf = ({ name, description, category, fileName }: AccountDocument) => [
  name,
  description,
  category,
  fileName,
];

const DocumentTile = ({ document }: { document: AccountDocument }) => (
  <Tile
    to={pathTo('document', document.id)}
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
      {...useLoad(useCallback(() => documents.all(), [documents]))}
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
