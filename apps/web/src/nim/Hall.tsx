import {
  countOf,
  nimAnswerKey,
  playerAt,
  positionOf,
  winnerOf,
  type NimRecord,
} from '@last-move/engine';
import type { ReactNode } from 'react';
import type { Mood } from '../art/Chieftain.tsx';
import { HallScene } from '../art/HallScene.tsx';
import { TableSkulls } from './TableSkulls.tsx';
import './hall.css';

interface HallProps {
  record: NimRecord;
  showsMap: boolean;
  /** Overrides the mood that the state of the game puts him in. */
  mood?: Mood;
  children?: ReactNode;
}

function moodOf(record: NimRecord): Mood {
  const winner = winnerOf(record);
  if (winner === null) return 'watchful';
  return playerAt(record, winner) === 'human' ? 'sulking' : 'gloating';
}

export function Hall({ record, showsMap, mood = moodOf(record), children }: HallProps): ReactNode {
  const { skulls } = positionOf(record);
  const lost = showsMap
    ? nimAnswerKey().flatMap((pile) => (pile.moverWins || pile.skulls > skulls ? [] : pile.skulls))
    : [];

  return (
    <div className="hall">
      <HallScene mood={mood} />
      <TableSkulls record={record} marked={lost} />
      <p className="plaque count">{countOf(skulls, 'skull')}</p>
      {lost.length > 0 && (
        <p className="plaque map">To win, leave {lost.toReversed().join(', ')}</p>
      )}
      {children}
    </div>
  );
}
