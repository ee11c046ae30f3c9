import { useLayoutEffect, useRef } from 'preact/hooks';
import { parseJson } from '../../support/json';
import { safely } from '../../support/safely';

/** A browser restores the page's scroll after a reload, but not that of a box inside the page. */
export function useKeptScroll(name: string) {
  const ref = useRef<HTMLDivElement>(null);
  const key = `kataref-report:${location.pathname}:${name}`;
  useLayoutEffect(() => {
    const kept = safely(() => parseJson(sessionStorage.getItem(key) ?? ''));
    ref.current?.scrollTo({ left: 0, top: 0, ...(kept as ScrollToOptions | undefined) });
  }, [key]);
  function onScroll(): void {
    const { scrollLeft: left, scrollTop: top } = ref.current ?? {};
    safely(() => sessionStorage.setItem(key, JSON.stringify({ left, top })));
  }
  return { ref, onScroll };
}
