import type { VNode } from "preact";
import { shownName } from "../../../../text/player.js";
import { say } from "../../../../text/say.js";
import { GameLine } from "../../../ui/results/GameLine.js";
import type { InGroup } from "../session.js";
import type { Version } from "./versions.js";

interface VersionLineProps extends InGroup {
  version: Version;
  when: string;
  isReplaced?: boolean;
}

/** A result as one change left it, and who made that change. */
export function VersionLine({ group, version, when, isReplaced }: VersionLineProps): VNode {
  const { game, kind, by, role, withdrawn } = version;
  const who = by === null ? (role ?? "member") : "named";
  const name = by === null ? "" : shownName(group.nameOf(by));
  const author = say(`group.trail.${withdrawn ? "withdrawn" : kind}`, { who, name });
  return <GameLine {...game} isWhole isStruck={withdrawn || isReplaced} notes={[author, when]} />;
}
