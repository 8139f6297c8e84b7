import type { Container } from 'inversify';
import { HttpLocationsApi } from '../adapters/api/http-locations-api';
import { HttpPlaybackApi } from '../adapters/api/http-playback-api';
import { HttpPlayersApi } from '../adapters/api/http-players-api';
import { HttpVotesApi } from '../adapters/api/http-votes-api';
import { HttpClient } from '../adapters/http/http-client';
import { VersionFile } from '../adapters/version-file';
import { Config } from '../domain/config';
import { Clock } from '../ports/clock';
import { LocationsApi } from '../ports/locations-api';
import { PlaybackApi } from '../ports/playback-api';
import { PlayersApi } from '../ports/players-api';
import { VotesApi } from '../ports/votes-api';
import { provideAs } from './provide';

export function bindWorkspaceAdapters(container: Container): void {
  provideAs(container, PlayersApi, HttpPlayersApi, [HttpClient, VersionFile, Clock]);
  provideAs(container, PlaybackApi, HttpPlaybackApi, [HttpClient]);
  provideAs(container, VotesApi, HttpVotesApi, [HttpClient, Config]);
  provideAs(container, LocationsApi, HttpLocationsApi, [HttpClient]);
}
