import { map } from 'rxjs';
import { importHours, readHours, setHours, type HoursChange } from '../../contract/autopilot/hours';
import type { HoursApi, StoresChange } from '../../ports/hours-api';
import type { AutopilotHttp } from './autopilot-http';

export class HttpHoursApi implements HoursApi {
  constructor(private readonly http: AutopilotHttp) {}

  table() {
    return this.http.call(readHours);
  }

  set(change: Partial<HoursChange>) {
    return this.http.call(setHours, { body: change }).pipe(map(({ warnings }) => warnings));
  }

  setEach(stores: StoresChange[]) {
    return this.http.call(importHours, { body: { stores } }).pipe(map(({ warnings }) => warnings));
  }
}
