import type { Handlers } from '#shared/ipc/contract.ts';
import type { Services } from './services.ts';

export function questLogHandlers(services: Services): Handlers<'questLog'> {
  void services;
  return {};
}
