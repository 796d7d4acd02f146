import type { ComponentType, VNode } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { ProblemError } from "../../../rules/result.js";
import { sayProblem } from "../../../text/problem-messages.js";
import { say } from "../../../text/say.js";
import { navigate, type ScreenProps } from "../../device/address.js";
import { NewerRelease } from "../../ui/controls/NewerRelease.js";
import { Page } from "../../ui/controls/Page.js";
import { SharePage } from "../../ui/share/SharePage.js";
import { CardView } from "./CardView.js";
import { CompareView } from "./CompareView.js";
import { ExperimentView } from "./ExperimentView.js";
import {
  type Exploration,
  pathTo,
  readExploration,
  VIEWS,
  type ViewProps,
  withChanges,
} from "./explorer-link.js";
import { MovesView } from "./MovesView.js";
import "./explorer.css";

const VIEW_PARTS: Record<Exploration["view"], ComponentType<ViewProps>> = {
  moves: MovesView,
  compare: CompareView,
  experiment: ExperimentView,
  card: CardView,
};

function readAddress(rest: string): Exploration | ProblemError {
  try {
    return readExploration(rest);
  } catch (error) {
    if (error instanceof ProblemError) return error;
    throw error;
  }
}

function BadLink({ error }: { error: ProblemError }): VNode {
  return (
    <Page title={say("explorer.badLinkTitle")}>
      <div class="card stack">
        <p class="error">{sayProblem(error.problem)}</p>
        <NewerRelease />
        <div class="row">
          <a class="button primary" href="#/explorer">
            {say("explorer.afreshButton")}
          </a>
        </div>
      </div>
    </Page>
  );
}

function Tabs({ state }: { state: Exploration }): VNode {
  return (
    <nav class="explorer-tabs" aria-label={say("explorer.title")}>
      {VIEWS.map((view) => (
        <a
          key={view}
          href={`#/${pathTo({ ...state, view })}`}
          aria-current={view === state.view ? "page" : undefined}
        >
          <span>{say(`explorer.tab.${view}`)}</span>
        </a>
      ))}
    </nav>
  );
}

export function Explorer({ rest }: ScreenProps): VNode | null {
  const state = useMemo(() => readAddress(rest), [rest]);
  // Links to this view were shared, and what it showed is in How to play.
  const isForOdds = new URLSearchParams(rest).get("view") === "rule-sheets";
  useEffect(() => {
    if (isForOdds) navigate("help/odds", { replace: true });
  }, [isForOdds]);

  if (isForOdds) return null;
  if (state instanceof ProblemError) return <BadLink error={state} />;
  const View = VIEW_PARTS[state.view];
  return (
    <div class="explorer">
      <Page title={say("explorer.title")} wide>
        <SharePage title={say("explorer.shareTitle")} path={pathTo(state)} />
        <Tabs state={state} />
        <View
          state={state}
          onChange={(changes) => navigate(pathTo(withChanges(state, changes)), { replace: true })}
        />
      </Page>
    </div>
  );
}
