import type { VNode } from "preact";
import type { Tiles } from "../../../rules/box/tiles.js";
import { say } from "../../../text/say.js";
import { tileList } from "../../../text/tiles.js";
import { Button } from "../controls/Button.js";

/** Plays picked tiles that did not fall by themselves, because another could still join them. */
export function ShutButton({
  tiles,
  onShut,
}: {
  tiles: Tiles;
  onShut: (tiles: Tiles) => void;
}): VNode {
  return (
    <Button look="primary" keys="s space" onClick={() => onShut(tiles)}>
      {say("game.shutOnlyButton", { tiles: tileList(tiles) })}
    </Button>
  );
}
