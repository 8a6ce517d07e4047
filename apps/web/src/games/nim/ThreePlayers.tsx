import { periodOf } from '@last-move/engine/text';
import { solveThreePlayerNim, type ThreePlayerPile } from '@last-move/learning';
import type { ReactNode } from 'react';
import './three-players.css';

const SHOWN = 14;
const NAMES = ['A', 'B', 'C'];

function Player({ number }: { number: number }): ReactNode {
  return (
    <span className="player" data-player={number}>
      {NAMES[number - 1]}
    </span>
  );
}

/** The brief's thought question, answered by the solver. */
export function ThreePlayers(): ReactNode {
  const piles = solveThreePlayerNim();
  const lastWithAnEscape =
    piles.findLast(({ sureToEscape }) => sureToEscape.length > 0)?.skulls ?? 0;
  const cycleOf = (loser: keyof ThreePlayerPile): number =>
    periodOf(piles.map((pile) => pile[loser]));
  return (
    <>
      <p>
        A, B and C toss one to three skulls in turn, and A starts. Whoever takes the last skull
        loses. Do the rules decide who that is?
      </p>
      <p>
        <strong>The rules alone do not.</strong> With more than {lastWithAnEscape} skulls, any two
        players can gang up on the third. But if all agree whom they would like to lose, the loser
        repeats: every {cycleOf('loserIfAllPreferNext')} skulls if that is the next player, and
        every {cycleOf('loserIfAllPreferPrevious')} if it is the one before.
      </p>
      <table className="three-players">
        <thead>
          <tr>
            <th>Skulls</th>
            <th>Cannot be made to lose</th>
            <th>Loser, if all pick on the next</th>
            <th>Loser, if all pick on the one before</th>
          </tr>
        </thead>
        <tbody>
          {piles.slice(0, SHOWN).map((pile) => (
            <tr key={pile.skulls}>
              <th scope="row">{pile.skulls}</th>
              <td>
                {pile.sureToEscape.length > 0
                  ? pile.sureToEscape.map((number) => <Player key={number} number={number} />)
                  : 'nobody'}
              </td>
              <td>
                <Player number={pile.loserIfAllPreferNext} />
              </td>
              <td>
                <Player number={pile.loserIfAllPreferPrevious} />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
}
