import type { Exchange } from '../../../src/practice/discord/exchange.ts';
import { textsOf } from '../../../src/practice/discord/message-schema.ts';
import type { Message, Upload } from '../../../src/practice/discord/messages.ts';

export const messagesOf = ({ original, followUps }: Exchange): Message[] => [original ?? [], followUps].flat();

export const textOf = (exchange: Exchange): string =>
  messagesOf(exchange)
    .flatMap(({ embeds }) => embeds.flatMap(textsOf))
    .join('\n');

export const filesOf = (exchange: Exchange): Upload[] => messagesOf(exchange).flatMap(({ attachments }) => attachments);
