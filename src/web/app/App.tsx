import type { VNode } from "preact";
import { useErrorBoundary, useLayoutEffect } from "preact/hooks";
import { say } from "../../text/say.js";
import { Button } from "../parts/controls/Button.js";
import { Icon } from "../parts/controls/Icon.js";
import { Page } from "../parts/controls/Page.js";
import { LocalGame } from "../screens/local/LocalGame.js";
import { address } from "../services/address.js";
import { dismiss, notices } from "../services/notices.js";
import { Header } from "./Header.js";
import { OtherScreen } from "./routes.js";
import "./app.css";

function Notices(): VNode {
  return (
    <div class="notices" aria-live="polite">
      {notices.value.map((notice) => (
        <div key={notice.text} class="notice">
          <p>{notice.text}</p>
          {notice.action && (
            <Button
              onClick={() => {
                dismiss(notice);
                notice.action?.run();
              }}
            >
              {notice.action.label}
            </Button>
          )}
          <Button look="quiet" label={say("app.dismiss")} onClick={() => dismiss(notice)}>
            <Icon name="close" />
          </Button>
        </div>
      ))}
    </div>
  );
}

function CurrentScreen(): VNode {
  const [error] = useErrorBoundary((cause) => console.error(cause));
  useLayoutEffect(() => {
    scrollTo(0, 0);
  }, []);

  if (error) return <Page title={say("app.fault.title")}>{say("app.fault.advice")}</Page>;
  return address.value.screen === "" ? <LocalGame /> : <OtherScreen />;
}

export function App(): VNode {
  return (
    <>
      <Header />
      <main>
        <Notices />
        <CurrentScreen key={address.value.screen} />
      </main>
    </>
  );
}
