import { InputError } from "@knight/core";

const CAUSES: Readonly<Record<string, string>> = {
  EACCES: "permission is denied",
  EPERM: "permission is denied",
  EISDIR: "it is a folder",
  ELOOP: "its links go round in a circle",
  ENAMETOOLONG: "the name is too long",
  ENOENT: "there is no such file or folder",
  ENOSPC: "the disk is full",
  ENOTDIR: "a part of the path is not a folder",
  EROFS: "the disk is read-only",
};

export function errorCode(error: unknown): string | undefined {
  return typeof error === "object" && error !== null && "code" in error ? String(error.code) : undefined;
}

/** Turns a refusal by the system into a sentence, such as "Cannot read x: it is a folder." Other errors pass through. */
export function explained(error: unknown, attempt: string): unknown {
  const code = errorCode(error);
  if (code === undefined || !/^E[A-Z]+$/.test(code) || code === "EPIPE") return error;
  return new InputError("invalid", `Cannot ${attempt}: ${CAUSES[code] ?? `the system answered ${code}`}.`);
}
