import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { changedRules, rulesKey } from "../../../rules/presets.js";
import type { Rules } from "../../../rules/settings.js";
import { sayProblem } from "../../../text/problem-messages.js";
import { describeRule } from "../../../text/rules.js";
import { rulesTitle } from "../../../text/rules-title.js";
import { say, sentences } from "../../../text/say.js";
import { linkTo, navigate, type ScreenProps } from "../../device/address.js";
import { MODES } from "../../device/local-game/saved-game.js";
import { clearFailure, notifyFailure } from "../../device/notices.js";
import { randomWord } from "../../device/random.js";
import { rulesFromQuery, rulesToQuery } from "../../device/share/rules-link.js";
import { rememberPlayers } from "../../device/storage/known-players.js";
import { lastSetUp, type SetUp } from "../../device/storage/last-set-up.js";
import { Button } from "../../ui/controls/Button.js";
import { Choice } from "../../ui/controls/Choice.js";
import { Fold } from "../../ui/controls/Fold.js";
import { NewerRelease } from "../../ui/controls/NewerRelease.js";
import { Page } from "../../ui/controls/Page.js";
import { revealInvalid } from "../../ui/controls/reveal-invalid.js";
import { openGame } from "../../ui/game/start.js";
import { PlayerDialog } from "../../ui/players/PlayerDialog.js";
import { RulesEditor } from "../../ui/rules/RulesEditor.js";
import { ShareDialog } from "../../ui/share/ShareDialog.js";
import { LearningSums } from "./LearningSums.js";
import { namedPeople, recordFor, rememberLearners } from "./set-up.js";
import { TargetAdvice } from "./TargetAdvice.js";
import { WhoPlays } from "./WhoPlays.js";
import "./setup.css";

// The form is the stored set-up itself, so half-typed names survive a reload too.
function change(changes: Partial<SetUp>): void {
  lastSetUp.update((latest) => ({ ...latest, ...changes }));
}

/** What a link brought, above the form: on a phone the form's own rules are far down the page. */
function LinkedRules({ rules }: { rules: Rules }): VNode {
  return (
    <section class="card stack tight linked-rules">
      <h2>{say("setUp.linkedRules", { rules: rulesTitle(rules) })}</h2>
      <p>{sentences(...changedRules(rules).map((rule) => describeRule(rule, rules)))}</p>
    </section>
  );
}

function WayToPlay({ mode }: Pick<SetUp, "mode">): VNode {
  return (
    <Fold title={say("setUp.modeFold")} startsOpen={mode !== "screen"}>
      <Choice
        legend={say("setUp.modeLegend")}
        options={MODES.map((value) => ({ value, label: say(`setUp.mode.${value}.label`) }))}
        help={say(`setUp.mode.${mode}.help`)}
        value={mode}
        onChange={(to) => change({ mode: to })}
      />
    </Fold>
  );
}

/** `rest` is a query of rules, when the screen was reached by a link to house rules. */
export function NewGame({ rest, isRealBox = false }: ScreenProps & { isRealBox?: boolean }): VNode {
  const setUp = lastSetUp.value;
  const { rules, players, mode } = setUp;
  const [sharing, setSharing] = useState(false);
  const [edited, setEdited] = useState<string>();
  const [linkedRules, setLinkedRules] = useState<Rules>();

  useLayoutEffect(() => {
    if (!rest) return;
    const linked = rulesFromQuery(new URLSearchParams(rest));
    setLinkedRules(linked.ok ? linked.value : undefined);
    if (linked.ok) {
      change({ rules: linked.value });
      clearFailure(say("problem.inRulesLink"));
      navigate("new", { replace: true });
    } else notifyFailure(say("problem.inRulesLink"), sayProblem(linked.error));
  }, [rest]);

  // A real box is chosen each time, or the next game would be a score sheet that nobody asked for.
  useLayoutEffect(() => {
    if (isRealBox !== (mode === "real-box")) change({ mode: isRealBox ? "real-box" : "screen" });
  }, []);

  const checked = recordFor(setUp, () => 0);
  function start(event: Event): void {
    event.preventDefault();
    if (revealInvalid()) return;
    const record = recordFor(setUp, randomWord);
    if (!record.ok) return;
    rememberPlayers(namedPeople(setUp));
    change(rememberLearners(setUp));
    openGame(record.value, mode);
  }

  return (
    <Page title={say(mode === "screen" ? "setUp.title" : `setUp.mode.${mode}.title`)} wide>
      {linkedRules && <LinkedRules rules={linkedRules} />}
      {/* Only a link that was refused stays in the address. */}
      {rest && !linkedRules && <NewerRelease />}
      <form class="set-up" noValidate onSubmit={start}>
        <div class="card">
          <WhoPlays
            setUp={setUp}
            refused={checked.ok ? undefined : checked.error.player}
            onChange={change}
            onEdit={setEdited}
          >
            {mode !== "real-box" && <LearningSums setUp={setUp} onChange={change} />}
          </WhoPlays>
        </div>
        <RulesEditor
          key={linkedRules && rulesKey(linkedRules)}
          players={players.length}
          rules={rules}
          onChange={(to) => change({ rules: to })}
        >
          <TargetAdvice
            rules={rules}
            players={players.length}
            onChange={(to) => change({ rules: to })}
          />
          <WayToPlay mode={mode} />
          <div class="row">
            <Button look="quiet share-rules" onClick={() => setSharing(true)}>
              {say("setUp.shareRulesButton")}
            </Button>
          </div>
        </RulesEditor>
        <div class="start stack tight">
          <p class="error" role="alert">
            {!checked.ok && sayProblem(checked.error)}
          </p>
          <Button look="primary" unavailable={!checked.ok}>
            {say("setUp.startButton")}
          </Button>
        </div>
      </form>
      {edited && <PlayerDialog name={edited} onClose={() => setEdited(undefined)} />}
      {sharing && (
        <ShareDialog
          title={say("setUp.shareTitle")}
          text={linkTo(`new/${rulesToQuery(rules)}`)}
          onClose={() => setSharing(false)}
        />
      )}
    </Page>
  );
}

/** The same form, opened ready for a real box. */
export function NewRealBoxGame(): VNode {
  return <NewGame rest="" isRealBox />;
}
