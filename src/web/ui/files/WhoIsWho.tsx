import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import type { Answer, Named, Question, WhoIsWho } from "../../../ledger/files.js";
import type { PersonId } from "../../../ledger/ledger.js";
import { isDefaultName } from "../../../record/default-names.js";
import { isNameTaken, parseNewName, tidyName } from "../../../rules/players.js";
import { shownName } from "../../../text/player.js";
import { sayProblem } from "../../../text/problem-messages.js";
import { say } from "../../../text/say.js";
import { commaList } from "../../../text/words.js";
import { answerOf } from "../controls/ask.js";
import { Button } from "../controls/Button.js";
import { Dialog } from "../controls/Dialog.js";
import "./who-is-who.css";

interface Asked {
  questions: readonly Question[];
  roster: readonly Named[];
  button: string;
}

type Answers = ReadonlyMap<PersonId, Answer | null>;

const NEW = "new";
const ROWS_AT_ONCE = 20;
const NEW_NAMES_ASKED = 6;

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

/** 0 if only the user can tell, 1 for a new name that may be another spelling, and else 2. */
function sureness({ questions, roster }: Asked): (question: Question) => number {
  const placed = new Set(questions.map(({ suggested }) => suggested));
  const isAnyoneLeft = roster.some(({ id }) => !placed.has(id));
  return ({ suggested }) =>
    suggested === null ? 0 : typeof suggested === "string" && isAnyoneLeft ? 1 : 2;
}

/** Those who are not asked about, by name. */
function Settled({ questions, roster }: Omit<Asked, "button">): VNode {
  function wordsFor({ name, suggested }: Question): string {
    const own = roster.find(({ id }) => id === suggested)?.name ?? name;
    return isNameTaken(name, [own]) ? shownName(own) : `${shownName(name)} = ${shownName(own)}`;
  }
  const lines = (["here", "new"] as const).map((kind) => {
    const all = questions.filter((it) => (typeof it.suggested === "string") === (kind === "new"));
    const first = commaList(all.slice(0, ROWS_AT_ONCE).map(wordsFor));
    const names = all.length > ROWS_AT_ONCE ? `${first} …` : first;
    return all.length > 0 && <p key={kind}>{say(`import.sheet.${kind}`, { names })}</p>;
  });
  return <div class="who-is-settled">{lines}</div>;
}

interface FormProps extends Asked {
  /** It asks only about those in doubt, and about the others on request. */
  asksFew?: boolean;
  isWorking?: boolean;
  failure?: string;
  children: ComponentChildren;
  onDone: (whoIsWho: WhoIsWho | null) => void;
}

export function WhoIsWhoForm(props: FormProps): VNode {
  const { roster, asksFew, isWorking, onDone } = props;
  const [given, setGiven] = useState<WhoIsWho>(new Map());
  const [more, setMore] = useState(0);
  const [fault, setFault] = useState("");
  const rank = asksFew ? sureness(props) : (): number => 0;
  const questions = props.questions.toSorted((a, b) => rank(a) - rank(b));
  const count = (wanted: number): number => questions.filter((it) => rank(it) === wanted).length;
  const asked = questions.slice(0, count(0) + Math.min(count(1), NEW_NAMES_ASKED) + more);
  const answers: Answers = new Map(
    questions.map(({ id, suggested }) => [id, given.get(id) ?? suggested]),
  );

  function submit(event: Event): void {
    event.preventDefault();
    if (isWorking) return;
    const found = asked.map((question) => faultOf(question, answers, props)).find(Boolean);
    setFault(found ?? "");
    if (found) return;
    const tidied = (answer: Answer): Answer =>
      typeof answer === "string" ? tidyName(answer) : answer;
    onDone(new Map(Array.from(answers, ([id, answer]) => [id, tidied(answer as Answer)])));
  }

  return (
    <form class="stack tight" onSubmit={submit}>
      {props.children}
      {asked.map((question) => (
        <Row
          key={question.id}
          question={question}
          roster={roster}
          answer={answers.get(question.id) ?? null}
          onAnswer={(answer) => {
            setGiven(new Map(given).set(question.id, answer));
            setFault("");
          }}
        />
      ))}
      {asked.length < questions.length && (
        <div class="row spread">
          <Settled questions={questions.slice(asked.length)} roster={roster} />
          <Button onClick={() => setMore(more + ROWS_AT_ONCE)}>
            {say("import.who.changeButton")}
          </Button>
        </div>
      )}
      <p class="error" role="alert">
        {fault || props.failure}
      </p>
      <div class="row">
        <Button look="primary" unavailable={isWorking}>
          {isWorking ? say("history.backup.working") : props.button}
        </Button>
        <Button onClick={() => onDone(null)}>{say("group.cancelButton")}</Button>
      </div>
    </form>
  );
}

/** Asks who the people of some games are on a roster. Null if the player cancels. */
export async function askWhoIsWho(asked: Asked & { text: string }): Promise<WhoIsWho | null> {
  if (asked.questions.length === 0) return new Map();
  return answerOf<WhoIsWho | null>((done) => (
    <Dialog title={say("import.who.title")} onClose={() => done(null)}>
      <WhoIsWhoForm {...asked} onDone={done}>
        <p class="soft">{asked.text}</p>
      </WhoIsWhoForm>
    </Dialog>
  ));
}
