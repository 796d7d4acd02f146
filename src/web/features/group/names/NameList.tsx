import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { shownName } from "../../../../text/player.js";
import { say } from "../../../../text/say.js";
import { commaList } from "../../../../text/words.js";
import { Choice } from "../../../ui/controls/Choice.js";
import { ORDERS, type Order } from "./list.js";
import { newcomersIn } from "./newcomers.js";
import "./names.css";

interface NameList {
  /** Where the list is typed or pasted, with the names that are read from it. */
  field: VNode;
  /** Exactly those that the field shows. */
  names: string[];
  isFaulty: boolean;
  clear: () => void;
}

export function SurnameDoubt({ names }: { names: readonly string[] }): VNode | null {
  if (names.length === 0) return null;
  return (
    <p role="status">
      {say("group.people.surnameDoubt", { names: commaList(names.map(shownName)) })}
    </p>
  );
}

export function useNameList(isClass: boolean, roster: readonly string[] = []): NameList {
  const [text, setText] = useState("");
  const [chosen, setChosen] = useState<Order>();
  const [ticked, setTicked] = useState<string[]>([]);
  const [{ namesakes, doubtful, order, problem, ...read }, isInDoubt] = useMemo(() => {
    const readings = ORDERS.map((order) => newcomersIn(text, isClass, [], order).names.join("\n"));
    return [newcomersIn(text, isClass, roster, chosen), new Set(readings).size > 1];
  }, [text, isClass, chosen, roster.join("\n")]);
  const others = namesakes.map(({ free }) => free);
  const names = [...read.names, ...others.filter((name) => ticked.includes(name))];
  const here = new Set(namesakes.map(({ taken }) => shownName(taken)));

  function type(next: string): void {
    // A choice holds while its list is touched up, and not for another list.
    if (Math.abs(next.length - text.length) > 1 || !next) setChosen(undefined);
    if (!next) setTicked([]);
    setText(next);
  }

  const field = (
    <>
      <label class="field">
        <span class="label">
          {say(isClass ? "group.people.firstNamesLabel" : "group.people.namesLabel")}
        </span>
        <textarea
          dir="auto"
          spellcheck={false}
          rows={Math.min(8, Math.max(3, text.split("\n").length))}
          value={text}
          onInput={(event) => type(event.currentTarget.value)}
        />
      </label>
      {names.length > 0 && (
        <div class="names-read">
          <p role="status">{say("group.people.toAdd", { count: names.length })}</p>
          <ul>
            {names.map((name, index) => (
              <li key={index}>
                <bdi>{name}</bdi>
              </li>
            ))}
          </ul>
        </div>
      )}
      <SurnameDoubt names={doubtful} />
      {problem && (
        <p class="error" role="alert">
          {problem}
        </p>
      )}
      {others.length > 0 && (
        <fieldset class="stack tight">
          <p role="status">{say("group.people.here", { names: commaList([...here]) })}</p>
          <div class="options">
            {others.map((name) => (
              <label class="option" key={name}>
                <input
                  type="checkbox"
                  checked={ticked.includes(name)}
                  onChange={({ currentTarget: { checked } }) =>
                    setTicked(checked ? [...ticked, name] : ticked.filter((own) => own !== name))
                  }
                />
                <bdi>{name}</bdi>
              </label>
            ))}
          </div>
        </fieldset>
      )}
      {isInDoubt && (
        <Choice
          legend={say("group.people.order.legend")}
          value={order}
          onChange={setChosen}
          options={ORDERS.map((value) => ({ value, label: say(`group.people.order.${value}`) }))}
        />
      )}
    </>
  );
  return { field, names, isFaulty: problem !== undefined, clear: () => type("") };
}
