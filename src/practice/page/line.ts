import type { Answer, Deed, News } from '../protocol.ts';

const STOPPED = 'The practice table has stopped. Start it again, then reload this page.';

/** One person's connection to one channel. */
export class Line {
  readonly #socket: WebSocket;
  readonly #opened: Promise<unknown>;
  readonly #waiting = new Map<number, (answer: Answer) => void>();
  readonly #listening = new AbortController();
  #asked = 0;

  constructor(person: string, channel: string, onNews: (news: News) => void, onLost: (why: string) => void) {
    const socket = new WebSocket(`ws://${location.host}/${person}/${channel}`);
    const { signal } = this.#listening;
    this.#socket = socket;
    this.#opened = new Promise((resolve) => Object.assign(socket, { onopen: resolve, onclose: resolve }));
    const receive = ({ data }: MessageEvent<string>): void => {
      const news: News = JSON.parse(data);
      if (news.kind === 'answer') {
        this.#waiting.get(news.id)?.(news.answer);
        this.#waiting.delete(news.id);
      } else onNews(news);
    };
    const lose = (): void => {
      for (const resolve of this.#waiting.values()) resolve({ error: STOPPED });
      onLost(STOPPED);
    };
    socket.addEventListener('message', receive, { signal });
    socket.addEventListener('close', lose, { signal });
  }

  async ask(deed: Deed): Promise<Answer> {
    await this.#opened;
    if (this.#socket.readyState !== WebSocket.OPEN) return { error: STOPPED };
    const id = ++this.#asked;
    this.#socket.send(JSON.stringify({ id, deed }));
    return new Promise((resolve) => this.#waiting.set(id, resolve));
  }

  /** Whatever is still on its way is dropped, since it was for the person who has just left the pane. */
  close(): void {
    this.#listening.abort();
    void this.#opened.then(() => this.#socket.close());
  }
}
