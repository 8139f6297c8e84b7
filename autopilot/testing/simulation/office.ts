import type { SharedGroup } from '../../../src/contract/autopilot/groups';
import type { SeenPlan } from '../../../src/contract/autopilot/plans';
import { hoursBody, planBody } from './bodies';
import type { Entry } from './ledger';
import { keysOf } from './room';
import type { Edit, Hours, Level, Person, Plan } from './scenario';
import type { Stage } from './stage';
import { rankOf } from './wishes';
import { detailsText, timeText } from './world';

/** What people do to plans, groups and hours, through Autopilot's routes. The ledger follows what succeeds. */
export class Office {
  /** Once a list has lacked a room, Autopilot may keep it in a plan that is saved without it. */
  mayMoveRooms = true;
  /** Of each plan, by its name. */
  private readonly paths = new Map<string, { list: string; id: string }>();
  private readonly groups = new Map<string, SharedGroup>();

  constructor(private readonly stage: Stage) {}

  async edit(edit: Edit): Promise<void> {
    const { world, ledger } = this.stage;
    if (edit.act === 'save') return this.save(edit.plan, edit.move);
    world.note(`EDIT ${detailsText(edit)}`);
    if (edit.act === 'hours') return this.setHours(edit.of, edit.hours);
    if (edit.act === 'group') return this.saveGroup(edit.name, edit.stores);
    if (edit.act === 'ungroup') return this.deleteGroup(edit.name);
    const [old, path] = [ledger.named(edit.name), this.paths.get(edit.name)];
    if (!old || !path) return;
    if (edit.act === 'delete') {
      if (await this.stage.host.call(old.by, `DELETE /${path.list}/${path.id}`))
        ledger.remove(old.name);
      return;
    }
    const { by, move } = edit;
    if (edit.act === 'take-over')
      await this.store(by, { ...old, by }, `POST /plans/${path.id}/takeover`, { move });
    else {
      const body = { isPaused: edit.act === 'pause', move };
      await this.store(
        by,
        { ...old, isPaused: body.isPaused },
        `PUT /plans/${path.id}/pause`,
        body,
      );
    }
  }

  private async save(given: Plan, move?: boolean): Promise<void> {
    const { world, rooms, ledger } = this.stage;
    const { name, kind, by, runs, rooms: named, ...rest } = given;
    const [old, group] = [ledger.named(name), this.groups.get(given.group ?? '')];
    if (given.group && !group) return;
    const plan: Entry = { ...given, createdMs: old?.createdMs ?? world.machineMs };
    if (old && !rankOf(old) && !this.mayMoveRooms) plan.rooms = old.rooms;
    const players = rankOf(plan) ? [] : keysOf(plan.rooms, rooms);
    const times = runs.map(
      ({ fromS, toS, sound }) => `${timeText(fromS)}-${timeText(toS)} ${detailsText(sound)}`,
    );
    const details = [...times, detailsText({ ...rest, move })].join('; ');
    world.note(`${by} saves ${kind} ${name} for ${players.join() || 'its stores'}: ${details}`);

    const isAsBefore =
      old && rankOf(plan) && rankOf(old) === rankOf(plan) && old.group === plan.group;
    if (isAsBefore) Object.assign(plan, { by: old.by, except: old.except });
    const except = plan.except?.map((store) => String(store + 1));
    const body = { ...planBody(plan), players, group: group?.id, everyone: plan.everyone, except };
    const list = kind === 'schedule' ? 'schedules' : 'events';
    const endpoint = old ? `PUT /${list}/${this.paths.get(name)?.id}` : `POST /${list}`;
    const reply = await this.store(by, plan, endpoint, { ...body, move });
    if (reply) this.paths.set(name, { list, id: reply.id });
  }

  /** A clash must be refused, by the names of its stores, unless they are to be moved. */
  private async store(by: Person, plan: Entry, endpoint: string, body: { move?: boolean }) {
    const { host, ledger, oracle, rooms } = this.stage;
    const revision = await this.revisionOf(plan.name);
    const answer = await host.ask<SeenPlan>(by, endpoint, { ...body, revision });
    const clashes = ledger.rivalsOf(plan, by).filter(({ isRunning }) => isRunning);
    const breach = (text: string) => oracle.breach('refuses', `${plan.name} ${text}`);
    if ('reply' in answer) {
      if (clashes.length && !body.move) breach(`was saved beside ${clashes[0]?.rival.name}`);
      ledger.put(plan, by);
      return answer.reply;
    }
    const { reason, message, canMove } = answer.refusal;
    if (reason !== 'clash') return null;
    const stores = clashes.flatMap((clash) => clash.rooms.map((room) => rooms[room]?.storeName));
    if (
      !clashes.length ||
      (body.move && canMove) ||
      stores.some((one) => !message.includes(one ?? ''))
    )
      breach(`was refused: ${message}`);
    return null;
  }

  /** A move changes other plans, so it is read afresh. */
  private async revisionOf(name: string): Promise<number | undefined> {
    const [old, path] = [this.stage.ledger.named(name), this.paths.get(name)];
    if (!old || !path) return undefined;
    const all = await this.stage.host.call<Record<string, SeenPlan[]>>(old.by, `GET /${path.list}`);
    return all?.[path.list]?.find(({ id }) => id === path.id)?.revision;
  }

  /** One room of each, which stands for its store. */
  private playersAt(stores: number[]): string[] {
    const { rooms, world } = this.stage;
    const listed = rooms.filter(({ index }) => !world.fault('unlisted', index));
    return stores.flatMap((one) => listed.find(({ store }) => store === one)?.key ?? []);
  }

  private async saveGroup(name: string, stores: number[]): Promise<void> {
    const { host, ledger, rooms } = this.stage;
    const [old, players] = [this.groups.get(name), this.playersAt(stores)];
    const endpoint = old ? `PUT /groups/${old.id}` : 'POST /groups';
    const body = { name, players, revision: old?.revision };
    const reply = await host.call<SharedGroup>('ann', endpoint, body);
    if (!reply) return;
    this.groups.set(name, reply);
    // Nobody takes a store out of a group without having seen it there.
    const seen = ledger.storesOf(ledger.lists.seenBy('ann'));
    const kept = ledger.groups.get(name)?.filter((store) => !seen.includes(store)) ?? [];
    const named = rooms.flatMap(({ key, store }) => (players.includes(key) ? store : []));
    ledger.groups.set(name, [...named, ...kept]);
  }

  private async deleteGroup(name: string): Promise<void> {
    const { host, ledger, oracle } = this.stage;
    const group = this.groups.get(name);
    if (!group || !(await host.call('ann', `DELETE /groups/${group.id}`))) return;
    const user = ledger.plans.find((plan) => plan.group === name && plan.kind === 'schedule');
    if (user) oracle.breach('refuses', `${name} was deleted, though ${user.name} uses it`);
    for (const all of [this.groups, ledger.groups, ledger.hours]) all.delete(name);
  }

  private async setHours(level: Level, hours: Hours): Promise<void> {
    const { host, ledger } = this.stage;
    const whose =
      typeof level === 'number'
        ? { players: this.playersAt([level]) }
        : { group: this.groups.get(level)?.id, everyone: level === 'everyone' || undefined };
    if (!(await host.call('ann', 'PUT /hours', { ...whose, ...hoursBody(hours) }))) return;
    ledger.hours.set(level, hours);
    if (level === 'everyone') ledger.leads.add('ann');
  }
}
