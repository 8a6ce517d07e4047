// Tells a browser that is too old so, in place of the app. It is written for any browser to run.
try {
  // Each of these came with one of the oldest browsers that work: Safari, Firefox and Chrome.
  new RegExp('(?<=a)b').test('');
  new Intl.Segmenter().segment('');
  if (!CSS.supports('color', 'color-mix(in srgb, red, red)')) throw new Error('No color-mix');
} catch (error) {
  document.getElementById('too-old').hidden = false;
  document.body.removeChild(document.getElementById('root'));
  console.error(error);
}
