// A spreadsheet before anything is stored: its games, its rules and who is who.
import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Named, WhoIsWho } from "../../../ledger/files.js";
import type { DateOrder, SheetFault, SheetOptions } from "../../../ledger/import/sheet.js";
import type { Forecast } from "../../../ledger/import/take.js";
import { formatOf } from "../../../rules/formats/index.js";
import { rulesKey } from "../../../rules/presets.js";
import type { Result } from "../../../rules/result.js";
import type { Rules } from "../../../rules/settings.js";
import { shownName } from "../../../text/player.js";
import { rulesName } from "../../../text/rules-title.js";
import { say, sentences } from "../../../text/say.js";
import { commaList, grouped } from "../../../text/words.js";
import { dateWords, spanWords } from "../../device/dates.js";
import type { Outline } from "../../device/files/sheet-worker.js";
import { useAnswer } from "../../device/worker/use-answer.js";
import { Button } from "../controls/Button.js";
import { Dialog } from "../controls/Dialog.js";
import { RulesLine } from "../rules/RulesLine.js";
import { sayFailure, sayPlace, saySheetFault } from "./report.js";
import { WhoIsWhoForm } from "./WhoIsWho.js";
import "./sheet-preview.css";

/** What an import would do, and the way to do it. */
export interface Plan extends Forecast {
  readonly roster: readonly Named[];
  carryOut(whoIsWho: WhoIsWho): Promise<void>;
}

export type Reading = Result<Outline & Plan, SheetFault>;

/** The faults that other rules may cure. */
const OF_RULES: readonly SheetFault["code"][] = ["bad-score", "bad-totals", "illegal"];

function Games({ count, ends, added, skipped, corrected }: Outline & Plan): VNode {
  const times = ends.flat().map(({ finishedAt }) => finishedAt);
  return (
    <>
      <p role="status">
        {sentences(
          say("import.sheet.found", {
            games: count,
            dates: spanWords(Math.min(...times), Math.max(...times)),
          }),
          skipped > 0 && say("import.known", { known: skipped }),
          corrected > 0 && say("import.sheet.toCorrect", { corrected }),
          added + corrected === 0 && say("import.sheet.nothingNew"),
        )}
      </p>
      <table class="table sheet-games">
        {ends.map((games, end) => (
          <tbody key={end}>
            {end > 0 && (
              <tr>
                <td colSpan={2}>⋮</td>
              </tr>
            )}
            {games.map(({ id, finishedAt, record, totals }) => (
              <tr key={id}>
                <td class="soft">{dateWords(finishedAt)}</td>
                <td>
                  {record.players.map(({ name }, seat) => (
                    <span key={seat}>
                      <bdi>{shownName(name)}</bdi>{" "}
                      <b>{totals[seat] === null ? "–" : grouped(totals[seat])}</b>{" "}
                    </span>
                  ))}
                </td>
              </tr>
            ))}
          </tbody>
        ))}
      </table>
    </>
  );
}

function Fault(props: { fault: SheetFault; onDates: (order: DateOrder) => void }): VNode {
  const { fault, onDates } = props;
  const isQuestion = fault.code === "which-dates";
  return (
    <>
      <p class={isQuestion ? undefined : "error"} role="alert">
        {fault.row && <b class="sheet-place">{sayPlace(fault.row, fault.sheet)} </b>}
        {saySheetFault(fault)}
      </p>
      {isQuestion && (
        <div class="row">
          {(["dmy", "mdy"] as const).map((order) => (
            <Button key={order} onClick={() => onDates(order)}>
              {dateWords(fault.readings[order])}
            </Button>
          ))}
        </div>
      )}
    </>
  );
}

interface PreviewProps {
  rules: Rules;
  /** Its plan can be carried out until `unwanted`. */
  read(options: SheetOptions, unwanted: AbortSignal): Promise<Reading>;
  onClose(): void;
}

export function SheetPreview({ read, onClose, ...first }: PreviewProps): VNode {
  const [rules, setRules] = useState(first.rules);
  const [dates, setDates] = useState<DateOrder>();
  const [isStoring, setStoring] = useState(false);
  const [failure, setFailure] = useState("");
  const answer = useAnswer(
    (unwanted) => read({ rules, dates }, unwanted).catch(sayFailure),
    [rules, dates],
  );
  // The last reading stays during the next, and with it what has been said of who is who.
  const last = useRef(answer);
  last.current = answer ?? last.current;
  const reading = typeof last.current === "string" ? undefined : last.current;
  const [plan, fault] = reading?.ok ? [reading.value] : [undefined, reading?.error];
  const isWorking = isStoring || !answer;
  const hasNews = plan && plan.added + plan.corrected > 0;
  const otherRules = plan?.rules.filter((own) => rulesKey(own) !== rulesKey(rules)) ?? [];
  const close = (): unknown => isStoring || onClose();

  function store(whoIsWho: WhoIsWho): void {
    setStoring(true);
    setFailure("");
    plan?.carryOut(whoIsWho).then(onClose, (error: Error) => {
      setFailure(sayFailure(error));
      setStoring(false);
    });
  }

  return (
    <Dialog title={say("import.sheet.title")} onClose={close}>
      <div class="stack tight">
        {plan && <Games {...plan} />}
        {fault && <Fault fault={fault} onDates={setDates} />}
        {(hasNews || rules !== first.rules || (fault && OF_RULES.includes(fault.code))) && (
          <RulesLine rules={rules} onChange={(other) => isStoring || setRules(other)} />
        )}
        {hasNews && otherRules.length > 0 && (
          <p class="soft">
            {otherRules.every((own) => rulesKey(own) === rulesKey({ ...rules, shutWins: false }))
              ? say("import.sheet.playsOn")
              : say("import.sheet.ownRules", { rules: commaList(otherRules.map(rulesName)) })}
          </p>
        )}
        {hasNews && plan.rules.some((own) => !formatOf(own).isOneRound) && (
          <p class="soft">{say("import.sheet.madeUp")}</p>
        )}
      </div>
      {hasNews ? (
        <WhoIsWhoForm
          {...plan}
          asksFew
          isWorking={isWorking}
          failure={failure}
          button={say("group.add.button", { count: plan.added })}
          onDone={(whoIsWho) => (whoIsWho ? store(whoIsWho) : close())}
        >
          <h3>{say("import.who.title")}</h3>
        </WhoIsWhoForm>
      ) : (
        (isWorking || typeof answer === "string") && (
          <p role="status" class={isWorking ? undefined : "error"}>
            {typeof answer === "string" ? answer : say("history.backup.working")}
          </p>
        )
      )}
    </Dialog>
  );
}
