import { run } from './run.js';

const readerLeft = new Promise<void>((resolve) => {
  // A reader such as `head` may close the pipe early. That stops `listen`. Other commands go on, so that their exit
  // code is right.
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE') throw error;
    resolve();
  });
});

void run(process.argv.slice(2), {
  env: process.env,
  stdin: () => (process.stdin.isTTY ? undefined : process.stdin),
  out: (text) => process.stdout.write(`${text}\n`),
  err: (text) => process.stderr.write(`${text}\n`),
  interrupted: () =>
    new Promise((resolve) => {
      process.once('SIGINT', resolve).once('SIGTERM', resolve);
      void readerLeft.then(resolve);
    }),
}).then((exitCode) => {
  process.exitCode = exitCode;
  // A database that hangs keeps its driver's socket open, so the process exits explicitly once its output is flushed.
  process.stdout.write('', () => setTimeout(() => process.exit(), 1000).unref());
});
