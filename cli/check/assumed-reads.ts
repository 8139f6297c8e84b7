import { briefReply, websiteReply } from '../../src/adapters/creative/http-creative-api';
import { documentListReply, documentReply } from '../../src/adapters/documents/http-documents-api';
import { locationDetailsReply } from '../../src/adapters/locations/http-location-details-api';
import { whatsOnItemReply, whatsOnListReply } from '../../src/adapters/whats-on/http-whats-on-api';
import { doesCreative } from '../../src/domain/account/user';
import { present } from './fields';
import type { Inspection, Probe } from './inspection';
import type { Account } from './workspace-reads';

const TEASER = present('id title summary category published_at image_url');
const DOCUMENT = present('id name description category file_name mime_type size updated_at');
const LOCATION = present(`name category phone country address_1 address_2 city state postal
  contact_first_name contact_last_name contact_email contact_role`);
const BRIEF = present(`atmosphere audience genres energy_morning energy_afternoon energy_evening
  allow_explicit avoid`);
const WEBSITE = present('url music_source music_notes player_position enabled');

export async function readAssumed(inspection: Inspection, account: Account): Promise<void> {
  const { user, locationId, zoneId } = account;
  const read = <T>(probe: Probe<T>) => inspection.read({ ...probe, tag: 'assumed' });

  const items = await read({
    call: 'GET /whats_on',
    schema: whatsOnListReply,
    under: 'items',
    fields: [TEASER],
  });
  await read({
    call: 'GET /whats_on/{id}',
    ids: [items?.rows[0]?.id],
    needs: 'an item',
    schema: whatsOnItemReply,
    under: 'item',
    fields: { ...TEASER, body: true },
  });

  const documents = await read({
    call: 'GET /document',
    isOpen: user?.hasDocuments ?? false,
    needs: 'a user with has_documents',
    schema: documentListReply,
    under: 'documents',
    fields: [DOCUMENT],
  });
  const document = { ids: [documents?.rows[0]?.id], needs: 'a document' };
  await read({
    ...document,
    call: 'GET /document/{id}',
    schema: documentReply,
    under: 'document',
    fields: DOCUMENT,
  });
  await read({ ...document, call: 'GET /document/{id}/file', schema: null });

  await read({
    call: 'GET /location/{locationId}',
    ids: [locationId],
    needs: 'a location',
    schema: locationDetailsReply,
    under: 'location',
    fields: LOCATION,
  });

  const zone = {
    ids: [zoneId],
    isOpen: user ? doesCreative(user) : false,
    needs: 'a zone, and a user with the creative option',
  };
  const sheet = 'GET /creative/location_zone/{zoneId}';
  await read({
    ...zone,
    call: `${sheet}/brief`,
    schema: briefReply,
    under: 'brief',
    fields: BRIEF,
  });
  await read({
    ...zone,
    call: `${sheet}/website`,
    schema: websiteReply,
    under: 'website',
    fields: WEBSITE,
  });
}
