import type { VNode } from "preact";
import { useErrorBoundary, useLayoutEffect } from "preact/hooks";
import { say } from "../../text/say.js";
import { address } from "../device/address.js";
import { LocalGame } from "../features/local/LocalGame.js";
import { Page } from "../ui/controls/Page.js";
import { Header } from "./Header.js";
import { Notices } from "./Notices.js";
import { OtherScreen } from "./routes.js";
import "./app.css";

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
