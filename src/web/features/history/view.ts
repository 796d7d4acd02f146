import { useLayoutEffect, useState } from "preact/hooks";

/** What the reader has chosen to see. It is kept in the browser's own history, for Back to restore. */
export interface View {
  player?: string;
  rulesKey?: string;
  /** Whether the list has only the chosen player's games under the chosen rules. */
  narrowed: boolean;
  listLength: number;
}

export type ChangeView = (changes: Partial<View>) => void;

const FIRST_VIEW: View = { narrowed: false, listLength: 10 };

function remember(changes: object): void {
  history.replaceState({ ...history.state, ...changes }, "");
}

/** Notes the place in the page, before leaving it for a game's review. */
export function rememberPlace(gameId: string): void {
  remember({ place: { top: scrollY, gameId } });
}

/** For the part that draws the games: the browser restores a scroll too early, before they load. */
export function useView(): [View, ChangeView] {
  const [view, setView] = useState<View>(history.state?.view ?? FIRST_VIEW);
  useLayoutEffect(() => {
    const place = history.state?.place;
    if (!place) return;
    document.getElementById(place.gameId)?.focus({ preventScroll: true });
    scrollTo(0, place.top);
    remember({ place: null });
  }, []);
  return [
    view,
    (changes) => {
      const changed = { ...view, ...changes };
      remember({ view: changed });
      setView(changed);
    },
  ];
}
