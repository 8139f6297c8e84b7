import type { Document } from '../data/tables';
import { assumedCall, Download, type SignedInVisit } from '../http/call';
import { permitIf } from '../http/ownership';
import { found } from '../http/refusal';
import { ok } from '../http/success';
import { floorPlan } from '../media/floor-plan';
import { pdf } from '../media/pdf';

const fileOf = ({ fileName, paper }: Document) =>
  paper
    ? new Download(fileName, 'application/pdf', pdf(paper))
    : new Download(fileName, 'image/png', floorPlan());

function documentReply(document: Document) {
  const file = fileOf(document);
  return {
    id: document.id,
    name: document.name,
    description: document.description,
    category: document.category,
    file_name: file.fileName,
    mime_type: file.contentType,
    size: file.content.length,
    updated_at: document.updatedAt,
  };
}

function documentsOf({ account, world }: SignedInVisit): Document[] {
  permitIf(account.hasDocuments);
  return world.tables.documents;
}

const namedDocument = (visit: SignedInVisit) =>
  found(documentsOf(visit).find(({ id }) => id === Number(visit.params.id)));

export const documentCalls = [
  assumedCall('GET /document', (visit) => ok({ documents: documentsOf(visit).map(documentReply) })),
  assumedCall('GET /document/:id', (visit) =>
    ok({ document: documentReply(namedDocument(visit)) }),
  ),
  assumedCall('GET /document/:id/file', (visit) => fileOf(namedDocument(visit))),
];
