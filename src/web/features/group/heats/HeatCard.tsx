import type { VNode } from "preact";
import type { EveningView, HeatSlot, HeatTable } from "../../../../group/api.js";
import { oneTurnEach } from "../../../../ledger/one-box.js";
import { shownName } from "../../../../text/player.js";
import { say } from "../../../../text/say.js";
import { standingFigure } from "../../../../text/score.js";
import { waitingFor } from "../../../device/group/unsent.js";
import { Button } from "../../../ui/controls/Button.js";
import { Icon } from "../../../ui/controls/Icon.js";
import { startFor } from "../PlayGame.js";
import { type GroupSession, hrefTo, type InGroup } from "../session.js";
import "./heats.css";

interface TableProps extends InGroup {
  evening: EveningView;
  table: HeatTable;
}

export function Crown(): VNode {
  return (
    <span class="group-crown" role="img" aria-label={say("group.winnerLabel")}>
      <Icon name="crown" />
    </span>
  );
}

/** A name in the room of one line: a long one has smaller type, and at last two lines. */
export function FittedName({ name }: { name: string }): VNode {
  return (
    <span class="fitted-name">
      <span style={{ "--length": name.length }}>
        <bdi>{name}</bdi>
      </span>
    </span>
  );
}

export function describeChampion(group: GroupSession, { champion }: EveningView): string {
  return champion === null
    ? ""
    : say("heats.champion", { name: shownName(group.nameOf(champion)) });
}

/** Of one game at a table, and else of its next. */
export function titleOf(
  { evening, table }: Omit<TableProps, "group">,
  game: number = table.next?.heat.game ?? 0,
): string {
  const isFinal = table === evening.rounds.at(-1)?.[0];
  const values = { table: table.number, playOff: game > 0 };
  return isFinal ? say("heats.final", values) : say("heats.table", values);
}

/** Who sits at a table, with their figure in each game played there. */
export function HeatSeats(props: TableProps): VNode {
  const { group, evening, table } = props;
  const { seats, games, next, winner, from, soFar } = table;
  return (
    <>
      <h3>{titleOf(props)}</h3>
      <ul class="heat-seats">
        {seats.map((person, index) => {
          if (person === null) {
            const text = from[index] ? say("heats.winnerOf", { table: from[index] }) : "–";
            return (
              <li key={index} class="awaited">
                <FittedName name={text} />
              </li>
            );
          }
          const isOut = winner === null ? next && !next.people.includes(person) : winner !== person;
          const figures = games.flatMap((game, number) => {
            const seat = game.seats.find((other) => other.person === person);
            // A play-off is one turn each, whatever the evening’s format.
            return seat
              ? standingFigure(
                  number === 0 ? evening.rules : oneTurnEach(evening.rules),
                  seat.standing,
                )
              : [];
          });
          const standing = soFar?.seats.find((seat) => seat.person === person)?.standing ?? null;
          if (next && standing !== null) figures.push(standingFigure(next.rules, standing));
          const hasLeft = evening.left.includes(person);
          return (
            <li
              key={index}
              class={isOut || hasLeft ? "out" : undefined}
              aria-current={soFar?.turn === person || undefined}
            >
              <FittedName name={shownName(group.nameOf(person))} />
              {winner === person && <Crown />}
              <b class={hasLeft || figures.length > 1 ? "several" : undefined}>
                {hasLeft ? say("heats.leftMark") : figures.join(" · ")}
              </b>
            </li>
          );
        })}
      </ul>
    </>
  );
}

function isSameHeat({ evening, table, game }: HeatSlot, other?: HeatSlot): boolean {
  return other?.evening === evening && other.table === table && other.game === game;
}

/** A table, with the way to enter its result or to correct it. */
export function HeatCard(props: TableProps): VNode {
  const { group, table } = props;
  const { next, games } = table;
  const isOwn = group.me !== null && next?.people.includes(group.me.id);
  const isEntered = waitingFor(group.view.id).some(
    ({ change, refusal }) =>
      !refusal && change.type === "entered" && next && isSameHeat(next.heat, change.heat),
  );
  return (
    <section
      class={isOwn ? "card stack tight heat own" : "card stack tight heat"}
      aria-label={titleOf(props)}
    >
      <HeatSeats {...props} />
      <div class="row">
        {isEntered && <p class="soft">{say("group.waiting.mark")}</p>}
        {next && !isEntered && (
          <>
            <Button look={isOwn ? "primary" : ""} onClick={() => startFor(group, "real-box", next)}>
              {say("heats.enterButton")}
            </Button>
            <Button look="quiet" onClick={() => startFor(group, "screen", next)}>
              {say("setUp.mode.screen.label")}
            </Button>
          </>
        )}
        {games.map(({ result }, game) => (
          <a key={result} class="heat-result" href={hrefTo(group, "results", result)}>
            {say("heats.resultLink", { game })}
          </a>
        ))}
      </div>
    </section>
  );
}
