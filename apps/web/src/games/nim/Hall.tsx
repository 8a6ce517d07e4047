import { playerAt } from '@last-move/engine';
import { pilesToLeave, type NimSetup, type Pile } from '@last-move/engine/nim';
import type { ReactNode } from 'react';
import type { Mood } from '../../art/Chieftain.tsx';
import { HallScene } from '../../art/HallScene.tsx';
import type { BoardProps } from '../drawing.ts';
import { TableSkulls } from './TableSkulls.tsx';
import './hall.css';

type HallProps = BoardProps<NimSetup, Pile>;

function moodOf({ match: { winner, record }, play }: HallProps): Mood {
  if (winner) return playerAt(record.setup, winner) === 'human' ? 'sulking' : 'gloating';
  if (play?.shown.isPausing) return 'thinking';
  return play?.shown.lines[0]?.fact.type === 'refused' ? 'cross' : 'watchful';
}

export function Hall(props: HallProps): ReactNode {
  const { match, showsMap } = props;
  const marked = showsMap ? pilesToLeave(match) : [];
  return (
    <div className="hall">
      <HallScene mood={moodOf(props)} />
      <TableSkulls match={match} marked={marked} />
      {marked.length > 0 && <p className="plaque">To win, leave {marked.join(', ')}</p>}
    </div>
  );
}
