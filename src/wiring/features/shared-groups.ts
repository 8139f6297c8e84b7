import { AutopilotHttp } from '../../adapters/schedules/autopilot-http';
import { HttpGroupsApi } from '../../adapters/schedules/http-groups-api';
import { GroupsApi } from '../../ports/groups-api';
import { AutopilotLink } from '../../services/schedules/autopilot-link';
import { SharedGroups } from '../../services/schedules/shared-groups';
import { Poller } from '../../services/shared/poller';
import type { Feature } from '../boot/feature';
import { provide, provideAs } from '../boot/provide';
import { autopilot } from './autopilot';

export const sharedGroups: Feature = {
  needs: [autopilot],
  bind(container) {
    provideAs(container, GroupsApi, HttpGroupsApi, [AutopilotHttp]);
    provide(container, SharedGroups, [GroupsApi, AutopilotLink, Poller]);
  },
};
