import { memo, type ReactNode } from 'react';
import { Chieftain, type Mood } from './Chieftain.tsx';
import { PAINT } from './palette.ts';

function Backdrop(): ReactNode {
  return (
    <g stroke="none">
      <path d="M0 0h800v520H0z" fill="var(--hall-wall)" />
      <circle cx="680" cy="420" r="290" fill="var(--hall-glow)" opacity=".4" />
      <circle cx="680" cy="420" r="190" fill="var(--hall-glow)" opacity=".6" />
      <path
        d="M100 0v450M200 0v450M300 0v450M400 0v450M500 0v450M600 0v450M700 0v450"
        stroke={PAINT.ink}
        opacity=".12"
      />
      <path d="M0 450h800v70H0z" fill="var(--hall-floor)" />
    </g>
  );
}

function Trophies(): ReactNode {
  return (
    <>
      <g transform="translate(72 170)">
        <circle r="46" fill={PAINT.bone} />
        <path d="M0 0v-46a46 46 0 0 1 46 46H-46A46 46 0 0 0 0 46z" fill={PAINT.teal} />
        <circle r="12" fill={PAINT.gold} />
      </g>
      <g transform="translate(740 0)">
        <path d="M0 0v170" />
        {[84, 124, 164].map((y, index) => (
          <path
            key={y}
            transform={`translate(${index % 2 ? 9 : -9} ${y})`}
            d="M0-22Q4-12 14-6a17 15 0 1 1-28 0Q-4-12 0-22z"
            fill={PAINT.gold}
            strokeWidth="3"
          />
        ))}
      </g>
    </>
  );
}

function Cauldron(): ReactNode {
  return (
    <g transform="translate(676 330)">
      <path
        d="M-40-40q-22-30 0-54t0-52M22-48q20-26 0-48t4-44"
        fill="none"
        stroke="var(--hall-steam)"
        strokeWidth="12"
      />
      <path d="m-62 110-16 56h20l22-44zm124 0 16 56H58l-22-44z" fill={PAINT.darkIron} />
      <path d="M-88 6q-34 60 0 102 30 32 88 32t88-32q34-42 0-102z" fill={PAINT.darkIron} />
      <path d="M-78 48q-6 30 12 52" fill="none" stroke={PAINT.iron} strokeWidth="6" />
      <ellipse rx="102" ry="28" fill={PAINT.iron} />
      <ellipse rx="86" ry="18" fill={PAINT.broth} />
      <path d="M38 22q0 26 9 26t9-29" fill={PAINT.broth} strokeWidth="3" />
      <path
        d="M8 2a14 14 0 0 1 28 0zM46-2a9 9 0 0 1 18 0z"
        fill={PAINT.paleBroth}
        strokeWidth="3"
      />
      <path
        d="M-62 172q-16-30 6-52 2 18 14 20-2-26 22-42 0 26 16 30 6-16 22-26-2 24 12 32 10-4 16-18 28 28 14 56z"
        fill={PAINT.flame}
      />
      <path
        d="M-28 172q-6-20 8-30 4 14 16 12 4-12 14-16 2 14 16 16 4 8 2 18z"
        fill={PAINT.gold}
        stroke="none"
      />
      <rect x="-80" y="164" width="160" height="16" rx="8" fill={PAINT.darkWood} />
    </g>
  );
}

function StirringArm(): ReactNode {
  const arm = 'M400 248q60 40 136-14';
  const spoon = 'M524 176 636 328';
  return (
    <g fill="none">
      <path d={arm} strokeWidth="56" />
      <path d={arm} stroke={PAINT.fur} strokeWidth="48" />
      <path d={spoon} strokeWidth="18" />
      <path d={spoon} stroke={PAINT.wood} strokeWidth="10" />
      <circle cx="556" cy="222" r="26" fill={PAINT.skin} />
      <path d="m558 208 16-6m-10 18 16-6m-10 18 10-4" strokeWidth="3" />
    </g>
  );
}

function Table(): ReactNode {
  return (
    <>
      <path d="M44 470h34v50H44zm438 0h34v50h-34z" fill={PAINT.darkWood} />
      <path d="M44 304h472l34 156H10z" fill={PAINT.wood} />
      <path d="M34 352h492M22 404h516" strokeWidth="2" opacity=".35" />
      <path d="M10 460h540v22H10z" fill={PAINT.darkWood} />
    </>
  );
}

/** Close up it is only what shows above the table's far edge, and its wall runs on to either side. */
export const HallScene = memo(function HallScene({
  mood,
  isCloseUp,
}: {
  mood: Mood;
  isCloseUp?: boolean;
}): ReactNode {
  return (
    <svg
      className="hall-scene"
      viewBox={isCloseUp ? '0 14 800 336' : '0 0 800 520'}
      preserveAspectRatio="xMidYMax"
      role="img"
      aria-label={`The chieftain, ${mood}, stirs his cauldron behind a table of skulls.`}
    >
      <g stroke={PAINT.ink} strokeWidth="4" strokeLinecap="round" strokeLinejoin="round">
        <Backdrop />
        <Trophies />
        <Cauldron />
        <StirringArm />
        <g transform="translate(290 146)">
          <Chieftain mood={mood} />
        </g>
        {!isCloseUp && <Table />}
      </g>
    </svg>
  );
});
