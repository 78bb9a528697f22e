import type { Handle } from '#shared/game/prompt.ts';
import { deckId, type Place } from './places.ts';

const TIMING = { duration: 260, easing: 'cubic-bezier(0.2, 0.7, 0.3, 1)' };

type Positions = Map<Handle, { element: HTMLElement; box: DOMRect }>;

function positions(): Positions {
  const elements = document.querySelectorAll<HTMLElement>('[data-board] [data-handle]');
  return new Map(
    [...elements].map((element) => [
      Number(element.dataset.handle),
      { element, box: element.getBoundingClientRect() },
    ]),
  );
}

function pileBoxes(): Map<string | undefined, DOMRect> {
  const elements = document.querySelectorAll<HTMLElement>('[data-pile]');
  return new Map([...elements].map((pile) => [pile.dataset.pile, pile.getBoundingClientRect()]));
}

function offset(from: DOMRect, to: DOMRect): string {
  const x = to.x + to.width / 2 - from.x - from.width / 2;
  const y = to.y + to.height / 2 - from.y - from.height / 2;
  return `${Math.round(x)}px ${Math.round(y)}px`;
}

/** A copy of a card that has left the table flies to its pile. */
function sendOff(element: HTMLElement, box: DOMRect, pile: DOMRect): void {
  const ghost = element.cloneNode(true) as HTMLElement;
  ghost.inert = true;
  delete ghost.dataset.handle;
  delete ghost.dataset.lit;
  ghost.style.cssText = `position: fixed; z-index: 20; left: ${box.x}px; top: ${box.y}px`;
  document.querySelector('[data-board]')?.append(ghost);
  const flight = ghost.animate(
    { translate: offset(box, pile), scale: 0.5, opacity: 0.2 },
    { ...TIMING, duration: 380 },
  );
  flight.onfinish = flight.oncancel = () => ghost.remove();
}

let flights: Animation[] = [];

/** Runs `redraw`, then slides each card from where it was, or from its deck, to where it is. */
export function withMotion(redraw: () => Map<Handle, Place>): void {
  if (matchMedia('(prefers-reduced-motion: reduce)').matches) return void redraw();
  const before = positions();
  for (const flight of flights) flight.cancel();
  const places = redraw();
  const [after, piles] = [positions(), pileBoxes()];

  flights = [...after].flatMap(([handle, { element, box }]) => {
    const place = places.get(handle);
    const from =
      before.get(handle)?.box ??
      piles.get(deckId(place?.card.back === 'player' ? (place.seat ?? 0) : undefined));
    const translate = from && offset(box, from);
    if (!translate || translate === '0px 0px') return [];
    return element.animate(
      { translate: [translate, '0px 0px'], ...(before.has(handle) ? {} : { opacity: [0, 1] }) },
      TIMING,
    );
  });
  for (const [handle, { element, box }] of before) {
    const pile = after.has(handle) ? undefined : piles.get(places.get(handle)?.pile);
    if (pile) sendOff(element, box, pile);
  }
}
