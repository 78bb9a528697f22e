import type { Handlers } from '#shared/ipc/contract.ts';
import type { Services } from './services.ts';

export function backupsHandlers(services: Services): Handlers<'backups'> {
  void services;
  return {};
}
