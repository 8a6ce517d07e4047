import { GAMES, HELPS, describeHelpOff, matchTitle, replay, type Match } from '@last-move/engine';
import { lessonsOf } from '@last-move/learning';
import { capitalised } from '@last-move/engine/text';
import { setupOnly } from '@last-move/play';
import { useState, type ReactNode } from 'react';
import { encode } from 'uqr';
import { navigate } from '../browser/navigation.ts';
import { LinkField, linkTo } from '../game/LinkField.tsx';
import { drawingOf } from '../games/index.ts';
import { LinkButton } from '../ui/Button.tsx';
import { Page } from '../ui/Page.tsx';
import { PageTitle } from '../ui/PageTitle.tsx';
import { classAddress, workItOutAddress, worksheetAddress } from './addresses.ts';
import { RulesForm } from './RulesForm.tsx';
import './class.css';

function QrCode({ text }: { text: string }): ReactNode {
  const { data, size } = encode(text, { border: 3 });
  const squares = data.flatMap((row, y) =>
    row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')),
  );
  return (
    <svg
      className="qr-code"
      viewBox={`0 0 ${size} ${size}`}
      role="img"
      aria-label="The link as a QR code"
      shapeRendering="crispEdges"
    >
      <path d={`M0 0h${size}v${size}H0z`} fill="#fff" />
      <path d={squares.join('')} fill="#000" />
    </svg>
  );
}

function Handout({ match }: { match: Match }): ReactNode {
  const { game, record } = match;
  const { scenery, Figure } = drawingOf(game);
  const isOnThisMachine = ['127.0.0.1', 'localhost'].includes(location.hostname);
  return (
    <section className="handout card">
      <header className="horizon banner" data-scenery={scenery}>
        <h2>{matchTitle(match)}</h2>
        <div className="figure" aria-hidden="true">
          <Figure match={match} />
        </div>
      </header>
      <div className="stack padded">
        <p>
          {game.words.summary(record.setup)} {describeHelpOff(record.setup)}
        </p>
        <QrCode text={linkTo(match)} />
        <LinkField label="Link for the class" match={match} />
        {lessonsOf(game.name) && (
          <div className="row wrapping">
            <LinkButton href={worksheetAddress(match)}>Worksheet</LinkButton>
            <LinkButton href={workItOutAddress(match)}>Work it out together</LinkButton>
          </div>
        )}
        {isOnThisMachine && (
          <p className="notice">
            This link works only on this computer. For tablets, start the app with{' '}
            <code>last-move web --host</code>.
          </p>
        )}
      </div>
    </section>
  );
}

/** Stands where the link will be. */
function Steps({ isOutOfDate }: { isOutOfDate: boolean }): ReactNode {
  return (
    <section className="card stack padded">
      <h2>
        {isOutOfDate ? 'Make the link again, to include your changes' : 'One game for everyone'}
      </h2>
      <ol className="class-steps">
        <li>Choose the game, and the help that pupils may use.</li>
        <li>Make the link, and show its QR code.</li>
        <li>Each pupil opens it and plays a game of their own.</li>
      </ol>
    </section>
  );
}

/** The choices are in the address, so a teacher can keep a lesson as a bookmark. */
export function ClassPage({ match, isMade }: { match: Match; isMade: boolean }): ReactNode {
  const [without, setWithout] = useState(match.record.setup.without);
  // A link that no longer matches the form must not be handed out.
  const [isChanged, setIsChanged] = useState(false);

  function make({ game, record }: Match): void {
    const chosen = setupOnly(
      replay(game, { ...record, setup: { ...record.setup, names: [], without } }),
    );
    navigate(classAddress(chosen));
  }

  return (
    <Page>
      <PageTitle>For a class</PageTitle>
      <div className="columns">
        {isMade && !isChanged ? <Handout match={match} /> : <Steps isOutOfDate={isMade} />}
        <section className="card stack padded" onChange={() => setIsChanged(true)}>
          <RulesForm
            games={GAMES}
            match={match}
            asks={({ name }) => !/^name\d$/.test(name)}
            action="Make the link"
            onSubmit={make}
          >
            <fieldset className="choices">
              <legend>Allowed help</legend>
              {HELPS.map((help) => (
                <label key={help}>
                  <input
                    type="checkbox"
                    checked={!without.includes(help)}
                    onChange={() =>
                      setWithout(HELPS.filter((each) => without.includes(each) !== (each === help)))
                    }
                  />
                  {capitalised(help)}
                </label>
              ))}
            </fieldset>
            <p className="aside">
              Pupils can get round these settings, for example by starting a new game.
            </p>
          </RulesForm>
        </section>
      </div>
    </Page>
  );
}
