// The bin: deleted games and joined names, for as long as they can be taken back.

import { Trash } from "lucide-preact";
import type { ComponentChildren } from "preact";
import type { BinnedGame, BinnedJoin } from "../../api/types.ts";
import { backend, open } from "../../state/engine.ts";
import { Button, IconButton } from "../../ui/buttons.tsx";
import { Empty, Panel, Pending, Title } from "../../ui/layout.tsx";
import { dayOf } from "../../words/formats.ts";
import { t } from "../../words/words.ts";
import { outcomeOf, titleOf } from "../common/details.tsx";
import { askGravely, attempt } from "../common/questions.tsx";

export function Bin() {
  const { data, problem } = backend.bin();
  return (
    <>
      <Title sub={open.table.value?.name}>{t("bin")}</Title>
      {!data && <Pending problem={problem} />}
      {data && !data.games.length && !data.joins.length && (
        <Empty icon={Trash} title={t("bin-empty")}>
          {t("bin-empty-hint")}
        </Empty>
      )}
      {data && data.games.length > 0 && (
        <Panel title={t("games")} look="list">
          <ul class="list">
            {data.games.map((game) => (
              <DeletedGame key={game.id} game={game} />
            ))}
          </ul>
        </Panel>
      )}
      {data && data.joins.length > 0 && (
        <Panel title={t("bin-joins")} look="list">
          <ul class="list">
            {data.joins.map((join) => (
              <Join key={join.id} join={join} />
            ))}
          </ul>
        </Panel>
      )}
    </>
  );
}

interface BinnedProps {
  title: string;
  goesAt: string;
  /** What would be lost. */
  warning: string;
  onRestore: () => unknown;
  onDelete: () => unknown;
  children?: ComponentChildren;
}

/** A game or a table. */
export function Binned({ title, goesAt, warning, onRestore, onDelete, children }: BinnedProps) {
  const askToDelete = () => askGravely(t("delete-question"), warning, t("delete"), onDelete);
  return (
    <li class="binned">
      <p class="told">
        <b data-testid="game-title">{title}</b> {children} <small>{t("bin-goes", { day: dayOf(goesAt) })}</small>
      </p>
      <div class="row">
        <Button aria-label={`${t("bring-back")}: ${title}`} onTap={() => attempt(onRestore, `restore ${title}`)}>
          {t("bring-back")}
        </Button>
        <IconButton class="plain square grave" icon={Trash} label={`${t("delete")}: ${title}`} onTap={askToDelete} />
      </div>
    </li>
  );
}

function DeletedGame({ game }: { game: BinnedGame }) {
  const title = titleOf(game);
  return (
    <Binned
      title={title}
      goesAt={game.goes_at}
      warning={t("delete-game-hint", { title })}
      onRestore={() => backend.restoreGame(game.id)}
      onDelete={() => backend.deleteGame(game.id, true)}
    >
      <small>{outcomeOf(game)}</small>
    </Binned>
  );
}

function Join({ join: { id, from, to, goes_at } }: { join: BinnedJoin }) {
  const title = t("joined", { from, to });
  const takeBack = () => attempt(() => backend.takeBackJoin(id), "unjoin");
  return (
    <li class="binned">
      <p class="told">
        <b>{title}</b> <small>{t("bin-join-goes", { day: dayOf(goes_at) })}</small>
      </p>
      <Button aria-label={`${t("unjoin")}: ${title}`} onTap={takeBack}>
        {t("unjoin")}
      </Button>
    </li>
  );
}
