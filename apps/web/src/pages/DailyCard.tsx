import { dailyProgress, dailyShareText, type DayOfWeek } from '@last-move/learning';
import { useState, type MouseEvent, type ReactNode } from 'react';
import { Flame } from '../art/Flame.tsx';
import { navigate } from '../browser/navigation.ts';
import { useRefresh } from '../browser/other-tabs.ts';
import { saves } from '../browser/saves.ts';
import { shareText } from '../browser/share.ts';
import { Button, LinkButton } from '../ui/Button.tsx';
import './daily.css';

const ADDRESS = '#/puzzle/today';

/** Yesterday's puzzle has this address too, and a browser ignores a link to the page that it is on. */
function leaveOldPuzzle(event: MouseEvent): void {
  if (location.hash !== ADDRESS) return;
  event.preventDefault();
  navigate(ADDRESS);
}

function Week({ days }: { days: DayOfWeek[] }): ReactNode {
  return (
    <ol className="week" aria-label="This week">
      {days.map(({ name, isSolved, isToday }) => (
        <li key={name} data-solved={isSolved} aria-current={isToday ? 'date' : undefined}>
          <span aria-hidden="true">{name[0]}</span>
          <span className="unseen">{isSolved ? `${name}, solved` : name}</span>
        </li>
      ))}
    </ol>
  );
}

/** Today's puzzle, the streak and the week. Once it is solved, the result can be shared. */
export function DailyCard(): ReactNode {
  const today = useRefresh();
  const solved = saves.solved();
  const { isSolvedToday, streak, week } = dailyProgress(solved, today);
  const [outcome, setOutcome] = useState<Awaited<ReturnType<typeof shareText>>>();
  const result = `${dailyShareText(solved, today)}\n${location.origin}${location.pathname}${ADDRESS}`;
  const news = isSolvedToday ? 'Solved! Come back tomorrow.' : 'A new one every day.';

  return (
    <section className="daily card row wrapping" aria-label="Today’s puzzle">
      <div>
        <h2>Today’s puzzle</h2>
        <p role="status">
          {isSolvedToday && outcome === 'copied' ? 'Copied. Paste it to a friend.' : news}
        </p>
      </div>
      <p className="streak" data-lit={streak > 0}>
        <Flame /> <b>{streak}</b> <span>day streak</span>
      </p>
      <Week days={week} />
      {isSolvedToday ? (
        <Button icon="share" onClick={() => void shareText(result).then(setOutcome)}>
          Share
        </Button>
      ) : (
        <LinkButton href={ADDRESS} onClick={leaveOldPuzzle}>
          Solve
        </LinkButton>
      )}
      {outcome === 'failed' && (
        <div className="notice" role="alert">
          <p>The browser would not copy your result. Here it is, for you to copy:</p>
          <pre>{result}</pre>
        </div>
      )}
    </section>
  );
}
