import { request, type RequestOptions } from 'node:http';
import { text } from 'node:stream/consumers';

/** Unlike `fetch`, this sends a path and a Host header just as they are given. */
export function send(address: string, options: RequestOptions = {}) {
  return new Promise<{ status?: number; body: Promise<string> }>((resolve, reject) => {
    request(address, { agent: false, ...options }, (response) => {
      resolve({ status: response.statusCode, body: text(response) });
    })
      .on('error', reject)
      .end();
  });
}
