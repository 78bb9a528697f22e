import type { Handlers } from '#shared/ipc/contract.ts';
import type { Services } from './services.ts';

export function campaignsHandlers(services: Services): Handlers<'campaigns'> {
  void services;
  return {};
}
