import { countOf, listOf, range } from '@last-move/engine/text';
import {
  describeMap,
  groupsOnTable,
  hasRows,
  pilesToLeave,
  rowsOf,
  tossesOf,
  totalOf,
  type NimMatch,
  type NimSetup,
  type Pile,
} from '@last-move/engine/nim';
import { useRef, type CSSProperties, type ReactNode } from 'react';
import { pressVerb } from '../../browser/pointer.ts';
import { ArrowGroup } from '../../ui/ArrowGroup.tsx';
import { Button } from '../../ui/Button.tsx';
import { useElementSize } from '../../ui/element-size.ts';
import type { BoardProps } from '../drawing.ts';
import { Stakes } from '../Stakes.tsx';
import { afterTap, tossEvent, useHand, type Handful } from './handful.ts';
import { heightsFor, layOut } from './layout.ts';
import { MapKey } from './MapKey.tsx';
import { SkullRow, type SkullMark } from './SkullRow.tsx';
import './hall.css';
import './table.css';

/** For each row, what the map says of each skull. */
function marksOf(match: NimMatch): (SkullMark | undefined)[][] {
  if (hasRows(match.position)) {
    return (groupsOnTable(match) ?? []).map((groups) =>
      groups.flatMap(({ size, kind }) =>
        range(1, size).map((place): SkullMark => (place === size ? `${kind} last` : kind)),
      ),
    );
  }
  const safe = pilesToLeave(match).map(totalOf);
  const places = range(1, totalOf(match.position));
  return [places.map((place) => (safe.includes(place) ? 'safe' : undefined))];
}

function howToLift({ record: { setup }, position }: NimMatch): string {
  const verb = pressVerb();
  const where = hasRows(position) ? ' in one row' : '';
  if (setup.toss === 'any') return `${verb} any skulls${where}`;
  const counts = setup.toss.filter((count) => count <= Math.max(...rowsOf(position)));
  const most = counts.at(-1) ?? 1;
  const many = most > 2 && most === counts.length ? `1 to ${most}` : listOf(counts);
  return `${verb} ${many} ${most > 1 ? 'skulls' : 'skull'}${where}`;
}

function tossLabel(match: NimMatch, { row, places: { length: count } }: Handful): string {
  if (match.winner) return 'The game is over';
  if (count === 0) return howToLift(match);
  if (hasRows(match.position)) return `Toss ${count} from row ${row}`;
  return `Toss ${count} and leave ${totalOf(match.position) - count}`;
}

/** The skulls are the controls: a player lifts some, and tosses them. */
export function SkullTable({ match, showsMap, play }: BoardProps<NimSetup, Pile>): ReactNode {
  const { rules, position, record, turns } = match;
  const [rows, rowsAtStart] = [rowsOf(position), rowsOf(rules.start)];
  const { lifted, tossed, lift } = useHand(match, play?.view.facts);
  const top = useRef<HTMLDivElement>(null);
  const { across, size } = layOut(rowsAtStart, useElementSize(top));
  const { least, wanted } = heightsFor(rowsAtStart);
  const marks = showsMap ? marksOf(match) : [];
  const canMove = play?.view.can.MOVE ?? false;
  const asksRow = play?.view.question?.name === 'row';

  function tap(row: number, place: number | undefined): void {
    if (asksRow) return play.send({ type: 'ANSWER', text: `${row}` });
    if (!canMove || place === undefined) return;
    const handful = afterTap(lifted, row, place);
    const isTooMany = handful.places.length > Math.max(...tossesOf(record.setup));
    if (isTooMany) play?.send(tossEvent(match, handful));
    else lift(handful);
  }

  return (
    <div
      className="skull-table"
      data-can-move={canMove}
      data-asks-row={asksRow}
      data-untouched={canMove && !asksRow && turns.length < 2 && lifted.places.length === 0}
    >
      <div
        ref={top}
        className="table-top"
        data-has-rows={hasRows(position)}
        inert={!play}
        style={
          {
            '--across': across,
            '--size': `${size}px`,
            '--least': `${least}px`,
            '--wanted': `${wanted}px`,
          } as CSSProperties
        }
      >
        <ArrowGroup
          role="group"
          aria-label="The table. Arrow keys choose a skull, and Space lifts it."
          home={`${turns.length}`}
        >
          {rows.map((left, index) => (
            <SkullRow
              key={index}
              number={hasRows(position) ? index + 1 : undefined}
              label={`Row ${index + 1}: ${countOf(left, 'skull')}`}
              across={across}
              atStart={rowsAtStart[index] ?? 0}
              left={left}
              lifted={lifted.row === index + 1 ? lifted.places : []}
              tossed={tossed.row === index + 1 ? tossed.places : []}
              marks={marks[index] ?? []}
              hasTabStop={index === rows.findIndex(Boolean)}
              onTap={(place) => tap(index + 1, place)}
            />
          ))}
        </ArrowGroup>
      </div>
      <p className="table-edge">
        <Stakes subject="The last skull" last={record.setup.last} />
        {asksRow && <strong>{`${pressVerb()} a row`}</strong>}
        <MapKey marks={marks.flat()} />
        {showsMap && !match.winner && <span>{describeMap(match)}</span>}
      </p>
      {play && !play.view.can.CANCEL && (
        <div className="toss">
          <Button
            isPrimary
            isLarge
            isUnavailable={!canMove || lifted.places.length === 0}
            onClick={() => play.send(tossEvent(match, lifted))}
          >
            {play.view.isPausing ? 'He is thinking…' : tossLabel(match, lifted)}
          </Button>
        </div>
      )}
    </div>
  );
}
