import { assign, createMachine, fromCallback, setup } from 'xstate';

const payment = createMachine({
  id: 'payment',
  initial: 'askingBank',
  states: { askingBank: { after: { 60_000: 'paid' } }, paid: { type: 'final' } },
});

export const order = setup({ actors: { payment, clock: fromCallback(() => {}) } }).createMachine({
  id: 'order',
  context: { items: new Set(['kettle', 'teapot']), picked: false },
  initial: 'basket',
  states: {
    basket: {
      on: { BUY: 'working', GIFT: { target: ['working.money.settled', 'working.goods.packing'] } },
    },
    working: {
      type: 'parallel',
      invoke: { src: 'clock' },
      on: { CANCEL: 'basket' },
      onDone: 'sent',
      states: {
        money: {
          initial: 'paying',
          states: {
            paying: { invoke: { src: 'payment', onDone: 'settled', onError: '#order.basket' } },
            settled: { type: 'final' },
          },
        },
        goods: {
          initial: 'picking',
          states: {
            picking: { on: { PICKED: { target: 'packing', actions: assign({ picked: true }) } } },
            packing: { on: { PACKED: 'ready' } },
            ready: { type: 'final' },
          },
        },
      },
    },
    sent: { type: 'final' },
  },
});
