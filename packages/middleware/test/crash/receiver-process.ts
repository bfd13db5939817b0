import { once } from 'node:events';
import { verifyWebhook } from '@hookseal/middleware/express';
import express from 'express';
import { openInbox } from './open-inbox.js';

const { store, address, shareTransaction, ...options } = JSON.parse(process.argv[2]);
const { inbox, writeEffect } = openInbox[store](address);

// A request's x-fate header says where its run pauses or dies.
function reach(point, request) {
  if (request.get('x-fate') === point) process.kill(process.pid, 'SIGKILL');
}

async function handler({ id }, { tx, request }) {
  process.send({ ran: id });
  if (request.get('x-fate') === 'pause') await once(process, 'message');
  reach('before-write', request);
  if (shareTransaction) await writeEffect(tx, id, () => reach('before-commit', request));
}

function dieBeforeAnswering(request, response, next) {
  const { writeHead } = response;
  response.writeHead = (...head) => {
    if (head[0] === 200) reach('before-answer', request);
    return writeHead.apply(response, head);
  };
  next();
}

const server = express()
  .post('/', dieBeforeAnswering, verifyWebhook({ ...options, inbox, source: 'billing', onProblem() {} }, handler))
  .listen({ port: 0, host: '127.0.0.1', backlog: 1024 }, () => process.send({ port: server.address().port }));
