import type { Keyword } from '#shared/cards/keywords.ts';

let opened = $state.raw<{ keyword?: Keyword }>();

export const openedGlossary = (): typeof opened => opened;

/** It opens over whatever is on screen, so that a game or a deck is not left for it. */
export function openGlossary(keyword?: Keyword): void {
  opened = { keyword };
}

export function closeGlossary(): void {
  opened = undefined;
}
