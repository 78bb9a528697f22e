import type { Handlers } from '#shared/ipc/contract.ts';
import type { Services } from './services.ts';

export function sbgHandlers(services: Services): Handlers<'sbg'> {
  void services;
  return {};
}
