// The games to choose from, each as a hand of cards on the felt.

import type { Kind } from "../../api/types.ts";
import { described, kinds, screensOf } from "../../state/kinds.ts";
import { Button } from "../../ui/buttons.tsx";

interface Props {
  chosen: Kind;
  onChoose: (kind: Kind) => void;
  /** With a few words on each. */
  explains: boolean;
}

export function ChooseKind({ chosen, onChoose, explains }: Props) {
  return (
    <div class="kinds">
      {kinds().map((kind) => {
        const [{ Picture }, { name, about }] = [screensOf(kind), described(kind)];
        return (
          <Button class="kind" aria-pressed={kind === chosen} onTap={() => onChoose(kind)}>
            <span class="fan" aria-hidden>
              <Picture />
            </span>
            <b>{name}</b> {explains && <small>{about}</small>}
          </Button>
        );
      })}
    </div>
  );
}
