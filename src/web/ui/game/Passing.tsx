// What the game screen adds where each player has a box, and the dice pass after every roll.

import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { direction } from "../../../text/direction.js";
import { aboutPlayer } from "../../../text/player.js";
import { say } from "../../../text/say.js";
import { standingText } from "../../../text/score.js";
import type { Progress } from "../../device/progress.js";
import { RivalBoxes } from "../box/RivalBoxes.js";
import { rivalsOnShow } from "./rivals.js";
import "./passing.css";

interface PassingProps {
  progress: Progress;
  /** Whose box is drawn large. */
  seat: number;
}

const SLIDE_IN = { translate: ["30% 0", "0 0"], opacity: [0, 1] };

export function OtherBoxes({ progress, seat }: PassingProps): VNode {
  return <RivalBoxes rivals={rivalsOnShow(progress, seat)} />;
}

/** The name on the large box. Under a new name it is another box, so it slides in whole. */
export function BoxOwner({ progress: { game, names }, seat }: PassingProps): VNode {
  const tag = useRef<HTMLParagraphElement>(null);
  const shownSeat = useRef(seat);

  useLayoutEffect(() => {
    if (seat === shownSeat.current) return;
    shownSeat.current = seat;
    const frame = tag.current?.parentElement;
    const falling = frame?.querySelector(".tiles")?.getAnimations({ subtree: true }) ?? [];
    for (const animation of falling) if (animation instanceof CSSTransition) animation.finish();
    if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    frame?.animate(SLIDE_IN, { duration: 220, easing: "ease-out" });
  }, [seat]);

  return (
    <p ref={tag} class="box-owner" dir={direction()}>
      <b>{say("passing.owner", aboutPlayer(names[seat]))}</b>
      <small>{standingText(game, seat)}</small>
    </p>
  );
}
