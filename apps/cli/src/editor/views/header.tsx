import { basename } from "node:path";
import { Box, Text } from "ink";
import type { ReactElement } from "react";
import { isUnsaved } from "../state/history.js";
import { BRAND, HEADER_ROWS } from "../state/layout.js";
import { MODE_NAMES, MODES, type State } from "../state/state.js";
import { Span } from "./parts.js";

export function Header({ state }: { readonly state: State }): ReactElement {
  const name = state.file ? basename(state.file.path) : "";
  return (
    <Box height={HEADER_ROWS} flexShrink={0} justifyContent="space-between" columnGap={1} paddingRight={1}>
      <Box flexShrink={0}>
        <Text>
          <Span tone="strong" text={BRAND} />
          {MODES.map((mode) => (
            <Tab key={mode} name={MODE_NAMES[mode]} isChosen={mode === state.mode} />
          ))}
        </Text>
      </Box>
      <Text wrap="truncate-start">
        <Span text={name} />
        {isUnsaved(state) && <Span tone="faint" text=" (unsaved)" />}
      </Text>
    </Box>
  );
}

/** A mode's initial is its key. */
function Tab({ name, isChosen }: { readonly name: string; readonly isChosen: boolean }): ReactElement {
  if (isChosen) return <Span tone="chosen" text={`[${name}]`} />;
  return (
    <>
      <Span tone="key" text={` ${name[0]}`} />
      <Span text={`${name.slice(1)} `} />
    </>
  );
}
