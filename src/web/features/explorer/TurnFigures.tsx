import type { VNode } from "preact";
import { percent, points } from "../../../text/figures.js";
import { say } from "../../../text/say.js";

interface TurnFiguresProps {
  /** Each row's name, and its figures once they are known. */
  rows: readonly (readonly [string, { expectedScore: number; shutChance: number } | null])[];
  decimals?: { score: number; chance: number };
}

/** A table's head and body: the average score of a turn, and its chance to shut the box. */
export function TurnFigures({ rows, decimals }: TurnFiguresProps): VNode {
  return (
    <>
      <thead>
        <tr>
          <th scope="col">{say("card.perTurnColumn")}</th>
          <th scope="col">{say("card.averageColumn")}</th>
          <th scope="col">{say("card.boxShutColumn")}</th>
        </tr>
      </thead>
      <tbody>
        {rows.map(([name, figures]) => (
          <tr key={name}>
            <th scope="row">{name}</th>
            <td>{figures ? points(figures.expectedScore, decimals?.score) : "?"}</td>
            <td>{figures ? percent(figures.shutChance, decimals?.chance) : "?"}</td>
          </tr>
        ))}
      </tbody>
    </>
  );
}
