// Nim against the chieftain, in React. The chart holds the whole game, and this only draws it.
import { useMachine } from '@xstate/react';
import { newRecord, nim, questionOf, replay } from 'last-move';
import { useState } from 'react';

export function NimGame() {
  // Each new record has its own luck, so it is made once for each game on the page.
  const [record] = useState(() => newRecord(nim, { skulls: 10, first: 'human' }));
  const [snapshot, send] = useMachine(nim.chart, { input: { record, pause: 500 } });

  const { position, legalMoves, turns, winner } = replay(nim, snapshot.context.record);
  const question = questionOf(nim, snapshot);
  const [wins, losses] = snapshot.context.score;

  return (
    <main>
      <h1>Skulls: {position.skulls}</h1>
      <p>Take turns to take skulls. Whoever is left with the last skull loses.</p>

      <ol aria-label="Moves" aria-live="polite">
        {turns.map(({ player, move }, index) => (
          <li key={index}>
            {player === 'human' ? 'You' : 'The chieftain'}: {move}
          </li>
        ))}
      </ol>

      <p role="status">
        {snapshot.hasTag('thinking') && 'The chieftain is thinking…'}
        {/* You move first, so you have seat 1. */}
        {winner && (winner === 1 ? 'You win!' : 'The chieftain wins!')}
      </p>

      <p>{question?.prompt}</p>
      {legalMoves.map((move) => (
        <button
          key={move}
          disabled={!snapshot.can({ type: 'MOVE', move })}
          onClick={() => send({ type: 'MOVE', move })}
        >
          {move}
        </button>
      ))}
      {question?.choices?.map(({ value, label }) => (
        <button key={value} onClick={() => send({ type: 'CHOOSE', choice: value })}>
          {label}
        </button>
      ))}
      {snapshot.can({ type: 'UNDO' }) && (
        <button onClick={() => send({ type: 'UNDO' })}>Undo</button>
      )}

      <p>
        You have won {wins} and lost {losses}.
      </p>
    </main>
  );
}
