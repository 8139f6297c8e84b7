import type { LaterProps } from '../../ui/board/slots';
import { LaterButtons } from '../../ui/schedules/later-buttons';
import { withFeature } from '../boot/feature-page';
import { autopilot } from './autopilot';

export default withFeature(autopilot, (props: LaterProps) => <LaterButtons {...props} />);
