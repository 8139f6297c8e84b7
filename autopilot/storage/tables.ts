import type { Kysely } from 'kysely';
import type { Delivery } from '../../src/contract/autopilot/alerts';
import type { CommandKind } from '../../src/domain/playback/command';
import type { TimeRange } from '../rules/history-cursor';
import type { Topic } from '../rules/recipients';

/** Times are epoch milliseconds. A `body` is JSON. Tables and columns keep their released names. */
export interface Tables {
  links: {
    user_id: string;
    email: string;
    sealed_password: string;
    time_zone: string;
    status: 'on' | 'closing' | 'refused';
    status_at: number;
    health: string;
    /** Counts up when its work has changed. */
    pokes: number;
    owner: string;
    lease_until: number;
    /** Where its user opens the portal, for the links in a mail. */
    portal: string;
  };
  restores: { user_id: string; backup_at: number; told_at: number | null };
  instances: { id: string; seen_at: number };
  /** Verified sessions. */
  proofs: { token_hash: string; user_id: string; at: number };
  attempts: { id: string; user_id: string; at: number };
  plans: {
    id: string;
    author: string;
    revision: number;
    saved_at: number;
    /** An event's times on the wall. */
    starts: string | null;
    ends: string | null;
    body: string;
    /** JSON too, but apart, since it is most of a plan and not every reader needs it parsed. */
    players: string;
    group_id: string | null;
    /** Where it is null, `saved_at` stands for it. */
    created_at: number | null;
    author_name: string | null;
  };
  zones: { place: string; time_zone: string };
  store_groups: {
    id: string;
    name: string;
    author: string;
    revision: number;
    size: number;
    /** The order in which they were made. */
    seq: number;
  };
  group_stores: {
    group_id: string;
    place: string;
    /** The group's hours skip the store from then on, until its author is seen to have it. */
    sold_at: number | null;
  };
  hours: { id: string; time_zone: string | null; body: string };
  /** `key` is a group's id, or else a place. */
  hours_uses: { level: 'store' | 'group' | 'everyone'; key: string; hours_id: string };
  default_authors: { user_id: string };
  new_stores: { user_id: string; place: string };
  passes: {
    id: string;
    maker: string;
    token_hash: string;
    replaced_hash: string | null;
    status: 'active' | 'suspended' | 'revoked';
    created_at: number;
    /** When it ends or was revoked. */
    ends_at: number | null;
    used_at: number | null;
    remind_at: number | null;
    body: string;
  };
  /** Setting states. */
  holds: {
    player: string;
    kind: CommandKind;
    version: number;
    link: string;
    body: string;
    off_plan_at: number | null;
  };
  steps: { player: string; kind: CommandKind; seq: number; due_at: number; body: string };
  saved: { user_id: string; key: string; body: string };
  /** History cursors. */
  watches: { player: string; recorded_at: number; body: string };
  /** Time ranges. */
  spells: { player: string; to_at: number; kind: TimeRange['kind']; from_at: number };
  plays: { player: string; started_at: number; track: number };
  tracks: { id: number; heard_at: number; body: string };
  /** Access periods. */
  tenures: {
    user_id: string;
    player: string;
    since: number;
    noted_at: number;
    absences: number;
    missed_at: number | null;
    place: string | null;
    last_seen_at: number | null;
  };
  hidden_ranges: {
    user_id: string;
    player: string;
    from_at: number;
    to_at: number;
    newcomer: string | null;
  };
  lists: {
    user_id: string;
    /** When a list with any player was last read. */
    listed_at: number;
    /** When a whole list was, even an empty one. */
    whole_at: number | null;
  };
  changes: { player: string; at: number; id: string; body: string };
  alerts: {
    user_id: string;
    revision: number;
    settings: string;
    memory: string;
    signing_key: string | null;
  };
  outbox: {
    id: string;
    user_id: string;
    recipient: string;
    /** An e-mail address, or only the host of a webhook, whose address is a secret. */
    shown_to: string;
    topic: Topic;
    at: number;
    /** Null once it has ended. */
    next_at: number | null;
    /** The wait that its recipient last asked for. */
    retry_after: number;
    tries: number;
    status: Delivery['status'];
    result: string | null;
    subject: string;
    body: string;
  };
}

export type Database = Kysely<Tables>;
