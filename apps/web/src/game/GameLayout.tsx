import type { ReactNode } from 'react';
import { PageTitle } from '../ui/PageTitle.tsx';
import './game.css';

interface GameLayoutProps {
  title: string;
  summary: string;
  action?: ReactNode;
  children: ReactNode;
}

export function GameLayout({ title, summary, action, children }: GameLayoutProps): ReactNode {
  return (
    <div className="game">
      <div className="page-heading">
        <PageTitle>{title}</PageTitle>
        <p className="aside">{summary}</p>
        {action}
      </div>
      {children}
    </div>
  );
}

export function Rules({ rules }: { rules: readonly string[] }): ReactNode {
  return (
    <section className="prose">
      <h2>Rules</h2>
      <ul>
        {rules.map((rule) => (
          <li key={rule}>{rule}</li>
        ))}
      </ul>
    </section>
  );
}
