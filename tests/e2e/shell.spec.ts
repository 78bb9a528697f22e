import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { contract } from '#shared/ipc/contract.ts';
import { startCardSite } from '#tests/support/card-site.ts';
import { expect, test } from './fixtures.ts';
import { root } from './launch.ts';

const REFUSED = { ok: false, reason: { key: 'app.badCall' } };

test('the page is shut in', async ({ launch, dataDir }) => {
  const site = await startCardSite({});
  const address = site.env.MATHOM_ART_URL;
  const file = join(dataDir, 'private.html');
  writeFileSync(file, 'private');
  const { app, page } = await launch(site.env);
  await page.getByRole('navigation').waitFor();
  const windows = () =>
    app.evaluate(({ webContents }) => webContents.getAllWebContents().map((each) => each.getURL()));

  await test.step('it has no Node, and the bridge is all that it is given', async () => {
    const found = await page.evaluate(() => ({
      node: ['require', 'process', 'module', 'Buffer', 'global'].filter((name) => name in window),
      bridge: Object.keys(window.mathom).sort(),
    }));
    expect(found).toEqual({ node: [], bridge: ['call', 'callForJson', 'listen'] });
    const preferences = await app.evaluate(({ BrowserWindow }) =>
      BrowserWindow.getAllWindows()[0].webContents.getLastWebPreferences(),
    );
    expect(preferences).toMatchObject({ sandbox: true, contextIsolation: true, webSecurity: true });
  });

  await test.step('it runs no script but its own, and loads nothing from elsewhere', async () => {
    await page.evaluate((address) => {
      window.blocked = new Set();
      addEventListener('securitypolicyviolation', (event) =>
        window.blocked.add(event.effectiveDirective),
      );
      const add = (tag, properties) =>
        document.head.append(Object.assign(document.createElement(tag), properties));
      add('script', { text: 'window.ran = true' });
      add('script', { src: address });
      add('img', { src: address });
      add('iframe', { src: address });
      add('link', { rel: 'stylesheet', href: address });
      fetch(address).catch(() => {});
    }, address);
    await expect
      // A screen that is preloaded meanwhile may add this one, by probing for eval.
      .poll(() =>
        page.evaluate(() => [...window.blocked].filter((it) => it !== 'script-src').sort()),
      )
      .toEqual(['connect-src', 'frame-src', 'img-src', 'script-src-elem', 'style-src-elem']);
    expect(await page.evaluate(() => window.ran)).toBeUndefined();
  });

  await test.step('its own scheme serves nothing from outside its folder', async () => {
    const paths = [
      'index.html',
      '../../package.json',
      '..%2f..%2fpackage.json',
      '%2e%2e/main/app.js',
    ];
    const statuses = await app.evaluate(
      ({ net }, paths) =>
        Promise.all(paths.map(async (path) => (await net.fetch(`mathom://app/${path}`)).status)),
      paths,
    );
    expect(statuses).toEqual([200, 404, 404, 404]);
  });

  await test.step('permissions are denied', async () => {
    const answers = await page.evaluate(async () => [
      await Notification.requestPermission(),
      await navigator.clipboard.readText().catch((error) => error.name),
      ...(await Promise.all(
        ['camera', 'microphone', 'geolocation'].map(
          async (name) => (await navigator.permissions.query({ name })).state,
        ),
      )),
    ]);
    expect(answers).toEqual(['denied', 'NotAllowedError', 'denied', 'denied', 'denied']);
  });

  await test.step('it cannot open a window, download or navigate', async () => {
    await app.evaluate(({ BrowserWindow, session }) => {
      globalThis.stopped = [];
      const note = (event) => globalThis.stopped.push(event.defaultPrevented);
      BrowserWindow.getAllWindows()[0].webContents.on('will-frame-navigate', note);
      session.defaultSession.on('will-download', note);
    });
    const stopped = () => app.evaluate(() => globalThis.stopped);
    for (const url of [address, pathToFileURL(file).href, 'mathom://app/', 'about:blank'])
      expect(await page.evaluate((url) => window.open(url) === null, url)).toBe(true);

    const follow = (link) =>
      page.evaluate((link) => Object.assign(document.createElement('a'), link).click(), link);
    await follow({ href: 'data:text/plain,hello', download: 'hello.txt' });
    await expect.poll(stopped).toEqual([true]);
    await follow({ href: pathToFileURL(file).href });
    await follow({ href: address });
    await expect.poll(stopped).toEqual([true, true]);
    await page.evaluate(() => void (location.href = 'mathom://app/elsewhere'));
    await expect.poll(stopped).toEqual([true, true, true]);
    expect(await windows()).toEqual(['mathom://app/']);
  });

  site.close();
  expect(site.requests).toEqual([]);
});

test('the main process refuses malformed calls and foreign senders', async ({
  launch,
  dataDir,
}) => {
  const { app, page } = await launch();
  const send = (name, input) => page.evaluate((call) => window.mathom.call(...call), [name, input]);
  const before = await send('settings.get');
  expect(before.ok).toBe(true);

  await test.step('every call checks its input', async () => {
    // No call takes a big integer. The companions check their documents later, as they store them.
    const stored = () =>
      Promise.all([send('meccg.decks', { deleted: false }), send('meccg.table'), send('sbg.load')]);
    const storedBefore = await stored();
    for (const name of Object.keys(contract)) {
      expect(await send(name, 1n), name).toMatchObject(REFUSED);
      if (/^(meccg|sbg)\./.test(name))
        expect(await send(name, { name: 7 }), name).toMatchObject(REFUSED);
    }
    expect(await stored()).toEqual(storedBefore);
    expect(await send('settings.set', { theme: 'plaid' })).toMatchObject(REFUSED);
    expect(await send('decks.open', { id: '1 OR 1' })).toMatchObject(REFUSED);
    for (const name of ['constructor', '__proto__', 'no.such', null, ['settings.get']])
      expect(await send(name), String(name)).toMatchObject(REFUSED);
    const json = await page.evaluate(() => window.mathom.callForJson('settings.get', 1n));
    expect(JSON.parse(json)).toMatchObject(REFUSED);
  });

  const change = 'window.mathom.call("settings.set", { theme: "light" })';
  await test.step('another window, though it shows the same page', async () => {
    const reply = await app.evaluate(
      async ({ BrowserWindow }, [preload, change]) => {
        const other = new BrowserWindow({ show: false, webPreferences: { preload } });
        await other.loadURL('mathom://app/');
        return other.webContents.executeJavaScript(change).finally(() => other.destroy());
      },
      [join(root, 'out', 'preload', 'preload.cjs'), change],
    );
    expect(reply).toMatchObject(REFUSED);
    expect(await send('settings.get')).toEqual(before);
  });

  await test.step('another page, though it is in the same window', async () => {
    const file = join(dataDir, 'other.html');
    writeFileSync(file, 'other');
    const reply = await app.evaluate(
      async ({ BrowserWindow }, [file, change]) => {
        const [window] = BrowserWindow.getAllWindows();
        await window.loadFile(file);
        return window.webContents.executeJavaScript(change);
      },
      [file, change],
    );
    expect(reply).toMatchObject(REFUSED);
  });
});
