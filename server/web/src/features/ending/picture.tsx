// The picture of a finished game, to send or to keep.

import { useEffect, useRef, useState } from "preact/hooks";
import type { GameProps } from "../../state/kinds.ts";
import { Button } from "../../ui/buttons.tsx";
import { Dock, Note, Title } from "../../ui/layout.tsx";
import { t } from "../../words/words.ts";
import { canShare, download, share } from "../common/download.tsx";
import { Redirect } from "../common/redirect.tsx";
import { summaryOf } from "./ending.tsx";
import { headlineOf } from "./places.ts";
import { drawPoster } from "./poster.ts";

export function Picture({ game }: GameProps) {
  return game.recap ? <Preview game={game} /> : <Redirect screen="table" />;
}

function Preview({ game }: GameProps) {
  const canvas = useRef<HTMLCanvasElement>(null);
  // It is made beforehand, since a browser shares only straight after a tap. Null: the browser would not make it.
  const [file, setFile] = useState<File | null>();
  useEffect(() => {
    const [paper, name] = [canvas.current as HTMLCanvasElement, `kortbord-${game.played_on}-${game.number}.png`];
    const keep = (png: Blob | null) => setFile(png && new File([png], name, { type: png.type }));
    drawPoster(paper, game).then(
      () => paper.toBlob(keep),
      () => keep(null),
    );
  }, [game]);
  const isShared = file && canShare([file]);
  return (
    <>
      <Title sub={summaryOf(game)}>{t("share-result")}</Title>
      <canvas class="poster" ref={canvas} role="img" aria-label={headlineOf(game)} />
      {file === null && <Note role="alert">{t("no-picture")}</Note>}
      <Dock>
        <Button
          class="primary"
          disabled={!file}
          onTap={() => file && (isShared ? share([file]) : download(file, file.name))}
        >
          {t(isShared ? "share-picture" : "save-picture")}
        </Button>
      </Dock>
    </>
  );
}
