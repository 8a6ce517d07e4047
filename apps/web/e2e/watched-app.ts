// A developer's app, which changes only the `url` that it gives to Stately's library.
import { createBrowserInspector } from '@statelyai/inspect';
import { createActor } from 'xstate';
import { CHARTS } from '../../../packages/inspector/test/charts.ts';

const url = new URLSearchParams(location.search).get('inspector');
const { inspect } = createBrowserInspector({ url, iframe: document.querySelector('iframe') });
const actor = createActor(CHARTS.order[0], { inspect }).start();
actor.send({ type: 'BUY' });
Object.assign(window, { actor });
