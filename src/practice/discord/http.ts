import { once } from 'node:events';
import type { IncomingMessage, Server } from 'node:http';
import { RESTJSONErrorCodes as Codes } from 'discord.js';
import { z } from 'zod';
import type { Upload } from './messages.ts';
import { reject } from './rejection.ts';

const REQUEST_LIMIT = 25 * 2 ** 20;

export interface Request {
  method: string;
  /** Without `/api/v10`, such as `/channels/1/messages`. */
  path: string;
  query: URLSearchParams;
  body: unknown;
  files: Upload[];
}

/** Listens on this machine alone, and returns the port. */
export async function listen(server: Server, port = 0): Promise<number> {
  await once(server.listen(port, '127.0.0.1'), 'listening');
  return z.object({ port: z.number() }).parse(server.address()).port;
}

/** A body of JSON, or a form with the JSON in `payload_json` and files beside it. */
export async function readRequest(incoming: IncomingMessage): Promise<Request> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of incoming) {
    size += chunk.length;
    if (size <= REQUEST_LIMIT) chunks.push(chunk);
  }
  if (size > REQUEST_LIMIT) reject(413, Codes.RequestEntityTooLarge, 'Request entity too large');
  try {
    const url = new URL(incoming.url ?? '/', 'http://localhost');
    return {
      method: incoming.method ?? 'GET',
      path: decodeURIComponent(url.pathname).replace(/^\/api\/v10/, ''),
      query: url.searchParams,
      ...(await contentOf(Buffer.concat(chunks), incoming.headers['content-type'] ?? '')),
    };
  } catch {
    return reject(400, Codes.RequestBodyContainsInvalidJSON, 'The request could not be read');
  }
}

async function contentOf(bytes: Buffer, type: string): Promise<Pick<Request, 'body' | 'files'>> {
  if (!type.startsWith('multipart/')) return { body: bytes.length > 0 ? JSON.parse(String(bytes)) : {}, files: [] };
  const form = await new Response(bytes, { headers: { 'content-type': type } }).formData();
  const files: Upload[] = [];
  for (const [, part] of form) {
    if (typeof part !== 'string') files.push({ name: part.name, data: Buffer.from(await part.arrayBuffer()) });
  }
  return { body: JSON.parse(String(form.get('payload_json') ?? '{}')), files };
}
