// What a terminal sends for each key.

export const [UP, DOWN, RIGHT, LEFT] = ['A', 'B', 'C', 'D'].map((letter) => `\u001b[${letter}`);
export const [HOME, END, PAGE_DOWN] = ['H', 'F', '6~'].map((code) => `\u001b[${code}`);
export const [ENTER, ESCAPE] = ['\r', '\u001b'];
