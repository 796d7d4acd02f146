import type { VNode } from "preact";
import { shownName } from "../../../text/player.js";
import { say } from "../../../text/say.js";
import { Scroller } from "../controls/Scroller.js";
import { Box } from "./Box.js";
import type { Board } from "./board.js";
import "./rivals.css";

export interface Rival {
  /** As it is stored. */
  name: string;
  board: Board;
  /** Stands beside the name, such as a total. */
  figure: string;
  /** Stands under the box, and says how the turn is going. */
  note: string;
  /** Whether the box has had its last roll. */
  isDone: boolean;
}

/** The other players' boxes, small and only to look at. Three are in view, and more scroll. */
export function RivalBoxes({ rivals }: { rivals: readonly Rival[] }): VNode {
  return (
    <Scroller look="rivals" label={say("box.rivals")}>
      {rivals.map(({ name, board, figure, note, isDone }, place) => (
        <figure key={place} class={isDone ? "done" : undefined}>
          <figcaption>
            <span dir="auto">{shownName(name)}</span> <b>{figure}</b>
          </figcaption>
          <Box shape="rack" {...board} />
          <p>{note}</p>
        </figure>
      ))}
    </Scroller>
  );
}
