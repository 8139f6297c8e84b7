import { mapFields, namesOf } from '../src/domain/shared/form';
import type { Link } from './storage/links';

const COUNTERS = {
  api_requests_total: 'Requests to the API, by status.',
  steps_sent_total: 'Steps sent, by what the API answered.',
  steps_missed_total: 'Steps that ended as missed.',
  deliveries_total: 'Tries at a mail or a webhook, by how they ended.',
  backups_total: 'Tries at a daily backup, by how they ended.',
  turn_failures_total: 'Turns of a link that ended in an error.',
};

type Series = [labels: string, value: number][];

const block = (name: string, type: string, help: string, series: Series) => [
  `# HELP roomtone_${name} ${help}`,
  `# TYPE roomtone_${name} ${type}`,
  ...series.map(([labels, value]) => `roomtone_${name}${labels && `{${labels}}`} ${value}`),
];

/** For Prometheus. No label names a user or a player. */
export class Metrics {
  private readonly counts = mapFields(COUNTERS, () => new Map<string, number>());

  count(name: keyof typeof COUNTERS, labels = '', by = 1): void {
    this.counts[name].set(labels, (this.counts[name].get(labels) ?? 0) + by);
  }

  text(links: Link[], offPlanCount: number, nowMs: number): string {
    const on = links.filter(({ status }) => status === 'on');
    const oldestMs = Math.min(
      nowMs,
      ...on.map(({ health, statusAtMs }) => health.seenAtMs ?? statusAtMs),
    );
    const byStatus: Series = ['on', 'closing', 'refused'].map((status) => [
      `status="${status}"`,
      links.filter((link) => link.status === status).length,
    ]);
    return [
      ...namesOf(COUNTERS).flatMap((name) =>
        block(name, 'counter', COUNTERS[name], [...this.counts[name]]),
      ),
      ...block('links', 'gauge', 'Links in the database, by status.', byStatus),
      ...block(
        'oldest_list_seconds',
        'gauge',
        'The age of the stalest list of a link that is on.',
        [['', Math.round((nowMs - oldestMs) / 1000)]],
      ),
      ...block(
        'rooms_off_plan',
        'gauge',
        'Rooms that are off plan, whether or not their link works.',
        [['', offPlanCount]],
      ),
      ...block('resident_bytes', 'gauge', 'Memory in use.', [['', process.memoryUsage.rss()]]),
      '',
    ].join('\n');
  }
}
