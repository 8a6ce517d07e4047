// The benchmark's baseline: a React button that changes its own label.
import { createElement, useState } from 'react';
import { createRoot } from 'react-dom/client';

function Counter() {
  const [count, setCount] = useState(0);
  return createElement('button', { onClick: () => setCount(count + 1) }, `Clicked ${count} times`);
}

createRoot(document.body.appendChild(document.createElement('div'))).render(createElement(Counter));
