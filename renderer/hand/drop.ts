// What is under the pointer on the table, read from the marks that its parts carry.
import type { DeckRef, Place } from '#shared/game/hand.ts';
import { isOnTable, placeOf } from './items.ts';
import type { HandTools, Subject } from './tools.svelte.ts';

function deckWith(id: string): DeckRef | undefined {
  const [, kind, n] = /^(deck|named)-(\w+)$/.exec(id) ?? [];
  if (!kind) return undefined;
  if (kind === 'named') return { kind: 'pile', at: Number(n) };
  return n === 'encounter' ? { kind: n } : { kind: 'player', seat: Number(n) };
}

const numberOn = (element: Element, mark: 'seat' | 'area'): number =>
  Number(element.closest<HTMLElement>(`[data-${mark}]`)?.dataset[mark] ?? 0);

/** The card, pile or threat dial that holds the element. */
export function subjectAt(target: EventTarget | null): [Subject, HTMLElement] | undefined {
  const element =
    target instanceof Element &&
    target.closest<HTMLElement>('[data-handle], [data-pile], [data-dial]');
  if (!element) return undefined;
  const { handle, pile } = element.dataset;
  if (handle) return [{ kind: 'card', handle: Number(handle) }, element];
  if (!pile) return [{ kind: 'seat', seat: numberOn(element, 'seat') }, element];
  const deck = deckWith(pile);
  return [deck ? { kind: 'deck', deck } : { kind: 'pile', id: pile }, element];
}

const STANDS_ALONE = ['hero', 'ally', 'enemy', 'location', 'objectiveAlly'];

/** Where a dragged card would go. It attaches to a card if it is that kind of card, or with Shift. */
export function dropAt(
  tools: HandTools,
  handle: number,
  { target, shiftKey }: DragEvent,
): [Place, HTMLElement] | undefined {
  const { game } = tools;
  const dragged = game.viewOf(handle);
  if (!dragged || !(target instanceof Element)) return undefined;
  const type = game.factsOf(dragged.card)?.type ?? '';
  const [subject, element] = subjectAt(target) ?? [];
  if (element && subject?.kind === 'deck')
    return [{ zone: 'deck', deck: subject.deck, where: shiftKey ? 'shuffled' : 'top' }, element];
  if (element && subject?.kind === 'pile') {
    const zone = (['victory', 'setAside', 'removed'] as const).find((id) => id === subject.id);
    return [{ zone: zone ?? 'discard' }, element];
  }
  if (element && subject?.kind === 'card') {
    if (subject.handle === handle) return undefined;
    const host = game.viewOf(subject.handle);
    if (host && isOnTable(tools, host) && (shiftKey || !STANDS_ALONE.includes(type)))
      return [{ zone: 'attached', host: host.handle }, element];
  }

  const zone = target.closest<HTMLElement>('[data-zone]');
  const name = zone?.dataset.zone;
  if (!zone) return undefined;
  const [seat, area] = [numberOn(zone, 'seat'), numberOn(zone, 'area')];
  if (name === 'staging' || name === 'active') return [{ zone: name, area }, zone];
  if (name === 'hand' || name === 'engaged') return [{ zone: name, seat }, zone];
  if (name !== 'heroes' && name !== 'allies') return undefined;
  const engages = type === 'enemy' && placeOf(game.view, dragged)?.zone !== 'play';
  return [{ zone: engages ? 'engaged' : 'play', seat }, zone];
}
