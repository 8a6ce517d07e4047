import { allows, type Choice, type GameEvent, type Help, type Table } from '@last-move/engine';

interface Request extends Choice {
  event: GameEvent;
  help?: Help;
  ifImpossible: string;
}

/** The words that stand for an event. */
const REQUESTS: Request[] = [
  {
    value: 'options',
    label: 'Options',
    event: { type: 'OPTIONS' },
    ifImpossible: 'There are no options to change now.',
  },
  {
    value: 'cancel',
    label: 'Cancel',
    event: { type: 'CANCEL' },
    ifImpossible: 'There is nothing to cancel.',
  },
  {
    value: 'hint',
    label: 'Hint',
    event: { type: 'HINT' },
    help: 'hints',
    ifImpossible: 'Hints are for when it is your move.',
  },
  {
    value: 'undo',
    label: 'Undo',
    event: { type: 'UNDO' },
    help: 'undo',
    ifImpossible: 'There is no move of yours to undo.',
  },
  {
    value: 'redo',
    label: 'Redo',
    event: { type: 'REDO' },
    ifImpossible: 'There is no move to redo.',
  },
  { value: 'map', label: 'Map', event: { type: 'PEEK' }, ifImpossible: 'There is no map here.' },
];

export function possibleRequests(table: Table): Choice[] {
  return REQUESTS.filter(({ event }) => table.can(event));
}

/** The event that a reply stands for, or why it cannot be sent. */
export function eventFor(reply: string, table: Table): GameEvent | string {
  const word = reply.trim().toLowerCase();
  // Where no move can be taken back, to undo is to back out of the question.
  if (word === 'undo' && !table.can({ type: 'UNDO' }) && table.can({ type: 'CANCEL' }))
    return { type: 'CANCEL' };

  const request = REQUESTS.find(({ value }) => value === word);
  if (!request) {
    const choice = { type: 'CHOOSE', choice: word } as const;
    return table.can(choice) ? choice : { type: 'ANSWER', text: reply };
  }
  const { event, help, ifImpossible } = request;
  if (table.can(event)) return event;
  return help && !allows(table.match().record.setup, help)
    ? `This game is played without ${help}.`
    : ifImpossible;
}
