import type { Locator, Page } from '@playwright/test';
import { answering, decide } from './player.ts';

const MOST_TABS = 60;

/** Runs in the page: what is wrong with the focus, if a player could not see where it is. */
function faultOfFocus(): string | undefined {
  const focused = document.activeElement;
  // Between the last control and the first.
  if (focused === document.body) return undefined;
  const { top, left, bottom, right } = focused.getBoundingClientRect();
  const isInView = bottom > 0 && right > 0 && top < innerHeight && left < innerWidth;
  const drawn = [focused, focused.lastElementChild, focused.closest('article, label')];
  const isMarked = drawn.some((each) => each && getComputedStyle(each).outlineStyle !== 'none');
  const isShown = focused.checkVisibility({ opacityProperty: true });
  return isInView && isMarked && isShown ? undefined : focused.outerHTML.slice(0, 200);
}

/** Presses Tab until `target` has the focus, which must be visible at every stop on the way. */
export async function tabTo(target: Locator, key = 'Tab') {
  const page = target.page();
  const element = await target.first().elementHandle();
  for (let tabs = 0; tabs < MOST_TABS; tabs++) {
    if (await element.evaluate((each) => each === document.activeElement)) return;
    await page.keyboard.press(key);
    const fault = await page.evaluate(faultOfFocus);
    if (fault) throw new Error(`The focus cannot be seen on ${fault}`);
  }
  throw new Error(`${MOST_TABS} presses of ${key} do not reach ${target}`);
}

export async function activate(target: Locator, key = 'Tab') {
  await tabTo(target, key);
  await target.page().keyboard.press('Enter');
}

/** The player of `player.ts`, with no mouse. */
export async function playByKeyboard(page: Page, done = async () => false) {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  while (!(await done())) {
    const choices = await page.evaluate(decide);
    if (!choices) return;
    await answering(page, async () => {
      for (const selector of choices) {
        if (selector === '[data-main]') await page.keyboard.press('Space');
        else await activate(page.locator(selector));
      }
      if (await page.locator('[data-callout]').count()) await page.keyboard.press('Enter');
    });
  }
}
