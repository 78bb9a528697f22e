import type { Handlers } from '#shared/ipc/contract.ts';
import type { Services } from './services.ts';

export function campaignPlayHandlers(services: Services): Handlers<'campaignPlay'> {
  void services;
  return {};
}
