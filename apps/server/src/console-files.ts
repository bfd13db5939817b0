import { fileURLToPath } from 'node:url';
import express, { type RequestHandler } from 'express';

// The build copies the console here. The path holds from `src` and from `dist` alike.
const FOLDER = fileURLToPath(new URL('../dist/console', import.meta.url));

/** Serves the console's built files. They hold no data, so they need no token. */
export function consoleFiles(): RequestHandler {
  const serve = express.static(FOLDER, {
    cacheControl: false,
    redirect: false,
    setHeaders(res, path) {
      // An asset's name changes with its content.
      const isAsset = /[/\\]assets[/\\][^/\\]+$/.test(path);
      res.setHeader('cache-control', isAsset ? 'public, max-age=31536000, immutable' : 'no-cache');
    },
  });
  return (req, res, next) =>
    serve(req, res, (error?: { status?: number }) => {
      // A Range or If-Match that the file does not meet is no failure of the server, and anyone can send one.
      if (error?.status !== 412 && error?.status !== 416) return next(error);
      res.status(error.status).set('cache-control', 'no-store').end();
    });
}
