/* oxlint-disable jsx-a11y/no-noninteractive-element-interactions, jsx-a11y/no-noninteractive-tabindex -- the picture pans by key, as a scrolling region does */
import { select, type Selection } from 'd3-selection';
import { zoom, zoomIdentity, type D3ZoomEvent } from 'd3-zoom';
import { useEffect, useRef, useState, type KeyboardEvent, type ReactNode } from 'react';
import type { Point } from '../layout/drawing.ts';
import { Button } from './Button.tsx';

interface PanZoomProps {
  width: number;
  height: number;
  label: string;
  /** What to keep in sight, where the whole would be too small to read. */
  focus: Point | undefined;
  children: ReactNode;
}

type Canvas = Selection<SVGSVGElement, unknown, null, undefined>;

const READABLE_SCALE = 0.85;
const ZOOM_STEP = 1.35;
const PAN_STEP = 60;
const ARROWS: Partial<Record<string, [number, number]>> = {
  ArrowLeft: [PAN_STEP, 0],
  ArrowRight: [-PAN_STEP, 0],
  ArrowUp: [0, PAN_STEP],
  ArrowDown: [0, -PAN_STEP],
};

/** As near to `wanted` as the middle of a view can go without leaving the drawing. */
function clampMiddle(wanted: number, view: number, whole: number): number {
  return view >= whole ? whole / 2 : Math.min(Math.max(wanted, view / 2), whole - view / 2);
}

/** A plain wheel and a single finger are left to scroll the page. */
function isMeantForTheDiagram(event: MouseEvent | TouchEvent): boolean {
  if ('touches' in event) return event.touches.length > 1;
  return event.type === 'wheel' ? event.ctrlKey || event.metaKey : event.button === 0;
}

/** A drawing that follows its focus, until it is moved by drag, pinch, button or key. */
export function PanZoom({ width, height, label, focus, children }: PanZoomProps): ReactNode {
  const { x: focusX = 0, y: focusY = 0 } = focus ?? {};
  const svg = useRef<SVGSVGElement>(null);
  const [transform, setTransform] = useState(zoomIdentity);
  const [frame, setFrame] = useState<DOMRectReadOnly>();
  const [isFollowing, setIsFollowing] = useState(true);
  const [view] = useState(() =>
    zoom<SVGSVGElement, unknown>()
      .scaleExtent([0.75, 200])
      .filter(isMeantForTheDiagram)
      .on('zoom', (event: D3ZoomEvent<SVGSVGElement, unknown>) => {
        if (event.sourceEvent) setIsFollowing(false);
        setTransform(event.transform);
      }),
  );

  useEffect(() => {
    if (!svg.current) return undefined;
    view(select(svg.current));
    const observer = new ResizeObserver(([entry]) => setFrame(entry?.contentRect));
    observer.observe(svg.current);
    return () => observer.disconnect();
  }, [view]);

  useEffect(() => {
    if (!svg.current || !frame?.height || !isFollowing) return;
    const fitted = Math.min(frame.width / width, frame.height / height);
    const scale = Math.max(fitted, READABLE_SCALE);
    const x = clampMiddle(focusX, frame.width / scale, width);
    const y = clampMiddle(focusY, frame.height / scale, height);
    const centred = zoomIdentity
      .translate(width / 2, height / 2)
      .scale(scale / fitted)
      .translate(-x, -y);
    view.transform(select(svg.current), centred);
  }, [view, frame, focusX, focusY, isFollowing, width, height]);

  function byHand(change: (canvas: Canvas) => void): void {
    setIsFollowing(false);
    if (svg.current) change(select(svg.current));
  }
  const scaleBy = (factor: number): void => byHand((canvas) => view.scaleBy(canvas, factor));

  function onKeyDown(event: KeyboardEvent): void {
    const pan = ARROWS[event.key];
    if (!pan) return;
    event.preventDefault();
    byHand((canvas) => view.translateBy(canvas, ...pan));
  }

  return (
    <div className="whole-chart">
      <svg
        className="pan-zoom"
        ref={svg}
        viewBox={`0 0 ${width} ${height}`}
        role="img"
        aria-label={`${label} Arrow keys pan it.`}
        tabIndex={0}
        onKeyDown={onKeyDown}
      >
        <g transform={transform.toString()}>{children}</g>
      </svg>
      <div className="zoom-buttons">
        <Button aria-label="Zoom in" onClick={() => scaleBy(ZOOM_STEP)}>
          +
        </Button>
        <Button aria-label="Zoom out" onClick={() => scaleBy(1 / ZOOM_STEP)}>
          −
        </Button>
        <Button onClick={() => byHand((canvas) => view.transform(canvas, zoomIdentity))}>
          Fit
        </Button>
        <Button aria-pressed={isFollowing} onClick={() => setIsFollowing(!isFollowing)}>
          Follow
        </Button>
      </div>
    </div>
  );
}
