import { useState } from 'react';
import { useLocation, useParams } from 'react-router-dom';
import { signupRouteAt } from '../../domain/locations/signup';
import { Signups } from '../../services/locations/signups';
import { useService } from '../kit/hooks/services';
import { DetailsStep } from './details-step';
import { LocationPage } from './location-page';
import { DemoStep, SoundSystemStep } from './signup-steps';

export const STEP_PAGES = {
  location: <LocationPage step={1} View={DetailsStep} />,
  soundSystem: <LocationPage step={2} View={SoundSystemStep} />,
  demo: <LocationPage step={3} View={DemoStep} />,
};

/** Home leads every unfinished sign-up to this address, where it goes on from the point it had reached. */
export function EditPage() {
  const { id = '' } = useParams();
  return useLocation().state === 'resume' ? <Resumed key={id} id={id} /> : STEP_PAGES.location;
}

function Resumed({ id }: { id: string }) {
  const signups = useService(Signups);
  // Fixed at first, so that news of the status never swaps a form that is being filled in.
  const [route] = useState(() => signupRouteAt(signups.unfinished$.value.get(id)));
  return STEP_PAGES[route];
}
