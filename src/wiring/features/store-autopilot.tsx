import { AutopilotCards } from '../../ui/store/autopilot-cards';
import type { StoreProps } from '../../ui/store/slots';
import type { Feature } from '../boot/feature';
import { withFeature } from '../boot/feature-page';
import { boardAutopilot } from './board-autopilot';
import history from './history';
import { openingHours } from './opening-hours';
import passes from './passes';

/** What a store's page gains where `autopilotUrl` is set. */
const storeAutopilot: Feature = {
  needs: [boardAutopilot, history, openingHours, passes],
  bind() {},
};

export default withFeature(storeAutopilot, (props: StoreProps) => <AutopilotCards {...props} />);
