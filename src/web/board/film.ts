import { useEffect, useState } from 'preact/hooks';
import type { Frame } from './play-out';

const FRAME_MILLISECONDS = 170;

export type Film = [current: Frame | undefined, show: (frames: Frame[]) => void];

/** Shows frames one after another, unless the reader has asked for less motion. */
export function useFilm(): Film {
  const [frames, setFrames] = useState<Frame[]>([]);
  useEffect(() => {
    const timer =
      frames.length > 0
        ? setTimeout(() => setFrames((left) => left.slice(1)), FRAME_MILLISECONDS)
        : undefined;
    return () => clearTimeout(timer);
  }, [frames]);
  return [
    matchMedia('(prefers-reduced-motion: reduce)').matches ? undefined : frames[0],
    setFrames,
  ];
}
