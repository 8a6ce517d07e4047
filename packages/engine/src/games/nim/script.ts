import type { QuestionName } from '../../rules/game.ts';
import type { RefusalReason } from '../../rules/verdict.ts';
import { hasComputer } from '../../rules/seats.ts';
import { nameOf } from '../../rules/describe.ts';
import { inWords } from '../../words/numbers.ts';
import { capitalised, listOf, printable } from '../../words/text.ts';
import { hasRows } from './pile.ts';
import { BRIEF_PILES, isUnbroken, type NimMatch, type NimSetup } from './setup.ts';

// Everything that the storyteller and the chieftain can say. `narrator.ts` chooses among it.

const DEFAULT_CAPTIVE = 'Mr. Smart';

/** What a toss is: "one, two or three skulls". */
export function howMany(setup: NimSetup): string {
  const { toss } = setup;
  const from = hasRows(setup) ? ' from one row' : '';
  if (toss === 'any') return `any number of skulls${from}`;
  const counts =
    toss.length > 4 && isUnbroken(toss)
      ? `one to ${inWords(toss.length)}`
      : listOf(toss.map(inWords));
  return `${counts} skull${toss.length > 1 ? 's' : ''}${from}`;
}

/** To follow "a number": "between 1 and 3". */
export function allowedTosses({ toss }: NimSetup): string {
  if (toss === 'any') return 'from 1 upwards';
  return toss.length > 1 && isUnbroken(toss)
    ? `between 1 and ${toss.length}`
    : `that is ${listOf(toss)}`;
}

export function story(match: NimMatch): string[] {
  const { setup } = match.record;
  const [captives, prisoner] = hasComputer(setup)
    ? [printable(setup.names[0] || DEFAULT_CAPTIVE), 'prisoner']
    : [`${nameOf(match, 1)} and ${nameOf(match, 2)}`, 'prisoners'];
  const stakes =
    setup.last === 'loses'
      ? 'Whoever is left with the last skull follows it in.'
      : 'Whoever tosses the last skull wins, and the other follows it in.';
  return [
    `You, ${captives}, took one wrong turning on a walking holiday, and are now the ${prisoner} of the Ostrogoths. Their chieftain is stirring a cauldron of just about your size. He pinches your arm, nods, and adds an onion.`,
    '"We are not savages," he says. "Dinner always gets a sporting chance. We play NIM!"',
    `His earlier guests are lined up on the table, from the neck up. In turn, you each toss ${howMany(setup)} into the cauldron. ${stakes} Win, and you join the tribe. Lose, and you join the onion.`,
  ];
}

export const RESUMED = 'The chieftain has kept the cauldron warm for you.';
export const OPTIONS_APPLIED = '"Fussy, for an ingredient." He lays the table afresh.';
export const FAREWELL = '"Come back soon," he calls. "And do put on a little weight."';

export const REMATCHES = [
  'He fishes the skulls out with a ladle and lines them up, still steaming.',
  '"Seconds!" he roars, and the skulls are wiped on his beard and set out again.',
  'The skulls come back to the table. One of them is wearing a bay leaf.',
];

export const HIS_FLOURISHES = [
  'The chieftain cracks his knuckles.',
  'The chieftain grins with all four of his teeth.',
  'The chieftain does not even put down his spoon.',
  'The chieftain hums a little song about gravy.',
  'The chieftain looks you up and down, and reaches for the pepper.',
];

export const SPLASHES = [
  'Plop.',
  'The broth belches.',
  'Something in there says "ow".',
  'A turnip bobs up to watch.',
];

export const TOSS_NOT_A_NUMBER = [
  '"Whole numbers only! I do not do spelling, and I do not do fractions."',
  '"Is that a whole number? No. It is a noise. Try again."',
  '"Skulls come in whole numbers. I should know, I collect them."',
];

const demand = (allowed: string): string => capitalised(allowed.replace('that is ', 'only '));

