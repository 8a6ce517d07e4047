import { hasResult } from '@last-move/engine';
import { useEffect, useState, type ReactNode } from 'react';
import { askToKeep, askingOpensPrompt, isStorageSafe } from '../browser/persistence.ts';
import { hasMouse } from '../browser/pointer.ts';
import { saves } from '../browser/saves.ts';
import { readSetting, writeSetting } from '../browser/storage.ts';
import { Button } from '../ui/Button.tsx';
import { BackupButton } from './BackupButton.tsx';

const WAS_OFFERED = 'keep-offered';

function hasSomethingToLose(): boolean {
  return saves.solved().size > 0 || saves.list().some(({ match }) => hasResult(match));
}

/** Offers ways to keep the player's progress, once, if the browser will not promise to keep it. */
export function KeepOffer(): ReactNode {
  const [isShown, setIsShown] = useState(false);

  useEffect(() => {
    if (readSetting(WAS_OFFERED) !== null || !hasSomethingToLose()) return undefined;
    let isOnPage = true;
    async function offerIfAtRisk(): Promise<void> {
      if ((await isStorageSafe()) || !isOnPage) return;
      writeSetting(WAS_OFFERED, 'yes');
      setIsShown(true);
    }
    void offerIfAtRisk();
    return () => void (isOnPage = false);
  }, []);

  return (
    isShown && (
      <section className="card stack padded" aria-label="Keep your progress">
        <h2>Keep your progress</h2>
        <p>
          This browser may clear your stars, scores and streak. Safari does so after seven days
          without a visit.
        </p>
        {!hasMouse() && (
          <p>
            They are safe if you choose <b>Add to Home Screen</b> in the browser’s menu. If the app
            opens empty there, restore a backup in Scores.
          </p>
        )}
        <div className="row wrapping">
          <BackupButton />
          {askingOpensPrompt() && (
            <Button onClick={() => void askToKeep().then((isKept) => setIsShown(!isKept))}>
              Ask Firefox to keep them
            </Button>
          )}
          <Button isQuiet onClick={() => setIsShown(false)}>
            Close
          </Button>
        </div>
      </section>
    )
  );
}
