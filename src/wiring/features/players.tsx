import { HttpClient } from '../../adapters/http/http-client';
import { HttpPlayersApi } from '../../adapters/players/http-players-api';
import { Clock, HostClock } from '../../ports/clock';
import { PlayersApi } from '../../ports/players-api';
import { Store, TabStore } from '../../ports/store';
import { Account } from '../../services/account/account';
import { Fleet } from '../../services/players/fleet';
import { NowPlaying } from '../../services/players/now-playing';
import { PlayerReports } from '../../services/players/player-reports';
import { Selection } from '../../services/players/selection';
import { Poller } from '../../services/shared/poller';
import { Scope } from '../../services/shared/scope';
import type { Feature } from '../boot/feature';
import { provide, provideAs } from '../boot/provide';

export default {
  bind(container) {
    provideAs(container, PlayersApi, HttpPlayersApi, [HttpClient, HostClock, Clock]);
    provide(container, PlayerReports, [PlayersApi]);
    provide(container, Fleet, [PlayerReports, Poller, Clock, Scope]);
    provide(container, Selection, [Account, Store, TabStore, Scope]);
    provide(container, NowPlaying, [PlayerReports, Account, Poller, Selection, Clock, Scope]);
  },
  start(container) {
    container.get(NowPlaying);
    container.get(Fleet);
  },
} satisfies Feature;
