import { inWords } from '../../words/numbers.ts';
import { capitalised, listOf } from '../../words/text.ts';
import { MAX_SKULLS, MIN_SKULLS } from './setup.ts';

// Everything that the storyteller and the chieftain can say. `narrator.ts` chooses among it.

export const DEFAULT_CAPTIVE = 'Mr. Smart';

export const story = (captive: string, tosses: readonly number[]): string[] => [
  `You, ${captive}, took one wrong turning on a walking holiday, and are now the prisoner of the Ostrogoths. Their chieftain is stirring a cauldron of just about your size. He pinches your arm, nods, and adds an onion.`,
  '"We are not savages," he says. "Dinner always gets a sporting chance. We play NIM!"',
  `His earlier guests are lined up on the table, from the neck up. In turn, you each toss ${listOf(tosses.map(inWords))} skulls into the cauldron. Whoever is left with the last skull follows it in. Win, and you join the tribe. Lose, and you join the onion.`,
];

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

/** Each is told what is allowed: "between 1 and 3". */
export const TOSS_OUT_OF_RANGE: ((allowed: string) => string)[] = [
  (allowed) => `"${capitalised(allowed)}! My goat can count that far, and she is soup."`,
  (allowed) => `"A number ${allowed}. Shall I lend you some fingers? I have a jar."`,
  (allowed) => `"They told me you were clever. ${capitalised(allowed)}, if it is no trouble."`,
  (allowed) => `"${capitalised(allowed)}, morsel. Cheats are served with the skin on."`,
  (allowed) => `"We sacked Rome with better sums than that. ${capitalised(allowed)}!"`,
  (allowed) => `"${capitalised(allowed)}. Every wrong answer is another clove of garlic."`,
];

export const moreThanRemain = (skulls: number): string =>
  `"Only ${skulls} skulls remain. Or were you offering your own?"`;

/** By question and reason. */
export const CASTIGATIONS: Record<string, string> = {
  'toss options-locked': '"Too late for options! They are locked until the next game."',
  'skulls not-a-number': `"That is no whole number, you boiled sock. From ${MIN_SKULLS} to ${MAX_SKULLS}!"`,
  'skulls out-of-range': `"No fewer than ${MIN_SKULLS}, no more than ${MAX_SKULLS}. Do not test the cook!"`,
  'first not-a-choice': '"There are two of us, you dumpling. Human or Computer!"',
  'level not-a-choice': '"That is not on the menu. You are. Simple or No Chance!"',
  'again not-a-choice': '"Yes or No, you wretched crouton! Even the skulls can manage a nod."',
};

export const LAST_SKULL = {
  leftToHim: 'One skull is left, and it is grinning at the chieftain.',
  leftToYou: 'One skull is left, and it is grinning at you.',
  tossedByYou: 'That was the last skull. You threw it in yourself. On purpose.',
  tossedByHim: 'That was the last skull, as he notices a moment too late.',
};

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
