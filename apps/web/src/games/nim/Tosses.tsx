import { range } from '@last-move/engine';
import { TOSSES, nim, toss, type NimSetup, type Pile } from '@last-move/engine/nim';
import type { ReactNode } from 'react';
import { Skull } from '../../art/Skull.tsx';
import { EventButton } from '../../game/EventButton.tsx';
import type { Play } from '../drawing.ts';

export function Tosses(play: Play<NimSetup, Pile>): ReactNode {
  const isLocked = !play.shown.can({ type: 'OPTIONS' });
  return (
    <fieldset className="asking">
      <legend>{nim.moveQuestion.prompt}</legend>
      <div className="row tosses">
        {TOSSES.map((count) => (
          <EventButton
            key={count}
            isPrimary
            play={play}
            event={{ type: 'MOVE', move: toss(count) }}
          >
            <span>
              {range(1, count).map((skull) => (
                <Skull key={skull} />
              ))}
            </span>
            Toss {count}
          </EventButton>
        ))}
        <EventButton icon={isLocked ? 'lock' : 'options'} play={play} event={{ type: 'OPTIONS' }}>
          Options
        </EventButton>
      </div>
    </fieldset>
  );
}
