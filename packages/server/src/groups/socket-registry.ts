import type { ClientEvents, ServerEvents } from '@sprout-arcade/protocol';
import type { Namespace, Socket } from 'socket.io';
import type { Clock } from '../clock.js';

/** A connection whose member is sent views of this type. What it sends is not yet validated. */
export type MemberSocket<View> = Socket<ClientEvents<unknown, unknown>, ServerEvents<View>>;

/** The member of a group whom a socket speaks for. */
export interface Membership {
  readonly code: string;
  readonly id: number;
}

/** What a registry needs. */
export interface RegistryOptions {
  readonly io: Namespace<ClientEvents<unknown, unknown>, ServerEvents<object>>;
  readonly clock: Clock;
  /** The mean time between a group's heartbeats. */
  readonly heartbeatMs: number;
  /** Called for each group that has a socket on this server, whenever its heartbeat is due. */
  readonly onHeartbeat: (code: string) => void;
}

interface LocalGroup<View> {
  /** Each socket's member. A member with two tabs has two sockets. */
  readonly ids: Map<MemberSocket<View>, number>;
  cancelHeartbeat?: () => void;
  /** The latest revision that this server has itself broadcast. */
  broadcastRevision?: number;
}

/**
 * Which of this server's sockets belongs to which member of which group, such as a room. It is all
 * in memory, because clients rebuild it by rejoining with their tokens.
 */
export class SocketRegistry<View extends { readonly revision: number }> {
  readonly #options: RegistryOptions;
  readonly #groups = new Map<string, LocalGroup<View>>();
  readonly #memberships = new Map<MemberSocket<View>, Membership>();

  constructor(options: RegistryOptions) {
    this.#options = options;
  }

  /** Registers a socket as a member's, in place of any membership that it had. */
  add(socket: MemberSocket<View>, membership: Membership): void {
    const { code, id } = membership;
    this.remove(socket);
    const group: LocalGroup<View> = this.#groups.get(code) ?? { ids: new Map() };
    this.#groups.set(code, group);
    this.#memberships.set(socket, membership);
    group.ids.set(socket, id);
    void socket.join(code);
    if (!group.cancelHeartbeat) this.scheduleHeartbeat(code);
  }

  /** Forgets a socket. Its member stays in the group, and can rejoin. */
  remove(socket: MemberSocket<View>): void {
    const code = this.#memberships.get(socket)?.code;
    if (code === undefined) return;
    this.#memberships.delete(socket);
    void socket.leave(code);
    const group = this.#groups.get(code);
    group?.ids.delete(socket);
    if (group?.ids.size !== 0) return;
    group.cancelHeartbeat?.();
    this.#groups.delete(code);
  }

  /** Removes the sockets of the members who have gone from a group, and tells them so. */
  evict(code: string, hasGone: (id: number) => boolean): void {
    for (const [socket, id] of this.#groups.get(code)?.ids ?? []) {
      if (!hasGone(id)) continue;
      this.remove(socket);
      socket.emit('unseated');
    }
  }

  membershipOf(socket: MemberSocket<View>): Membership | undefined {
    return this.#memberships.get(socket);
  }

  /** The members of a group who are connected to this server. */
  connectedIds(code: string): number[] {
    return [...(this.#groups.get(code)?.ids.values() ?? [])];
  }

  /** Sends a view to every member of a group, on every server. */
  broadcast(code: string, view: View): void {
    const { io } = this.#options;
    const group = this.#groups.get(code);
    const localIds = [...(group?.ids.keys() ?? [])].map(({ id }) => id);
    // The PostgreSQL adapter would hold back this server's own sockets until the database had the
    // message, so they are sent it directly.
    io.local.to(code).emit('view', view);
    io.to(code).except(localIds).emit('view', view);
    if (group) group.broadcastRevision = view.revision;
  }

  /** Whether this server's latest broadcast to a group was of this revision. */
  hasBroadcast(code: string, revision: number): boolean {
    return this.#groups.get(code)?.broadcastRevision === revision;
  }

  /**
   * Replaces a group's next heartbeat. The usual delay has jitter, or groups that connected together,
   * as after a restart, would keep reaching the database in one burst.
   */
  scheduleHeartbeat(
    code: string,
    delayMs = this.#options.heartbeatMs * (0.5 + Math.random()),
  ): void {
    const group = this.#groups.get(code);
    if (!group) return;
    group.cancelHeartbeat?.();
    group.cancelHeartbeat = this.#options.clock.setTimer(() => {
      this.scheduleHeartbeat(code);
      this.#options.onHeartbeat(code);
    }, delayMs);
  }
}
