import type { Match } from '@last-move/engine';
import { LESSONS } from '@last-move/learning';
import { isAboutRules } from '@last-move/play';
import type { ReactNode } from 'react';
import { showDialog } from '../browser/history.ts';
import { navigate } from '../browser/navigation.ts';
import { Button, LinkButton } from '../ui/Button.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { Menu } from '../ui/Menu.tsx';
import { workItOutAddress, worksheetAddress } from './addresses.ts';
import { RulesForm } from './RulesForm.tsx';
import { ThoughtQuestionButton, ThoughtQuestionDialog } from './ThoughtQuestion.tsx';

const CHANGE_RULES = 'Change the rules';

/** What Work it out has under More, and the dialogs that it opens. */
export function StudyMenu({ match, children }: { match: Match; children: ReactNode }): ReactNode {
  return (
    <>
      <Menu>
        {children}
        <Button isQuiet icon="options" onClick={() => showDialog(CHANGE_RULES)}>
          {CHANGE_RULES}
        </Button>
        <LinkButton isQuiet icon="rules" href={worksheetAddress(match)}>
          Worksheet
        </LinkButton>
        <ThoughtQuestionButton isQuiet game={match.game} />
      </Menu>
      <Dialog title={CHANGE_RULES}>
        <RulesForm
          games={LESSONS.map(({ game }) => game)}
          match={match}
          asks={isAboutRules}
          action="Work it out"
          onSubmit={(other) => navigate(workItOutAddress(other))}
        />
      </Dialog>
      <ThoughtQuestionDialog game={match.game} />
    </>
  );
}
