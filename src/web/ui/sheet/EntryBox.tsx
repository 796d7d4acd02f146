import type { VNode } from "preact";
import { layoutOf } from "../../../rules/box/layouts.js";
import { tilesOf } from "../../../rules/box/tiles.js";
import type { Rules } from "../../../rules/settings.js";
import { Box, type BoxProps } from "../box/Box.js";

/** The box on which a turn's open tiles are stood up. Tiles that start down stay down. */
export function EntryBox({ rules, ...box }: Omit<BoxProps, "size"> & { rules: Rules }): VNode {
  return (
    <Box size={rules.tiles} rows={rules.rows} tappable={tilesOf(layoutOf(rules).start)} {...box} />
  );
}
