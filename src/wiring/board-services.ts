import type { Container } from 'inversify';
import { BrowserNotifier } from '../adapters/browser/browser-notifier';
import { Config } from '../domain/config';
import { Clock } from '../ports/clock';
import { Notifier } from '../ports/notifier';
import { PlaybackApi } from '../ports/playback-api';
import { Store } from '../ports/store';
import { Attention } from '../services/board/attention';
import { Bulk } from '../services/board/bulk';
import { ZoneMixes } from '../services/board/zone-mixes';
import { Commands } from '../services/commands';
import { Fleet } from '../services/fleet';
import { PlayerReports } from '../services/player-reports';
import { Releases } from '../services/releases';
import { Scope } from '../services/scope';
import { Toasts } from '../services/toasts';
import { provide, provideAs } from './provide';

export function bindBoard(container: Container): void {
  if (container.isBound(Attention)) return;
  provideAs(container, Notifier, BrowserNotifier, []);
  provide(container, Attention, [Fleet, Notifier, Store, Toasts, Scope]);
  provide(container, ZoneMixes, [PlaybackApi, Clock]);
  provide(container, Bulk, [
    Commands,
    PlayerReports,
    Fleet,
    Toasts,
    Releases,
    Config,
    Clock,
    Scope,
  ]);
}

/** Notifications go on after a reload, whichever page the tab is on. */
export function resumeNotifications(container: Container): void {
  bindBoard(container);
  container.get(Attention);
}
