import { AssumedWriter } from '../../adapters/http/assumed-writer';
import { HttpClient } from '../../adapters/http/http-client';
import { HttpLocationDetailsApi } from '../../adapters/locations/http-location-details-api';
import { Config } from '../../domain/shared/config';
import { LocationDetailsApi } from '../../ports/location-details-api';
import { Account } from '../../services/account/account';
import { LocationEditor } from '../../services/locations/location-editor';
import { Locations } from '../../services/locations/locations';
import { Signups } from '../../services/locations/signups';
import { Fleet } from '../../services/players/fleet';
import { Drafts } from '../../services/shared/drafts';
import { EditPage, STEP_PAGES } from '../../ui/locations/edit-page';
import { LocationPage } from '../../ui/locations/location-page';
import { LocationsPage } from '../../ui/locations/locations-page';
import { SkipDemoStep } from '../../ui/locations/signup-steps';
import { UpdatedPage } from '../../ui/locations/updated-page';
import type { FeatureWithPages } from '../boot/feature';
import { provide, provideAs } from '../boot/provide';
import assumed from './assumed';

export default {
  needs: [assumed],
  bind(container) {
    provideAs(container, LocationDetailsApi, HttpLocationDetailsApi, [
      HttpClient,
      AssumedWriter,
      Config,
    ]);
    provide(container, LocationEditor, [
      LocationDetailsApi,
      Locations,
      Fleet,
      Account,
      Signups,
      Drafts,
    ]);
  },
  pages: {
    locations: <LocationsPage />,
    locationUpdated: <UpdatedPage />,
    ...STEP_PAGES,
    location: <EditPage />,
    skipDemo: <LocationPage step={3} View={SkipDemoStep} />,
  },
} satisfies FeatureWithPages<'locations'>;
