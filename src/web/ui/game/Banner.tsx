import type { ComponentType, VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { formatOf } from "../../../rules/formats/index.js";
import { roundTitle, turnTitle } from "../../../text/narration.js";
import { describeOutcome } from "../../../text/outcome.js";
import { shownName } from "../../../text/player.js";
import { rulesTitle } from "../../../text/rules-title.js";
import { say, sentences } from "../../../text/say.js";
import { standingColumn, standingText, totalText } from "../../../text/score.js";
import { type Progress, perTurnKeys } from "../../device/progress.js";
import { Icon } from "../controls/Icon.js";
import { memo } from "../controls/memo.js";
import { useHeadingFocus } from "../controls/Page.js";
import { widthOf } from "./status.js";
import "./banner.css";

interface BannerProps {
  progress: Progress;
  note?: string;
}

const LONG_HEADLINE = 20;

function Seats({ progress: { game, names, turns } }: { progress: Progress }): VNode {
  const list = useRef<HTMLUListElement>(null);
  useEffect(() => {
    const seat = list.current?.children[game.seat] as HTMLElement;
    list.current?.scrollTo({ left: seat.offsetLeft - list.current.clientWidth / 3 });
  }, [game.seat]);
  const standing = standingColumn(game);
  const figure = (seat: number): string =>
    standing?.cells[seat] ?? totalText({ game, turns }, seat);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a long list scrolls, by keyboard too
    <ul ref={list} class="seats" aria-label={say("game.banner.players")} tabIndex={0}>
      {names.map((name, seat) => (
        <li
          key={seat}
          style={{ "--figure-length": figure(seat).length }}
          class={game.out[seat] && !game.outcome?.winners.includes(seat) ? "out" : undefined}
          aria-current={game.outcome ? game.outcome.winners.includes(seat) : seat === game.seat}
        >
          <bdi>{shownName(name)}</bdi>
          <b>
            {game.outcome?.winners.includes(seat) && <Icon name="crown" />}
            {figure(seat)}
            {game.out[seat] && <small> {say("game.playerIsOut")}</small>}
          </b>
        </li>
      ))}
    </ul>
  );
}

function Heading({ progress, note }: BannerProps): VNode {
  const { game, names } = progress;
  const result = game.outcome && describeOutcome(game, names);
  const heading = useHeadingFocus();
  const isSoloMatch = names.length === 1 && game.round > 0;
  const pot = formatOf(game.rules).pot?.(game, false);
  const facts = result
    ? [sentences(result.detail, note)]
    : [
        roundTitle(game) || rulesTitle(game.rules),
        pot && say("game.banner.pot", { count: pot.prize }),
        isSoloMatch && standingText(game, 0),
        note,
      ];
  const headline = result ? result.headline : turnTitle(names[game.seat]);
  return (
    <div class={result ? "banner result" : "banner"}>
      <div>
        <h1 ref={heading} tabIndex={-1}>
          <span key={headline} class={widthOf(headline) > LONG_HEADLINE ? "long" : undefined}>
            {headline}
          </span>
        </h1>
        <p>{facts.filter(Boolean).join(" · ")}</p>
      </div>
      {names.length > 1 && <Seats progress={progress} />}
    </div>
  );
}

/** Whose turn it is and how the match stands; afterwards, who won and why. */
export const Banner: ComponentType<BannerProps> = memo(Heading, ({ progress, note }) => [
  ...perTurnKeys(progress),
  note,
]);
