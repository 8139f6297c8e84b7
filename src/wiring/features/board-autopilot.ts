import type { Container } from 'inversify';
import { createElement, type ComponentType } from 'react';
import { AutopilotApi } from '../../ports/autopilot-api';
import { Clock } from '../../ports/clock';
import { HistoryApi } from '../../ports/history-api';
import { Uptimes } from '../../services/history/uptimes';
import { PlanMutes } from '../../services/schedules/plan-mutes';
import { SyncedSavedItems } from '../../services/schedules/synced-saved-items';
import { Poller } from '../../services/shared/poller';
import {
  RowStrip,
  TrendCards,
  UptimeDetails,
  YesterdayOverview,
} from '../../ui/history/uptime-views';
import { install, type Feature } from '../boot/feature';
import { withFeature } from '../boot/feature-page';
import { provide } from '../boot/provide';
import { autopilot } from './autopilot';

/** What the board and the overview gain where `autopilotUrl` is set. */
export const boardAutopilot: Feature = {
  needs: [autopilot],
  bind(container) {
    provide(container, Uptimes, [HistoryApi, Poller, Clock]);
    provide(container, PlanMutes, [AutopilotApi, Poller]);
  },
};

const installing = <Props extends object>(View: ComponentType<Props>) =>
  withFeature(boardAutopilot, (props: Props) => createElement(View, props));

export const Strip = installing(RowStrip);
export const Details = installing(UptimeDetails);
export const Trend = installing(TrendCards);
export const Yesterday = installing(YesterdayOverview);

export function mutesIn(container: Container): PlanMutes {
  install(container, boardAutopilot);
  return container.get(PlanMutes);
}

export function syncedSavedItems(container: Container): SyncedSavedItems {
  install(container, boardAutopilot);
  return container.get(SyncedSavedItems);
}
