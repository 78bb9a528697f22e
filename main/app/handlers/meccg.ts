import type { Handlers } from '#shared/ipc/contract.ts';
import type { Services } from './services.ts';

export function meccgHandlers(services: Services): Handlers<'meccg'> {
  void services;
  return {};
}
