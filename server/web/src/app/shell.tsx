// What is always there: the tabs, the banners, the foot and the dialog.

import { computed } from "@preact/signals";
import { BookOpen, ChartNoAxesColumn, type LucideIcon, Menu, PlayingCards } from "lucide-preact";
import { OtherTable } from "../features/invite/pairing.tsx";
import { open, referee, shown } from "../state/engine.ts";
import { go, place } from "../state/navigation.ts";
import { Button } from "../ui/buttons.tsx";
import { Icon } from "../ui/icon.tsx";
import { t } from "../words/words.ts";
import { Banners } from "./banners.tsx";
import { Dialog } from "./dialog.tsx";
import { Foot, foot } from "./foot.tsx";
import type { Tab } from "./routes.ts";
import { route, Screen } from "./screen.tsx";

const TABS: [Tab, LucideIcon][] = [
  ["table", PlayingCards],
  ["sheet", ChartNoAxesColumn],
  ["rules", BookOpen],
  ["menu", Menu],
];

const tab = computed(() => route.value.tab);
const hasGame = computed(() => Boolean(shown.game.value));

/** The phone has the referee and the game, and can do without the server. */
const isRefereed = computed(
  () => referee.isReady && (Boolean(shown.held.value) || shown.home.value === null || open.link.value === "locked"),
);

export function Shell() {
  return (
    <>
      <div id="app" class={foot.value && "with-foot"} data-refereed={isRefereed.value ? "" : undefined}>
        <header>
          <Tabs />
          <Banners />
        </header>
        <Screen />
        <Foot />
        {/* A television that cannot run the referee has no menu, and must still be able to change tables. */}
        {referee.unfit.value && place.value.screen === "menu" && <OtherTable />}
      </div>
      <Dialog />
    </>
  );
}

function Tabs() {
  return (
    <nav>
      {TABS.map(([name, icon]) => (
        <Button
          class="tab"
          aria-current={name === tab.value ? "page" : undefined}
          disabled={name === "sheet" && !hasGame.value}
          onTap={() => go(name)}
        >
          <Icon of={icon} />
          {t(`nav-${name}`)}
        </Button>
      ))}
    </nav>
  );
}
