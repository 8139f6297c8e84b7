import { HttpClient } from '../../adapters/http/http-client';
import { HttpVotesApi } from '../../adapters/votes/http-votes-api';
import { upgradeCommentDrafts } from '../../adapters/votes/stored-drafts';
import { Config } from '../../domain/shared/config';
import { Clock } from '../../ports/clock';
import { Store } from '../../ports/store';
import { UsageLog } from '../../ports/usage-log';
import { VotesApi } from '../../ports/votes-api';
import { NowPlaying } from '../../services/players/now-playing';
import { Scope } from '../../services/shared/scope';
import { Toasts } from '../../services/shared/toasts';
import { Comments } from '../../services/votes/comments';
import { OpinionWrites } from '../../services/votes/opinion-writes';
import { Opinions } from '../../services/votes/opinions';
import { ZoneVotes } from '../../services/votes/zone-votes';
import type { Feature } from '../boot/feature';
import { provide, provideAs } from '../boot/provide';
import players from './players';

export default {
  needs: [players],
  bind(container) {
    provideAs(container, VotesApi, HttpVotesApi, [HttpClient, Config]);
    provide(container, OpinionWrites, [VotesApi]);
    provide(container, Opinions, [OpinionWrites, Toasts, UsageLog, Scope]);
    provide(container, ZoneVotes, [VotesApi, NowPlaying, Opinions, Scope]);
    provide(container, Comments, [VotesApi, Opinions, Clock, Scope]);
  },
  start(container) {
    upgradeCommentDrafts(container.get(Store));
    container.get(ZoneVotes);
  },
} satisfies Feature;
