import { Route, Routes } from 'react-router-dom';
import { AssumedWriter } from '../../adapters/assumed/assumed-writer';
import { HttpLocationDetailsApi } from '../../adapters/assumed/http-location-details-api';
import { HttpClient } from '../../adapters/http/http-client';
import { Config } from '../../domain/config';
import { LocationDetailsApi } from '../../ports/locations/location-details-api';
import { Account } from '../../services/account';
import { Fleet } from '../../services/fleet';
import { Locations } from '../../services/locations';
import { LocationEditor } from '../../services/locations/location-editor';
import { NotFound } from '../../ui/kit/not-found';
import { DetailsStep } from '../../ui/locations/details-step';
import { LocationPage } from '../../ui/locations/location-page';
import { LocationsPage } from '../../ui/locations/locations-page';
import { DemoStep, SkipDemoStep, SoundSystemStep } from '../../ui/locations/signup-steps';
import { UpdatedPage } from '../../ui/locations/updated-page';
import { withBindings } from '../area';
import { bindAssumedWriter } from '../assumed-writer';
import { provide, provideAs } from '../provide';
import { Signups } from '../../services/signups';

export default withBindings(
  (container) => {
    bindAssumedWriter(container);
    provideAs(container, LocationDetailsApi, HttpLocationDetailsApi, [
      HttpClient,
      AssumedWriter,
      Config,
    ]);
    provide(container, LocationEditor, [LocationDetailsApi, Locations, Fleet, Account, Signups]);
  },
  () => (
    <Routes>
      <Route index element={<LocationsPage />} />
      <Route path="updated" element={<UpdatedPage />} />
      <Route path=":id" element={<LocationPage step={1} View={DetailsStep} />} />
      <Route path=":id/existing-new" element={<LocationPage step={2} View={SoundSystemStep} />} />
      <Route path=":id/demo" element={<LocationPage step={3} View={DemoStep} />} />
      <Route path=":id/skip-demo" element={<LocationPage step={3} View={SkipDemoStep} />} />
      <Route path="*" element={<NotFound />} />
    </Routes>
  ),
);
