import { Box, Text } from "ink";
import type { ReactElement } from "react";
import type { Menu, Prompt } from "../state/state.js";
import { Say, Span } from "./parts.js";

export function DialogBox({ dialog }: { readonly dialog: Prompt | Menu }): ReactElement {
  return (
    <Box flexDirection="column" flexShrink={0} borderStyle="round" paddingX={1}>
      <Say tone="strong" text={dialog.title} />
      {dialog.kind === "prompt" ? <PromptBody prompt={dialog} /> : <MenuBody menu={dialog} />}
    </Box>
  );
}

function PromptBody({ prompt }: { readonly prompt: Prompt }): ReactElement {
  const { text, suggestion, error, advice } = prompt;
  return (
    <>
      <Box marginY={1}>
        <Box width={2} flexShrink={0}>
          <Say tone="key" text="›" />
        </Box>
        <Text>
          {text ? <Span text={text} /> : <Span tone="chosen" text={suggestion} />}
          <Span tone="key" text="_" />
        </Text>
      </Box>
      {error && <Say tone="bad" text={error} />}
      <Say tone="faint" text={advice} />
    </>
  );
}

/** Each choice is one line, and nothing above them wraps, so a click can be told from its height. */
function MenuBody({ menu }: { readonly menu: Menu }): ReactElement {
  const { advice, choices, selected } = menu;
  const width = Math.max(...choices.map(({ key }) => key.length));
  return (
    <>
      <Box flexDirection="column" marginTop={1} marginBottom={advice ? 1 : 0}>
        {choices.map(({ key, label }, at) => (
          <Text key={key} wrap="truncate">
            <Span tone="key" text={`${at === selected ? "›" : " "} ${key.padEnd(width)}`} />
            <Span tone={at === selected ? "chosen" : "plain"} text={` ${label} `} />
          </Text>
        ))}
      </Box>
      {advice && <Say text={advice} />}
    </>
  );
}
