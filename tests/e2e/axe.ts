import { AxeBuilder } from '@axe-core/playwright';
import { expect, type Page } from '@playwright/test';

/** What axe finds serious or critical on the page as it stands, a line for each element. */
async function seriousFindings(page: Page, only?: string[]): Promise<string[]> {
  // Sending the library takes longer than a check, so it is sent once.
  const axeSource = (await page.evaluate(() => 'axe' in globalThis)) ? ';' : undefined;
  // The default mode opens a second window, which Mathom denies.
  const { violations } = await new AxeBuilder({ page, axeSource })
    .setLegacyMode()
    .options({ resultTypes: ['violations'], ...(only && { runOnly: only }) })
    .analyze();
  return violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) =>
      nodes.map(({ html, any }) => `${id}: ${html.slice(0, 160)} ${any[0]?.message ?? ''}`),
    );
}

/** Checks the page in both themes, and leaves it in the app's own. The test goes on if it fails. */
export async function expectAccessible(page: Page, what: string): Promise<void> {
  for (const colorScheme of ['dark', 'light'] as const) {
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
    // The themes differ in colour alone.
    const only = colorScheme === 'light' ? ['color-contrast', 'link-in-text-block'] : undefined;
    expect.soft(await seriousFindings(page, only), `${what}, ${colorScheme}`).toEqual([]);
  }
  await page.emulateMedia({ colorScheme: null });
}
