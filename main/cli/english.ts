// The command speaks English, whatever language the window is in.
import type { Message, MessageKey, MessageParams } from '#shared/messages/message.ts';
import { translate } from '#shared/messages/translate.ts';

export const t = (key: MessageKey, params?: MessageParams): string => translate('en', key, params);

export const say = ({ key, params }: Message): string => t(key, params);
