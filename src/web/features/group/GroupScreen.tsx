import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { isolated } from "../../../text/direction.js";
import { say } from "../../../text/say.js";
import type { ScreenProps } from "../../device/address.js";
import {
  loan,
  type Membership,
  membershipOf,
  memberships,
} from "../../device/group/memberships.js";
import { describeUnsent } from "../../device/group/unsent.js";
import { tablesOffered } from "../../device/online/offered.js";
import { Page } from "../../ui/controls/Page.js";
import { ChallengeGame, Practice } from "./challenge/ChallengeGame.js";
import { Challenges } from "./challenge/Challenges.js";
import { ClassResults } from "./challenge/ClassResults.js";
import { ChildsDesk, TeachersDesk } from "./challenge/Classroom.js";
import { TakeBack } from "./challenge/Lending.js";
import { Groups } from "./Groups.js";
import { Home } from "./Home.js";
import { Evening } from "./heats/Evening.js";
import { NameButton, NamePicker } from "./NamePicker.js";
import { Organise } from "./organise/Organise.js";
import { PlayGame } from "./PlayGame.js";
import { AddFromHistory } from "./results/AddFromHistory.js";
import { ResultPage } from "./results/ResultPage.js";
import { Results } from "./results/Results.js";
import { Waiting } from "./results/Waiting.js";
import { type GroupSession, hrefTo, useGroup } from "./session.js";
import { CannotOpen, NotSeen } from "./Unavailable.js";
import "./group.css";

const TABS = ["home", "results", "challenges", "heats", "organise"] as const;
type Tab = (typeof TABS)[number];

/** Only what this person can use: a child has no tabs at all. */
function tabsOf({ view, isOrganiser }: GroupSession): Tab[] {
  const { isClass, evening } = view;
  const isOffered = {
    home: !isClass || isOrganiser,
    results: !isClass || isOrganiser,
    challenges: !isClass,
    heats: !isClass && (isOrganiser || evening !== null),
    organise: isOrganiser,
  };
  return TABS.filter((tab) => isOffered[tab]);
}

function contentOf(group: GroupSession, page: string, item: string): VNode {
  const { view, isOrganiser } = group;
  if (!group.isSeen && (view.isClass || page === "heats" || page === "challenges"))
    return <NotSeen look="card" />;
  if (page === "organise" && isOrganiser) return <Organise group={group} />;
  if (view.isClass) {
    if (!isOrganiser) return <ChildsDesk group={group} />;
    return page === "results" ? <ClassResults group={group} /> : <TeachersDesk group={group} />;
  }
  if (page === "play") return <PlayGame group={group} />;
  if (page === "heats") return <Evening group={group} />;
  if (page === "challenges") return <Challenges group={group} chosen={Number(item)} />;
  if (page !== "results") return <Home group={group} />;
  if (item === "add") return <AddFromHistory group={group} />;
  return Number(item) ? (
    <ResultPage key={item} group={group} result={Number(item)} />
  ) : (
    <Results group={group} />
  );
}

function OpenGroup({ membership, path }: { membership: Membership; path: string[] }): VNode {
  const [page = "home", item = ""] = path;
  const group = useGroup(membership.key, membership);
  useLayoutEffect(() => {
    scrollTo(0, 0);
  }, [page, item]);
  if (group instanceof Error)
    return <CannotOpen error={group} note={describeUnsent(membership.id)} />;
  if (!group) return <Page title={isolated(membership.name)} wide />;

  const { me, view, isOrganiser } = group;
  // An organiser need not be a player.
  if (!me && (!isOrganiser || page === "name" || page === "try")) {
    return (
      <Page title={isolated(view.name)}>
        <NamePicker group={group} />
      </Page>
    );
  }
  if (me && page === "try")
    return <ChallengeGame key={`${item} ${me.id}`} group={group} me={me} id={Number(item)} />;
  if (me && view.isClass && page === "practice")
    return <Practice key={me.id} group={group} me={me} />;

  const tabs = tabsOf(group);
  return (
    <Page title={isolated(view.name)} wide>
      {tabs.length > 0 && (
        <nav class="group-tabs" aria-label={say("group.tabsLabel")}>
          {tabs.map((tab) => (
            <a
              key={tab}
              href={hrefTo(group, tab)}
              aria-current={
                tab === (tabs.find((other) => other === page) ?? "home") ? "page" : undefined
              }
            >
              {say(`group.tab.${tab}`)}
            </a>
          ))}
        </nav>
      )}
      {group.isOffline && (
        <p class="card" role="status">
          {say(view.isClass ? "groupRefusal.plain.unavailable" : "group.offline")}
        </p>
      )}
      <Waiting group={group} />
      {contentOf(group, page, item)}
      <div class="row spread">
        <NameButton group={group} />
        {(!view.isClass || isOrganiser) && (
          <a class="button quiet" href="#/groups">
            {say("group.list.link")}
          </a>
        )}
      </div>
    </Page>
  );
}

/** `rest` is a group’s id and a page of it. Without an id, the device’s latest group opens. */
export function GroupScreen({ rest }: ScreenProps): VNode {
  const [id, ...path] = rest.split("/");
  const lent = loan.value;
  if (lent) {
    const own = membershipOf(lent.group);
    if (!own || path[0] === "teacher") return <TakeBack lent={lent} />;
    const childs = { ...own, key: lent.memberKey, role: "member", person: lent.person } as const;
    return <OpenGroup key="lent" membership={childs} path={id === own.id ? path : []} />;
  }
  const membership = id ? membershipOf(id) : memberships.value[0];
  if (!tablesOffered || !(id || membership)) return <Groups />;
  if (!membership) {
    return <CannotOpen error={new Error(say("group.notJoined"))} />;
  }
  return <OpenGroup key={membership.id} membership={membership} path={path} />;
}
