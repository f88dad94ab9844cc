import { existsSync, readFileSync } from 'node:fs';
import type { RequestListener, ServerResponse } from 'node:http';
import { join, posix } from 'node:path';
import sirv from 'sirv';
import { SITE_RECORD, type SiteRecord } from './site-record';

/** The path that the site in `folder` was built for. */
export function baseOf(folder: string): string {
  const file = join(folder, SITE_RECORD);
  if (!existsSync(file)) throw new Error(`There is no built site in ${folder}. Run npm run build.`);
  return (JSON.parse(readFileSync(file, 'utf8')) as SiteRecord).base;
}

/** Answers as a static host would, with the site in `folder` under its base. */
export function siteHandler(folder: string): RequestListener {
  const base = baseOf(folder);
  const missingPage = readFileSync(join(folder, '404.html'));
  const sendFile = sirv(folder, {
    // Looks at the disk for each request, so that the site can be rebuilt while it is served.
    dev: true,
    extensions: [],
    setHeaders: (response, path) => {
      const isNamedByHash = path.startsWith('/_astro/');
      response.setHeader('Cache-Control', isNamedByHash ? 'max-age=31536000' : 'no-cache');
    },
  });

  return (request, response) => {
    // A sandboxed iframe has no origin, so it may load scripts and fonts only with this header.
    response.setHeader('Access-Control-Allow-Origin', '*');
    const sendMissing = (): void => {
      response.writeHead(404, { 'Content-Type': 'text/html;charset=utf-8' }).end(missingPage);
    };
    if (!request.url?.startsWith('/')) return sendMissing();
    const { pathname, search } = new URL(`http://localhost${request.url}`);
    if (!pathname.startsWith(base)) {
      const leadsToSite = pathname === '/' || `${pathname}/` === base;
      return leadsToSite ? redirect(response, base + search) : sendMissing();
    }

    const path = pathname.slice(base.length - 1).replace(/\/$/, '/index.html');
    request.url = path;
    // sirv throws on a backward range, and no file is large enough to need ranges.
    delete request.headers.range;
    sendFile(request, response, () => {
      if (!existsSync(join(folder, path, 'index.html'))) return sendMissing();
      redirect(response, `./${posix.basename(path)}/${search}`);
    });
  };
}

function redirect(response: ServerResponse, location: string): void {
  response.writeHead(302, { Location: location }).end();
}
