import { hash } from 'node:crypto';
import { RESTJSONErrorCodes } from 'discord-api-types/v10';
import { Refusal, refuse } from '../../rules/core/refusal.ts';
import { isStorageError } from '../../store/faults.ts';
import { type PanelRow, panelsIn, type RetiredPanel } from '../../store/queries/panels.ts';
import type { TableRow } from '../../store/queries/tables.ts';
import { occurrenceId } from '../../table/time/timing.ts';
import { renderContextOf } from '../cards/event-cards.ts';
import { type Message, render } from '../cards/render.ts';
import { panelCard } from '../commands/hosting/panel.ts';
import type { BaseServices } from '../routing/request.ts';
import { hasCode, isOurFault, permanentReason } from './failures.ts';
import type { Lanes } from './lanes.ts';
import type { Channels } from './wire.ts';

/** These end a board. After any other refusal, such as for a lost permission, the next action tries again. */
const GONE = [RESTJSONErrorCodes.UnknownMessage, RESTJSONErrorCodes.UnknownChannel];

const DELETED = 'That table has been deleted.';

type Posted = Pick<RetiredPanel, 'channel' | 'messageId'>;

const digestOf = ({ body }: Message): string => hash('sha1', JSON.stringify(body));

/** Keeps each table's party board current. However many actions there were, a board is edited once a tick at most. */
export class Panels {
  readonly #services: BaseServices;
  readonly #channels: Channels;
  readonly #lanes: Lanes;
  readonly #changed = new Set<string>();
  /** The messages with a request waiting or on its way. No board waits for another. */
  readonly #busy = new Set<string>();

  constructor(services: BaseServices, channels: Channels, lanes: Lanes) {
    this.#services = services;
    this.#channels = channels;
    this.#lanes = lanes;
  }

  touch(tableId: string): void {
    this.#changed.add(tableId);
  }

  /** Posts a table's board in place of any that it had, and says whether it could be pinned. */
  async open(tableId: string, channel: string, nonce: string): Promise<boolean> {
    try {
      return await this.#post({ tableId, channel, reposted: false }, nonce);
    } catch (error) {
      if (error instanceof Refusal || isOurFault(error) || isStorageError(error)) throw error;
      return refuse(`The board could not be posted: ${permanentReason(error) ?? 'Discord could not be reached'}.`);
    }
  }

  async close(tableId: string): Promise<void> {
    const panel = this.#store.of(tableId) ?? refuse('This table has no board.');
    this.#store.retire(tableId);
    await this.#takeDown(panel);
  }

  /** Edits the boards that are out of date, and takes down those that have lost their table. Never rejects. */
  async refresh(): Promise<void> {
    const failed = (error: unknown): void => this.#services.log.error({ err: error }, 'A party board failed');
    const tables = [...this.#changed];
    this.#changed.clear();
    await Promise.all([...tables.map((id) => this.#update(id)), this.#sweep()].map((job) => job.catch(failed)));
  }

  get #store(): ReturnType<typeof panelsIn> {
    return this.#services.store.use(panelsIn);
  }

  /** A board can be replaced or taken down while its edit waits or is on its way. */
  #stands({ tableId, messageId }: PanelRow): boolean {
    return this.#store.of(tableId)?.messageId === messageId;
  }

  async #update(tableId: string): Promise<void> {
    const panel = this.#store.of(tableId);
    if (!panel) return;
    if (this.#busy.has(panel.messageId)) return this.touch(tableId);
    if (digestOf(this.#draw(panel)) === panel.shown) return;
    const edit = async (): Promise<void> => {
      await this.#lanes.pace();
      if (this.#stands(panel)) await this.#editOrRepost(panel);
    };
    try {
      await this.#whileBusy(panel, this.#lanes.edit(panel.channel, panel.messageId, edit));
    } catch (error) {
      if (isOurFault(error)) throw error;
      this.#services.log.warn({ err: error }, 'A party board could not be updated');
      if (!permanentReason(error)) this.touch(tableId);
      else if (GONE.some((code) => hasCode(error, code)) && this.#stands(panel)) this.#store.remove(tableId);
    }
  }

  #whileBusy({ messageId }: Posted, request: Promise<void>): Promise<void> {
    this.#busy.add(messageId);
    return request.finally(() => this.#busy.delete(messageId));
  }

  /** A deleted board comes back once. Deleting it again is taken as meant. */
  async #editOrRepost(panel: PanelRow): Promise<void> {
    const message = this.#draw(panel);
    try {
      await this.#channels.edit(panel.channel, panel.messageId, message);
      if (this.#stands(panel)) this.#store.put({ ...panel, shown: digestOf(message) });
    } catch (error) {
      if (panel.reposted || !hasCode(error, RESTJSONErrorCodes.UnknownMessage)) throw error;
      if (this.#stands(panel))
        await this.#post({ ...panel, reposted: true }, occurrenceId('panel', panel.messageId), panel);
    }
  }

  /** The new board replaces whichever one exists when it arrives. One reposted for `lost` is dropped if a newer one exists. */
  async #post(panel: Omit<PanelRow, 'messageId' | 'shown'>, nonce: string, lost?: PanelRow): Promise<boolean> {
    const { tableId, channel } = panel;
    const { store } = this.#services;
    const { guildId } = this.#table(tableId);
    const message = this.#draw(panel);
    const messageId = await this.#channels.post(channel, message, nonce);
    if (lost ? !this.#stands(lost) : !store.tables.get(tableId)) {
      this.#store.addRetired({ messageId, guildId, channel });
      await this.#takeDown({ messageId, channel });
      return lost ? false : refuse(DELETED);
    }
    const standing = this.#store.of(tableId);
    // Discord answers a repeated nonce with the same message.
    const earlier = lost || standing?.messageId === messageId ? undefined : standing;
    store.transaction(() => {
      if (earlier) this.#store.retire(tableId);
      this.#store.put({ ...panel, messageId, shown: digestOf(message) });
    });
    const pinning = this.#channels.pin(channel, messageId).then(
      () => true,
      () => false,
    );
    const [pinned] = await Promise.all([pinning, earlier && this.#takeDown(earlier)]);
    return pinned;
  }

  async #sweep(): Promise<void> {
    const waiting = this.#store.retired().filter(({ messageId }) => !this.#busy.has(messageId));
    await Promise.all(waiting.map((panel) => this.#takeDown(panel)));
  }

  /** After an outage the board is still retired, and the next tick tries again. */
  #takeDown(panel: Posted): Promise<void> {
    const { channel, messageId } = panel;
    const remove = async (): Promise<void> => {
      await this.#lanes.pace();
      if (this.#lanes.stopping.aborted) return;
      try {
        await this.#channels.remove(channel, messageId);
      } catch (error) {
        this.#services.log.warn({ err: error }, 'An old party board could not be taken down');
        if (!permanentReason(error)) return;
      }
      this.#store.removeRetired(messageId);
    };
    return this.#whileBusy(panel, this.#lanes.run(`message ${messageId}`, remove));
  }

  #table(tableId: string): TableRow {
    return this.#services.store.tables.get(tableId) ?? refuse(DELETED);
  }

  #draw({ tableId, channel }: Pick<PanelRow, 'tableId' | 'channel'>): Message {
    const services = this.#services;
    const row = this.#table(tableId);
    const presenter = services.catalog.mounted(row.game);
    return render(
      [panelCard(presenter, services.tables.read(presenter.game, row), channel)],
      renderContextOf(services, tableId),
    );
  }
}