/** Each is told what is allowed: "between 1 and 3". */
export const TOSS_OUT_OF_RANGE: ((allowed: string) => string)[] = [
  (allowed) => `"${demand(allowed)}! My goat can count that far, and she is soup."`,
  (allowed) => `"A number ${allowed}. Shall I lend you some fingers? I have a jar."`,
  (allowed) => `"They told me you were clever. ${demand(allowed)}, if it is no trouble."`,
  (allowed) => `"${demand(allowed)}, morsel. Cheats are served with the skin on."`,
  (allowed) => `"We sacked Rome with better sums than that. ${demand(allowed)}!"`,
  (allowed) => `"${demand(allowed)}. Every wrong answer is another clove of garlic."`,
];

export const moreThanRemain = (cause: string): string =>
  `"${cause} Or were you offering your own?"`;

export const noSuchRow = (cause: string): string => `"${cause} Shall I start another, with you?"`;

/** By question and reason. */
export const CASTIGATIONS: Partial<Record<`${QuestionName} ${RefusalReason}`, string>> = {
  'toss options-locked': '"Too late for options! They are locked until the next game."',
  'skulls not-a-number': `"That is no whole number, you boiled sock. From ${BRIEF_PILES.least} to ${BRIEF_PILES.most}!"`,
  'skulls out-of-range': `"No fewer than ${BRIEF_PILES.least}, no more than ${BRIEF_PILES.most}. Do not test the cook!"`,
  'first not-a-choice': '"There are two of us, you dumpling. Human or Computer!"',
  'level not-a-choice': '"That is not on the menu. You are. Simple or No Chance!"',
  'anyLevel not-a-choice': '"That is not on the menu. You are. Simple, Cunning or No Chance!"',
  'again not-a-choice': '"Yes or No, you wretched crouton! Even the skulls can manage a nod."',
};

/** The last skull is left on the table, or tossed and lost, or tossed and won. */
export const LAST_SKULL = {
  left: {
    youWin: 'One skull is left, and it is grinning at the chieftain.',
    heWins: 'One skull is left, and it is grinning at you.',
    betweenTwo: (_: string, loser: string) => `One skull is left, and it is grinning at ${loser}.`,
  },
  tossed: {
    youWin: 'That was the last skull, as he notices a moment too late.',
    heWins: 'That was the last skull. You threw it in yourself. On purpose.',
    betweenTwo: (_: string, loser: string) =>
      `That was the last skull, as ${loser} notices a moment too late.`,
  },
  won: {
    youWin: 'That was the last skull. He looks under the table, to be sure.',
    heWins: 'That was the last skull. He wipes the table, and looks at you.',
    betweenTwo: (winner: string) => `That was the last skull, and ${winner} got to it first.`,
  },
};

export const verdictOnTwo = (winner: string, loser: string): string =>
  `${winner} wins, and is an honorary Ostrogoth! "${loser}," says the chieftain, "you are staying for dinner."`;

export const CONGRATULATIONS = [
  'Congratulations, you win! The chieftain climbs into the cauldron, sulking, and asks for the soap. You are an honorary Ostrogoth. The helmet is still warm.',
  'Congratulations, you win! He counts the skull twice, kicks the cauldron and hops about the hall. You are an honorary Ostrogoth, with full pillaging rights.',
  'Congratulations, you win! The tribe hoists you up as an honorary Ostrogoth. The chieftain dines alone, on one onion, and blames it for the tears.',
];

export const DASTARDLY_ENDS = [
  'You lose! "MWAHAHAHA!" In you go, and he hands you the spoon so that you can stir. You are human stew, and he tells everyone that you needed salt.',
  'You lose! "MWAHAHAHA!" He simmers you into human stew, feeds you to the dog, and writes to your mother to complain about the portions.',
  'You lose! "MWAHAHAHA!" You serve twelve, as human stew. Your skull will go on the table for the next guest, and he means to toss it first.',
];
