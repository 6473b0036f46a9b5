import type { ReactElement } from "react";
import { Store, useStore } from "../../platform/store.js";
import * as say from "../../say.js";
import { Button } from "../../ui/button.js";
import { FileButton } from "../common/incoming.js";

/** For letters that the app's fonts lack. It is too large to store, and lasts for as long as the page is open. */
export const ownFont = new Store<File | undefined>(undefined);

export function FontField(): ReactElement {
  const font = useStore(ownFont);
  return (
    <div className="row">
      <FileButton label={font?.name ?? say.print.font()} onChoose={([file]) => ownFont.set(file)} />
      {font && (
        <Button
          label={say.players.remove({ name: font.name })}
          icon="bin"
          look="bare"
          onPress={() => ownFont.set(undefined)}
        />
      )}
    </div>
  );
}
