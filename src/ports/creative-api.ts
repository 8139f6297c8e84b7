import type { Observable } from 'rxjs';
import type { Brief } from '../domain/creative/brief';
import type { Website } from '../domain/creative/website';

export abstract class CreativeApi {
  abstract brief(zoneId: string): Observable<Brief>;
  abstract saveBrief(zoneId: string, brief: Brief): Observable<unknown>;
  abstract website(zoneId: string): Observable<Website>;
  abstract saveWebsite(zoneId: string, website: Website): Observable<unknown>;
}
