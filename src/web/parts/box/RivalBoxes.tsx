import type { VNode } from "preact";
import type { Tiles } from "../../../rules/box/tiles.js";
import { shownName } from "../../../text/player.js";
import { say } from "../../../text/say.js";
import { Scroller } from "../controls/Scroller.js";
import { Box, type BoxProps } from "./Box.js";
import "./rivals.css";

interface Rival {
  /** As it is stored. */
  name: string;
  open: Tiles;
  covered?: Tiles;
  /** Stands beside the name, such as the score of the open tiles. */
  figure: string;
}

interface RivalBoxesProps extends Pick<BoxProps, "size" | "rows"> {
  rivals: readonly Rival[];
}

/** The other players' boxes, small and only to look at. Three are in view, and more scroll. */
export function RivalBoxes({ rivals, size, rows }: RivalBoxesProps): VNode {
  return (
    <Scroller look="rivals" label={say("box.rivals")}>
      {rivals.map(({ name, open, covered, figure }, place) => (
        <figure key={place}>
          <figcaption>
            <span>{shownName(name)}</span> <b>{figure}</b>
          </figcaption>
          <Box shape="rack" size={size} rows={rows} open={open} covered={covered} />
        </figure>
      ))}
    </Scroller>
  );
}
