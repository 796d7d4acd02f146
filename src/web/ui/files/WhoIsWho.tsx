import { render, type VNode } from "preact";
import { useState } from "preact/hooks";
import type { Answer, Named, Question, WhoIsWho } from "../../../ledger/files.js";
import type { PersonId } from "../../../ledger/ledger.js";
import { isDefaultName } from "../../../record/default-names.js";
import { isNameTaken, parseNewName, tidyName } from "../../../rules/players.js";
import { shownName } from "../../../text/player.js";
import { sayProblem } from "../../../text/problem-messages.js";
import { say } from "../../../text/say.js";
import { Button } from "../controls/Button.js";
import { Dialog } from "../controls/Dialog.js";
import "./who-is-who.css";

interface Asked {
  questions: readonly Question[];
  roster: readonly Named[];
  text: string;
  button: string;
}

type Answers = ReadonlyMap<PersonId, Answer | null>;

const NEW = "new";

/** What is wrong with the answer to one question, given the others. */
function faultOf({ id, name, rivals }: Question, answers: Answers, asked: Asked): string | null {
  const answer = answers.get(id);
  const others = asked.questions.filter((other) => other.id !== id);
  if (typeof answer === "string") {
    const parsed = parseNewName(answer);
    if (!parsed.ok) return sayProblem(parsed.error);
    const newNames = others.map((other) => answers.get(other.id));
    const names = [...asked.roster.map((person) => person.name), ...newNames];
    const isTaken = isNameTaken(
      parsed.value,
      names.filter((each) => typeof each === "string"),
    );
    return isTaken ? say("import.who.nameTaken", { name: shownName(parsed.value) }) : null;
  }
  const rival = others.find(
    (other) => rivals.includes(other.id) && answers.get(other.id) === answer,
  );
  if (!rival) return null;
  return say("import.who.rivals", { name: shownName(name), other: shownName(rival.name) });
}

interface RowProps {
  question: Question;
  roster: readonly Named[];
  answer: Answer | null;
  onAnswer: (answer: Answer) => void;
}

function Row({ question, roster, answer, onAnswer }: RowProps): VNode {
  const name = shownName(question.name);
  const names = roster.map((person) => person.name);
  const isFree = !isDefaultName(question.name) && !isNameTaken(question.name, names);
  const canKeepName = isFree && parseNewName(question.name).ok;
  const newName = canKeepName ? question.name : "";
  return (
    <div class="who-is-who">
      <label>
        <span>
          {say("import.who.question", { name })}{" "}
          <small class="soft">{say("import.who.games", { games: question.games })}</small>
        </span>
        <select
          required
          value={typeof answer === "string" ? NEW : (answer ?? "")}
          onChange={({ currentTarget: { value } }) => onAnswer(value === NEW ? newName : +value)}
        >
          {answer === null && <option value="">{say("import.who.choose")}</option>}
          {roster.map((person) => (
            <option key={person.id} value={person.id}>
              {shownName(person.name)}
            </option>
          ))}
          <option value={NEW}>{say("import.who.newcomer")}</option>
        </select>
      </label>
      {typeof answer === "string" && (
        <input
          type="text"
          dir="auto"
          autocomplete="off"
          required
          aria-label={say("import.who.nameLabel", { name })}
          placeholder={say("import.who.namePlaceholder")}
          value={answer}
          onInput={(event) => onAnswer(event.currentTarget.value)}
        />
      )}
    </div>
  );
}

function Questions(props: Asked & { onDone: (whoIsWho: WhoIsWho | null) => void }): VNode {
  const { questions, roster, onDone } = props;
  const [answers, setAnswers] = useState<Answers>(
    () => new Map(questions.map(({ id, suggested }) => [id, suggested])),
  );
  const [fault, setFault] = useState("");

  function submit(event: Event): void {
    event.preventDefault();
    const found = questions.map((question) => faultOf(question, answers, props)).find(Boolean);
    setFault(found ?? "");
    if (found) return;
    const tidied = (answer: Answer): Answer =>
      typeof answer === "string" ? tidyName(answer) : answer;
    onDone(new Map(Array.from(answers, ([id, answer]) => [id, tidied(answer as Answer)])));
  }

  return (
    <Dialog title={say("import.who.title")} onClose={() => onDone(null)}>
      <form class="stack tight" onSubmit={submit}>
        <p class="soft">{props.text}</p>
        {questions.map((question) => (
          <Row
            key={question.id}
            question={question}
            roster={roster}
            answer={answers.get(question.id) ?? null}
            onAnswer={(answer) => {
              setAnswers(new Map(answers).set(question.id, answer));
              setFault("");
            }}
          />
        ))}
        <p class="error" role="alert">
          {fault}
        </p>
        <div class="row">
          <Button look="primary">{props.button}</Button>
          <Button onClick={() => onDone(null)}>{say("group.cancelButton")}</Button>
        </div>
      </form>
    </Dialog>
  );
}

/** Asks who the people of some games are on a roster. Null if the player cancels. */
export async function askWhoIsWho(asked: Asked): Promise<WhoIsWho | null> {
  if (asked.questions.length === 0) return new Map();
  const host = document.body.appendChild(document.createElement("div"));
  const whoIsWho = await new Promise<WhoIsWho | null>((onDone) =>
    render(<Questions {...asked} onDone={onDone} />, host),
  );
  render(null, host);
  host.remove();
  return whoIsWho;
}
