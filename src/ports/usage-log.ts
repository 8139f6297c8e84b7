export interface UsageEvent {
  type: 'vote' | 'page-view' | 'comment' | 'mix-switch' | 'payment';
  pageName: string;
  zoneId?: string | null;
  trackCode?: string;
  stationId?: string;
  locationId?: string | null;
  message?: string;
}

export abstract class UsageLog {
  /** Fire and forget. An event must never hold a password, token, card or account number. */
  abstract record(event: UsageEvent): void;
}
