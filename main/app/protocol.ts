import { readFile } from 'node:fs/promises';
import { extname, join } from 'node:path';
import { app, protocol } from 'electron';
import type { Profile } from '#main/profile/profile.ts';
import { artResponse } from './art.ts';

const SCHEME = 'mathom';
export const APP_URL = `${SCHEME}://app/`;

// Inline styles are allowed because Svelte and the charts set them; they run no code.
const CONTENT_POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self' 'unsafe-inline'",
  "font-src 'self'",
  `img-src ${SCHEME}: data:`,
  "base-uri 'none'",
  "form-action 'none'",
].join('; ');

const CONTENT_TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
  '.woff2': 'font/woff2',
};

/** Must run before the app is ready. */
export function declareScheme(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, codeCache: true } },
  ]);
}

async function rendererFile(url: URL): Promise<Response> {
  // URL parsing has resolved any "..", and the path is not decoded, so it stays in the folder.
  const path = url.pathname === '/' ? 'index.html' : url.pathname;
  const body = await readFile(join(app.getAppPath(), 'out', 'renderer', path));
  const type = CONTENT_TYPES[extname(path)] ?? 'application/octet-stream';
  return new Response(body, {
    headers: { 'Content-Type': type, 'Content-Security-Policy': CONTENT_POLICY },
  });
}

/** The window has an origin of its own, so it never has the reach of a `file:` page. */
export function serveRenderer(profile: Profile): void {
  protocol.handle(SCHEME, (request) => {
    const url = new URL(request.url);
    const response = url.host === 'art' ? artResponse(profile, url) : rendererFile(url);
    return response.catch(() => new Response(null, { status: 404 }));
  });
}
