import { useEffect } from 'react';

/** When what has the focus goes from the screen, the nearest thing around it takes the focus, so the keyboard keeps its place. */
export function useKeptFocus(): void {
  useEffect(() => {
    let around: HTMLElement[] = [];
    function remember(event: FocusEvent): void {
      if ((event.target as Element).closest('main, aside') === null) return;
      around = event.composedPath().filter((target) => target instanceof HTMLElement);
    }
    const isLost = (): boolean =>
      document.activeElement === document.body && around[0]?.isConnected === false;
    function recover(): void {
      const nearest = around.find((element) => element.isConnected);
      if (!nearest || !isLost()) return;
      if (nearest.tabIndex < 0) {
        nearest.tabIndex = -1;
        nearest.dataset.keepsFocus = '';
      }
      nearest.focus({ preventScroll: true });
    }
    // A new screen or a closing dialog first has its chance to place the focus itself.
    const observer = new MutationObserver(
      () => isLost() && requestAnimationFrame(() => requestAnimationFrame(recover)),
    );
    observer.observe(document.body, { childList: true, subtree: true });
    addEventListener('focusin', remember);
    return () => {
      observer.disconnect();
      removeEventListener('focusin', remember);
    };
  }, []);
}
