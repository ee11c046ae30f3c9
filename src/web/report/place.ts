import { useEffect, useState } from 'preact/hooks';

type Setting = 'search' | 'by' | 'against';
type View =
  | 'code'
  | 'author'
  | 'fault'
  | 'band'
  | 'rule'
  | 'marked'
  | 'dispute'
  | 'scenario'
  | 'cause'
  | 'move';

/** Where the reader is. It lives in the address, so that Back, a reload and a bookmark all keep it. */
export type Place = Partial<Record<Setting | View, string>>;

const read = (): Place => Object.fromEntries(new URLSearchParams(location.hash.slice(1)));

function addressOf(place: Place): string {
  const given = Object.entries(place).filter(([, value]) => value);
  // A bare # would scroll to the top.
  return `#${new URLSearchParams(given).toString() || 'report'}`;
}

/** A link to another view, which keeps the searches and the map's columns. */
export function linkTo(view: Place = {}): string {
  const { search, by, against } = read();
  return addressOf({ search, by, against, ...view });
}

/** For typing and stepping, which Back should not go through one by one. */
export function amendPlace(changes: Place): void {
  history.replaceState(null, '', addressOf({ ...read(), ...changes }));
  dispatchEvent(new Event('hashchange'));
}

export function usePlace(): Place {
  const [place, setPlace] = useState(read);
  useEffect(() => {
    const follow = (): void => setPlace(read());
    addEventListener('hashchange', follow);
    return () => removeEventListener('hashchange', follow);
  }, []);
  return place;
}
