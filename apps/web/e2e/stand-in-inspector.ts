// Stands in for the page at stately.ai, and writes down what it receives.
import { createBrowserReceiver } from '@statelyai/inspect';

const note = (text: string) => document.body.append(`${text}; `);

createBrowserReceiver().subscribe((message) => {
  if (message.type === '@xstate.actor') {
    const { states } = JSON.parse(message.definition ?? '');
    note(`chart ${message.name}: ${Object.keys(states).toSorted().join()}`);
  }
  if (message.type === '@xstate.event') note(`event ${message.event.text}`);
  if (message.type === '@xstate.snapshot')
    note(`state ${JSON.stringify(Reflect.get(message.snapshot, 'value'))}`);
  if (message.type === '@xstate.snapshot' && message.snapshot.status === 'done') note('done');
});
