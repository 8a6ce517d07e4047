// Days of the Year, written from the brief alone and sharing nothing with the engine.
// `node student.cjs QUIRK [DAY MONTH]` switches on bugs, slips or permitted variations, joined by +.
const fs = require('node:fs');

function play(quirk, args, io, reword = (text) => text) {
  // A quirk that ends in @3 is switched on only by a start date.
  const quirks = new Set(quirk.split('+'));
  const has = (name) => quirks.has(name) || (args.length > 0 && quirks.has(`${name}@3`));

  const names =
    'January February March April May June July August September October November December'.split(
      ' ',
    );
  const lengths = [31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31];
  if (has('misspelt-month')) names[8] = 'Septembre';
  if (has('short-august')) lengths[7] = 30;
  if (has('june-for-july')) names[6] = 'June';
  if (has('names-from-one')) names.push(names.shift());
  if (has('lengths-from-one')) lengths.push(lengths.shift());
  if (has('less-than-length')) lengths.forEach((length, month) => (lengths[month] = length - 1));
  if (has('leap-year')) lengths[1] = 29;
  if (has('long-june')) lengths[5] = 31;

  const print = (text) => io.write(reword(text));
  const prompt = (text) =>
    print(has('no-space') ? text.trimEnd() : has('prompt-newline') ? `${text}\n` : text);

  let waiting = [];
  function read() {
    if (has('new-reader')) waiting = [];
    while (waiting.length === 0) {
      const text = io.read();
      if (text === '' && has('spins-at-end-of-input')) return '';
      if (text === '') throw new Error('No line found');
      waiting = has('reads-tokens') ? (text.match(/\S+/g) ?? []) : text.split('\n').slice(0, -1);
    }
    const line = waiting.shift();
    return has('no-trim') ? line : line.trim();
  }

  function ask(question, isGood) {
    prompt(question);
    for (let tries = 0; ; tries++) {
      const answer = read();
      if (answer === '' && has('skips-blanks')) continue;
      if (answer === '' && has('blank-restarts-turn')) return undefined;
      if (
        answer === '' &&
        has(question.startsWith('Which') ? 'blank-number-costs-turn' : 'blank-costs-turn')
      ) {
        player = 3 - player;
        return undefined;
      }
      if (question.startsWith('Which day') && has(`silent:${answer}`)) continue;
      if (question.startsWith('Which day') && has(`twice:${answer}`))
        print('Input invalid, please try again!\n');
      const isSpoilt =
        has('refuses-the-next-number') && tries === 1 && question.startsWith('Which');
      if (!isSpoilt && (isGood(answer, tries) || (has('one-retry') && tries > 0))) return answer;
      if (has('checks-nothing')) return answer;
      if (has('gives-up') && tries === 9) throw new Error('Too many tries');
      print(
        has('wrong-error')
          ? 'Invalid input, please try again!\n'
          : 'Input invalid, please try again!\n',
      );
      if (
        has('rereads-bad-number') &&
        /^[a-z]+$/.test(answer) &&
        question.startsWith('Which') &&
        tries < 3
      )
        waiting.unshift(answer);
      if (has('loses-turn')) player = 3 - player;
      if (has('restarts-turn') || has('loses-turn')) return undefined;
      if (
        has('two-errors') ||
        (has('two-errors-for-words') && question.startsWith('Which') && !/^\d+$/.test(answer))
      )
        print('Input invalid, please try again!\n');
      if (has('prompts-again')) prompt(question);
      if (has('error-passes-turn')) player = 3 - player;
    }
  }

  function number(text) {
    if (text === '' && has('crashes-on-blank')) throw new Error('Empty string');
    if (/^--\d/.test(text) && has('crashes-on-two-signs')) throw new Error('Invalid literal');
    if (has('parse-int') || has(`takes:${text}`)) return parseInt(text, 10);
    const isNumber = (has('plain-digits') ? /^[1-9]\d*$/ : /^[+-]?\d+$/).test(text);
    if (!isNumber && has('crashes-on-words')) throw new Error(`For input string: "${text}"`);
    if (isNumber && has('overflows') && text.length > 9) throw new Error('Too large');
    return isNumber ? Number(text) : NaN;
  }

  function suffix() {
    if (args.length === 0 && !has('always-ordinals')) return '';
    if (has('no-ordinals') || (has('one-one-is-default') && args.join() === '1,1')) return '';
    if (day >= 11 && day <= 13 && !has('eleven-st')) return 'th';
    if (day > 20 && has('twenty-one-th')) return 'th';
    return { 1: 'st', 2: 'nd', 3: 'rd' }[day % 10] ?? 'th';
  }

  let [day, month] = args.length > 0 && !has('ignores-start') ? args.map(Number) : [1, 1];
  if (has('swapped-start') && day <= 12) [day, month] = [month, day];
  let player = 1;

  const showDate = () => print(`The current date is: ${day}${suffix()} of ${names[month - 1]}\n`);
  const fieldOf = (text) => (has('any-case') ? text.toLowerCase() : text);

  function isField(text) {
    const field = fieldOf(text);
    if (has('never-equal')) return false;
    if (has('always-month')) return true;
    if (has('first-letter') && /^d./.test(field)) return true;
    if (field === 'day')
      return has('day-deadlock') || day < (has('deadlock-before-31') ? 31 : lengths[month - 1]);
    return field === 'month' && (month < 12 || has('month-deadlock'));
  }

  function isDay(text, tries) {
    const to = number(text);
    const least = has('backwards-on-retry') && tries > 0 ? 1 : has('same-day') ? day : day + 1;
    return to >= least && to <= lengths[month - 1] - (has('no-last-day') && month === 11 ? 1 : 0);
  }

  function isMonth(text, tries) {
    if (has('wants-month-names')) return names.includes(text);
    const to = number(text);
    const least =
      has('month-backwards-on-retry') && tries > 0 ? 1 : has('same-month') ? month : month + 1;
    return to >= least && to <= 12 && (day <= lengths[to - 1] || has('month-ignores-day'));
  }

  if (has('welcome')) print('Welcome!\n');
  while (!(day === 31 && (month === 12 || has('any-31st-wins')))) {
    showDate();
    print(`It is Player ${player}'s Turn!\n`);
    const field = ask('Do you want to increase the day or the month? (day or month): ', isField);
    if (field === undefined) continue;
    const isForMonth = fieldOf(field) === 'month' || has('always-month');
    const picked = isForMonth
      ? ask('Which month do you want to pick: ', isMonth)
      : ask('Which day do you want to pick: ', isDay);
    if (picked === undefined) continue;
    if (isForMonth) month = number(picked);
    else day = number(picked);
    if (has('leaves-line-end')) waiting.unshift('');
    if (!has('same-player')) player = 3 - player;
  }
  if (!has('no-last-date')) showDate();
  print(`Player ${has('wrong-winner') ? player : 3 - player} is the winner of the game!`);
  if (!has('no-last-newline')) print('\n');
}

function main(quirk, args) {
  const isUntidy = quirk === 'untidy';
  const buffer = Buffer.alloc(8192);
  if (isUntidy) console.error('debug: starting');
  if (quirk.includes('slow-start'))
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 2000);
  play(quirk, args, {
    read: () => buffer.toString('utf8', 0, fs.readSync(0, buffer)),
    write: (text) => fs.writeSync(1, isUntidy ? text.replaceAll('\n', '\r\n') : text),
  });
  if (isUntidy) process.exitCode = 3;
}

module.exports = { play };
if (require.main === module) main(process.argv[2], process.argv.slice(3));
